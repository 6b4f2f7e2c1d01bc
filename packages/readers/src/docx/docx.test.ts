import { expect, test } from 'vitest';
import { docx, fixture, outline } from '../fixtures/index.js';

const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (runs: string, style?: string) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${runs}</w:p>`;
const style = (id: string, name: string, inside = '') =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${inside}</w:style>`;
const read = (...given: Parameters<typeof docx>) => outline('a.docx', docx(...given));

test.each([
  ['unhidden', ['paragraph: The board did not approve it.', 'paragraph: It is not safe.']],
  ['math', ['paragraph: The effect was significant at p=0.03 with a dose of 5 μg.']],
  ['merged', ['paragraph: The council voted against the plan.']],
  ['embedded-streamed', ['paragraph: OUTER report text.']],
  ['hidden-style', ['paragraph: Shown.']],
  ['placeholder', ['paragraph: Real text.']],
  [
    'altchunk',
    ['paragraph: Cover.', expect.stringContaining('imported from another file was not read')],
  ],
  ['docx-drop-cap', [expect.stringContaining('paragraph: The town council'), expect.any(String)]],
  [
    'docx-prefix',
    [
      expect.stringContaining('paragraph: The town council'),
      expect.any(String),
      expect.any(String),
    ],
  ],
])('%s.docx is read as Word shows it', async (name, expected) => {
  expect(await outline('a.docx', fixture(`${name}.docx`))).toEqual(expected);
});

test('styles give the kinds of blocks by their names, whatever their ids', async () => {
  const styles =
    style('a', 'Title') +
    style('b', 'toc 1') +
    style('c', 'Chapter', '<w:basedOn w:val="d"/>') +
    style('d', 'heading 2', '<w:pPr><w:outlineLvl w:val="1"/></w:pPr>') +
    style('e', 'caption') +
    style('f', 'Bibliography') +
    style('g', 'Source Code');
  const cell = (text: string) => `<w:tc>${paragraph(run(text))}</w:tc>`;
  const body = [
    paragraph(run('Hafen'), 'a'),
    paragraph(run('Plans 1'), 'b'),
    paragraph(run('Plans'), 'c'),
    paragraph(`${run('It left.')}<w:r><w:footnoteReference w:id="1"/></w:r>`),
    `<w:tbl><w:tr>${cell('Monday')}${cell('2 &amp; 3')}</w:tr></w:tbl>`,
    paragraph(run('Boats a day.'), 'e'),
    paragraph(run('sail();'), 'g'),
    paragraph(run('dock();'), 'g'),
    paragraph(run('Lee, A. Tides.'), 'f'),
  ];
  expect(
    await read(body.join(''), {
      styles,
      footnotes: `<w:footnote w:id="1">${paragraph(run('Early.'))}</w:footnote>`,
    }),
  ).toEqual([
    'title: Hafen',
    'heading 2: Plans',
    'paragraph: It left.',
    'table: Monday | 2 & 3',
    'caption: Boats a day.',
    'code: sail();\ndock();',
    'reference: Lee, A. Tides.',
    'note: Early.',
  ]);
});

const math = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;

test.each([
  [
    'tracked changes',
    `<w:del>${run('2')}</w:del><w:moveFrom>${run('3')}</w:moveFrom><w:ins>${run('4')}</w:ins>`,
    '4',
  ],
  ['struck and hidden text', run('2', '<w:strike/>') + run('3', '<w:vanish/>') + run('4'), '4'],
  [
    'a field',
    `<w:fldSimple w:instr="REF a">${run('4')}</w:fldSimple><w:r><w:instrText>PAGE</w:instrText></w:r>`,
    '4',
  ],
  ['a power', run('10') + run('6', '<w:vertAlign w:val="superscript"/>'), '10⁶'],
  [
    'breaks',
    '<w:r><w:t>4</w:t><w:br w:type="page"/><w:t>or</w:t><w:cr/><w:t>5</w:t><w:noBreakHyphen/><w:t>6</w:t></w:r>',
    '4 or 5-6',
  ],
  [
    'ruby',
    `<w:r><w:ruby><w:rt>${run('よん')}</w:rt><w:rubyBase>${run('四')}</w:rubyBase></w:ruby></w:r>`,
    '四',
  ],
  [
    'a fraction',
    `<m:oMath><m:f><m:num>${math('a+1')}</m:num><m:den><m:sSup><m:e>${math('b')}</m:e><m:sup>${math('2')}</m:sup></m:sSup></m:den></m:f></m:oMath>`,
    '(a+1)/b²',
  ],
  [
    'a root',
    `<m:oMath><m:rad><m:deg/><m:e><m:d><m:e>${math('x-1')}</m:e></m:d></m:e></m:rad></m:oMath>`,
    '√(x-1)',
  ],
])('a sentence with %s stays whole', async (_, inside, expected) => {
  expect(await read(paragraph(run('It is ') + inside + run(' now.')))).toEqual([
    `paragraph: It is ${expected} now.`,
  ]);
});

