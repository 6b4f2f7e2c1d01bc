import { expect, test } from 'vitest';
import { outline } from '../fixtures/index.js';
import { parseDocument } from '../index.js';

const LONG =
  'The work on the bridge will cost four million pounds, and should take about eighteen months. '
    .repeat(4)
    .trim();
const BODY = `<p>${LONG}</p><p>${LONG}</p>`;
const VOTE = 'The town council voted on Tuesday to rebuild the bridge.';
/** What is read of a page beside its `BODY`. */
const beside = async (html: string) =>
  (await outline('a.html', html)).filter((line) => !line.includes(LONG));
const wrapped = (inside: string, name = 'text') =>
  `<div><div><div class="${name}">${inside}</div></div></div>`;

test.each([
  [
    'in a wrapper of its own',
    `<main>${wrapped(`<p>${VOTE}</p>`)}<div class="ad"></div>${wrapped(BODY)}</main>`,
  ],
  [
    'in a wrapper of another class',
    `<article>${wrapped(BODY)}${wrapped(`<p>${VOTE}</p>`, 'end')}</article>`,
  ],
  [
    'in a like wrapper, with no article element',
    wrapped(BODY, 'part1') + wrapped(`<p>${VOTE}</p>`, 'part2'),
  ],
  [
    'that is all a link',
    `<article><div>${BODY}</div><div><p><a href="/a">${VOTE}</a></p></div><div>${BODY}</div></article>`,
  ],
  ['of the class MsoHeader', `<p class="MsoHeader">${VOTE}</p>${BODY}`],
  ['of the class menu', `<div>${BODY}<p class="menu">${VOTE}</p></div>`],
  [
    'in a section on related work',
    `<article>${BODY}<section id="related-work"><p>${VOTE}</p></section></article>`,
  ],
  [
    'in a table that lays out the page',
    `<table><tr><td><a href="/"></a></td><td>${BODY}<p>${VOTE}</p></td></tr></table>`,
  ],
])('a paragraph %s is kept', async (_, html) => {
  expect(await beside(html)).toEqual([`paragraph: ${VOTE}`]);
});

test("a site's boxes are not content, inside the article or after it", async () => {
  const box = (name: string) =>
    `<div class="${name}"><p>Sign up for our newsletter today.</p></div>`;
  const lines = await beside(
    `<article>${BODY}${box('newsletter-promo')}${BODY}${box('related-stories')}${box('comments')}</article>${box('other')}`,
  );
  expect(lines.filter((line) => !line.startsWith('boilerplate'))).toEqual([]);
});

test('tags and classes give the kinds of blocks', async () => {
  const page = `<article>${BODY}<div class="hatnote">See Bridges.</div><figure><img><figcaption><p>The bridge.</p></figcaption></figure>
    <blockquote><p>It will stand.</p></blockquote><ul><li>Piers<ul><li>North</ul></ul><pre><code>a = 1;\n  b = 2;</code></pre>
    <table><tr><th>Day<th>Boats<tr><td><p>Monday<td>2</table>${BODY}
    <h2>References</h2><ol class="references"><li><a href="#a">^</a> "Floods". Retrieved 2016.</ol></article>`;
  expect(await beside(page)).toEqual([
    'note: See Bridges.',
    'caption: The bridge.',
    'quote: It will stand.',
    'item 1: Piers',
    'item 2: North',
    'code: a = 1;\n  b = 2;',
    'table: Day | Boats',
    'table: Monday | 2',
    'heading 2: References',
    'reference: "Floods". Retrieved 2016.',
  ]);
});

const MATH =
  '<math><semantics><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac><annotation>tex</annotation></semantics></math>';

test.each([
  ['MathML', MATH, 'a/b²'],
  [
    "Wikipedia's",
    `<span class="mwe-math-element"><span style="display: none">${MATH}</span><img alt="tex"></span>`,
    'a/b²',
  ],
  [
    "KaTeX's",
    `<span class="katex"><span>${MATH}</span><span aria-hidden="true">b2a</span></span>`,
    'a/b²',
  ],
  [
    "MathJax 2's",
    '<span class="MathJax">b2a</span><script type="math/tex">a/b^2</script>',
    'a/b^2',
  ],
  ['an image of a', '<img class="latex" alt="a/b">', 'a/b'],
  ['a typed', '10<sup>-6</sup> m<sup>2</sup> of CO<sub>2</sub>', '10⁻⁶ m² of CO2'],
  ['a corrected', '<del>3</del><ins>4</ins>', '4'],
])('%s formula stays in its sentence', async (_, formula, expected) => {
  expect(await beside(`<p>It carries ${formula} tonnes.</p>`)).toEqual([
    `paragraph: It carries ${expected} tonnes.`,
  ]);
});

test("a formula on its own is code, and footnotes' marks are dropped", async () => {
  const marks =
    '<sup><a href="#n1">[1]</a></sup><a role="doc-noteref">2</a><a href="#n3"><sup>3</sup></a><sup>4,5</sup>';
  expect(await beside(`<p>It stands.${marks}</p><p>${MATH}</p>`)).toEqual([
    'paragraph: It stands.',
    'code: a/b²',
  ]);
});

test('prose in pre is read, across the break between its pages, and code in it is code', async () => {
  const pages = `<pre>   ${VOTE}\n   ${VOTE} It will\n\nLee            [Page 1]</pre><pre>Memo           May 2025\n\n   cost a lot.\n\n   * Piers\n\n   {"a": [1, 2]}\n\n   ${LONG}</pre>`;
  expect(await beside(pages)).toEqual([
    `paragraph: ${VOTE}\n${VOTE} It will\ncost a lot.`,
    'boilerplate: Lee [Page 1]',
    'boilerplate: Memo May 2025',
    'item 1: Piers',
    'code: {"a": [1, 2]}',
  ]);
  expect(await beside(`${BODY}<pre>for (const boat of boats) sail(boat);</pre>${BODY}`)).toEqual([
    'code: for (const boat of boats) sail(boat);',
  ]);
});

test.each([
  ['<title>Weekly</title><h1>Weekly</h1><article><h1>Tides</h1>'],
  ['<title>Weekly</title><meta property="og:title" content="Tides"><h1>Weekly</h1><h2>Tides</h2>'],
  ['<title>Tides | The Valley Weekly</title><h1>The Valley Weekly</h1><h2>Tides</h2>'],
  [
    '<title>The Valley Weekly - Tides</title><h1><a href="/">The Valley Weekly</a></h1><h2>Tides</h2>',
  ],
  ['<title>Tides - Us</title>'],
  ['<title>Tides</title><h1>High</h1><h1>Low</h1>'],
])("the title is the article's own in %s", async (head) => {
  expect((await parseDocument(head + BODY, { name: 'a.html' })).title).toBe('Tides');
});

test('a page may be a fragment, declare its encoding, and say who wrote it', async () => {
  expect(await beside('One.<p>Two.')).toEqual(['paragraph: One.', 'paragraph: Two.']);
  const cyrillic = Buffer.from(
    '<html lang="ru"><meta charset="windows-1251"><meta name="author" content="Ann"><p>\xca\xee\xf8\xea\xe0',
    'latin1',
  );
  expect(await parseDocument(cyrillic)).toMatchObject({
    text: 'Кошка',
    metadata: { author: 'Ann', language: 'ru' },
    warnings: [],
  });
});

test('a warning says when no article was found', async () => {
  expect(await beside(`<script src="${'a'.repeat(300)}.js"></script><div>Loading</div>`)).toEqual([
    'paragraph: Loading',
    expect.stringContaining('If a script loads it'),
  ]);
  expect(await beside(`${'<div>'.repeat(250)}${BODY.repeat(50)}`)).toEqual([
    expect.stringContaining('the whole page was read'),
  ]);
});