test("text hidden by a paragraph's inherited style is left out, unless its run shows it", async () => {
  const styles =
    style('a', 'Hint', '<w:basedOn w:val="b"/>') +
    style('b', 'Hidden', '<w:rPr><w:vanish/></w:rPr>');
  expect(
    await read(paragraph(run('Fill in. ') + run('Shown.', '<w:vanish w:val="0"/>'), 'a'), {
      styles,
    }),
  ).toEqual(['paragraph: Shown.']);
});

test('a text box is read once, after its paragraph', async () => {
  const box = `<w:txbxContent>${paragraph(run('Boxed.'))}</w:txbxContent>`;
  const both = `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
  expect(await read(paragraph(run('It ') + both + run('left.')))).toEqual([
    'paragraph: It left.',
    'paragraph: Boxed.',
  ]);
});

test.each([
  ['part.htm', '<p>Imported.</p>'],
  ['part.txt', 'Imported.\r\n'],
  ['part.mht', 'MIME-Version: 1.0\nContent-Type: text/html\n\n<p>Imported.</p>'],
  ['part.docx', docx(paragraph(run('Imported.')))],
])('an imported %s is read in its place', async (name, part) => {
  const links = `<Relationships><Relationship Id="a" Target="/word/${name}"/></Relationships>`;
  expect(
    await read(`<w:altChunk r:id="a"/>${paragraph(run('Own.'))}`, {
      [name]: part,
      '_rels/document.xml.rels': links,
    }),
  ).toEqual(['paragraph: Imported.', 'paragraph: Own.']);
});

test.each([
  ['<w:r><w:object><w:OLEObject/></w:object></w:r>', 'embedded object'],
  ['<w:r><w:sym w:font="Own" w:char="F001"/></w:r>', 'symbol'],
  [`<w:future>${run('Lost.')}</w:future>`, 'unknown kind'],
])('what cannot be read gets a warning (%#)', async (inside, warning) => {
  expect(await read(paragraph(run('Own.') + inside))).toEqual([
    'paragraph: Own.',
    expect.stringContaining(warning),
  ]);
});

test('a long file is read whole, in batches', async () => {
  const text = 'The ferry left. '.repeat(50).trim();
  const rows = `<w:tr>${`<w:tc>${paragraph(run('2'))}</w:tc>`.repeat(2)}</w:tr>`.repeat(600);
  const lines = await read(`${paragraph(run(text)).repeat(1500)}<w:tbl>${rows}</w:tbl>`);
  expect(lines).toEqual([
    ...Array(1500).fill(`paragraph: ${text}`),
    ...Array(600).fill('table: 2 | 2'),
  ]);
});

test("a transcript's label stays apart from the words below it, and other lines are joined", async () => {
  const lines = (...texts: string[]) =>
    paragraph(texts.map((text) => `<w:r><w:br/><w:t>${text}</w:t></w:r>`).join(''));
  expect(await read(lines('Ann Lee   0:03', 'We agree.') + lines('It is', 'late.'))).toEqual([
    'paragraph: Ann Lee 0:03',
    'paragraph: We agree.',
    'paragraph: It is late.',
  ]);
});
