import { readFileSync } from 'node:fs';
import { summarize } from '@theta/summarize';
import { examplePath, loadTopics } from '@theta/testing';
import { countWords } from '@theta/text/light';
import { describe, expect, test } from 'vitest';
import { compress } from './index.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const kept = async (chunks, query, budget, more = {}) =>
  (await compress(chunks, { query, budget, ...more })).text;
const [example] = loadTopics(examplePath);
const news = example.documents.map(({ text }) => text);
const warranties = [
  {
    id: 'a',
    title: 'Maple kettle',
    text: 'The warranty lasts for two years.',
    metadata: { page: 1 },
  },
  {
    id: 'b',
    title: 'Birch toaster',
    text: 'The warranty lasts for five years.',
    metadata: { page: 2 },
  },
];

describe('what is chosen', () => {
  test.each([
    ['short-answer.txt', 'When did Varga retire?', 10, ['Varga retired in 1931.']],
    ['cut-chunk.txt', 'Which is the fastest train?', 20, ['which reaches 160 km/h between']],
    ['doses.txt', 'tablets a day', 27, ['Adults may take up to 4', 'Children may take up to 2']],
  ])('%s keeps its answer', async (name, query, words, answers) => {
    const text = await kept(fixture(name), query, words);
    for (const answer of answers) expect(text).toContain(answer);
    expect(await kept(fixture(name), query, 500)).toBe(fixture(name));
  });

  test('a title counts toward the query, and stays with its text', async () => {
    const result = await compress(warranties, {
      query: 'Birch toaster warranty',
      budget: { sentences: 1 },
    });
    expect(result.text).toBe('Birch toaster\nThe warranty lasts for five years.');
    expect(result.chunks).toEqual([{ ...warranties[1], index: 1, spans: [{ start: 0, end: 34 }] }]);
  });

  test('of one sentence under two titles, the copy that is asked about stays', async () => {
    const chunks = warranties.map((chunk) => ({ ...chunk, text: warranties[0].text }));
    expect(await kept(chunks, 'toaster warranty', 8)).toMatch(/^Birch toaster/);
  });

  test('two needs in one query are both met', async () => {
    const text = await kept(
      [...news, ...warranties],
      'Compare the kettle and toaster warranties',
      20,
    );
    expect(text).toMatch(/two years.*five years/s);
  });

  test('the question with fewer words is not crowded out', async () => {
    const query =
      'How many fishing boats sank in the northern breakwater storm, and how long is the toaster warranty?';
    const text = await kept([...news, ...warranties], query, 40);
    expect(text).toMatch(/eleven.*five years/is);
  });

  test('a matching question brings its answer', async () => {
    const faq = `Do you ship abroad?\nYes, to forty countries.\n\nCan I return an opened box?\nOnly within ten days.\n\nIs there a student discount?\nNot at present.`;
    expect(await kept([faq, ...news], 'return opened box', 12)).toContain('Only within ten days.');
  });

  test.each([
    [
      'de',
      'Wann öffnet die Bibliothek?',
      'Der Markt ist am Samstag sehr voll. Die Stadtbibliothek öffnet um neun Uhr. Im Park wird ein neuer Teich gebaut.',
      'neun Uhr',
    ],
    [
      'fi',
      'Milloin kirjasto avataan?',
      'Tori on lauantaisin täynnä ihmisiä. Kirjaston ovet avautuvat kello yhdeksän. Puistoon rakennetaan uutta lampea.',
      'yhdeksän',
    ],
    [
      'ja',
      '図書館は何時に開きますか',
      '市場は土曜日にとても混みます。図書館は九時に開きます。公園に新しい池を作っています。',
      '九時',
    ],
    [
      'ko',
      '도서관은 언제 여나요?',
      '시장은 토요일에 매우 붐빕니다. 도서관이 아홉 시에 엽니다. 공원에 새 연못을 만들고 있습니다.',
      '아홉 시',
    ],
    [
      'hi',
      'पुस्तकालय कब खुलता है?',
      'बाज़ार शनिवार को बहुत भरा रहता है। पुस्तकालय नौ बजे खुलता है। पार्क में नया तालाब बन रहा है।',
      'नौ बजे',
    ],
  ])('it works in %s', async (_, query, text, answer) => {
    expect(await kept(text, query, { sentences: 1 })).toContain(answer);
  });

  test('where chunks overlap, a sentence is kept once, and whole', async () => {
    const ferry = 'The night ferry to Oslo leaves at nine from the north pier.';
    const chunks = [
      `Bags go below. ${ferry.slice(0, 33)}`,
      `${ferry} Pets stay on deck.`,
      `${ferry} Food is sold on board.`,
    ];
    const text = await kept(chunks, 'When does the night ferry leave?', 24);
    expect(text.match(/night ferry/g)).toHaveLength(1);
    expect(text).toContain(ferry);
  });

  test('a sentence too long for the budget gives its likeliest clauses, unless told not to', async () => {
    const text =
      'The school has had many famous pupils over the last two centuries, among them several painters and poets of the north, the chemist Ada Lind who won the national prize in 1950, and a long line of judges, bishops and ministers.';
    expect(await kept(text, 'Which chemist won the prize?', 13, { mark: '…' })).toBe(
      '… the chemist Ada Lind who won the national prize in 1950, …',
    );
    expect(await kept(text, 'Which chemist won the prize?', 13, { wholeSentences: true })).toBe('');
  });

  test.each([
    [{}, 'two years'],
    [{ retriever: 'order' }, 'two years'],
    [{ retriever: 'score' }, 'five years'],
    [
      { relevance: async (_, texts) => texts.map((text) => (/five/.test(text) ? 0.9 : 0.01)) },
      'five years',
    ],
  ])('%o settles what the words leave open', async (options, answer) => {
    const chunks = warranties.map(({ text }, score) => ({ text, score }));
    expect(await kept(chunks, 'warranty', 6, options)).toContain(answer);
  });

  test("the retriever's order outweighs a slightly better match", async () => {
    const chunks = [
      'The warranty lasts for two years.',
      ...news,
      'The warranty lasts for five whole years.',
    ];
    expect(await kept(chunks.toReversed(), 'warranty', 7, { retriever: 'order' })).toContain(
      'five',
    );
    expect(await kept(chunks, 'warranty', 7, { retriever: 'order' })).toContain('two');
  });

  test('with no query, it keeps the sentences of the default summary', async () => {
    const { sentences } = await summarize(news, { words: 60 });
    const text = (await kept(news, undefined, 60)).replace(/\s+/g, ' ');
    for (const sentence of sentences) expect(text).toContain(sentence.text);
  });

  test.each(['zebras', 'Summarize the main points of these documents.'])(
    '"%s" counts as no query',
    async (query) => {
      const result = await compress(news, { query, budget: 60 });
      expect(result.text).toBe(await kept(news, undefined, 60));
      expect(result.warnings).toEqual([expect.stringContaining('main points')]);
    },
  );
});

describe('structure', () => {
  const manual = fixture('manual.md');

  test('a table keeps its heading and header, and marks wait for its end', async () => {
    expect(await kept(manual, 'Team plan', 25, { mark: '[…]' })).toBe(
      '## Retrying\n\n[…]\n\n| Plan | Retries | Price |\n| ---- | ------- | ----- |\n| Team | 5       | 12    |\n\n[…]',
    );
  });

  test('a chunk cut out of a table has no header to keep', async () => {
    const rows = '| Free | 0 |\n| Team | 12 |\n| Firm | 90 |\n| Club | 5 |\n\n## Team';
    expect(await kept(rows, 'team or club', 10)).toBe('| Team | 12 |\n| Club | 5 |');
  });

  test('code is whole or gone', async () => {
    const [code] = manual.match(/```js[^`]*```/);
    expect(await kept(manual, 'connect delay', 20)).toContain(code);
    expect(await kept(manual, 'connect delay', 12)).not.toContain('```');
  });

  test('an item keeps its bullet, its parent and the lead-in', async () => {
    const text =
      'Pack these:\n\n- Tools for the boat\n  - A saw\n  - A rope. It must be thirty metres long.\n- Food for a week';
    expect(await kept(text, 'how many metres', 14)).toBe(
      'Pack these:\n\n- Tools for the boat\n  - It must be thirty metres long.',
    );
  });

  test("a turn keeps its speaker's name, which counts toward the query", async () => {
    const text =
      'Ann: Good morning. I want the blue case.\nBob: Hello there. I want the green case.\nAnn: Fine.\nBob: Thanks.';
    expect(await kept(text, 'Which case does Bob want?', 6)).toBe('Bob: I want the green case.');
  });

  test("a reader's blocks are followed", async () => {
    const rows = ['Plan | Price', 'Free | 0', 'Team | 12', 'Firm | 90'];
    const text = rows.join('\n\n');
    const blocks = rows.map((row) => ({
      kind: 'table',
      start: text.indexOf(row),
      end: text.indexOf(row) + row.length,
    }));
    expect(await kept({ text, blocks }, 'team', 6)).toBe('Plan | Price\n\nTeam | 12');
  });

  test.each([undefined, 2])(
    'JSON loses whole records and stays valid (indent %s)',
    async (indent) => {
      const rows = ['Oslo', 'Lima', 'Pune', 'Cork'].map((city, i) => ({
        city,
        note: `a, "b" ]`,
        rain: i,
      }));
      const text = JSON.stringify({ unit: 'mm', rows }, null, indent);
      const result = await kept(text, 'rain in Pune', { chars: Math.floor(text.length * 0.45) });
      expect(JSON.parse(result)).toEqual({ unit: 'mm', rows: [rows[2]] });
    },
  );
});

describe('the budget', () => {
  const render = ({ id, text }) => `[source ${id}] ${text}`;

  test('counts labels and separators', async () => {
    const options = { render, separator: '\n---\n' };
    const chunks = [...warranties, ...news];
    expect(await kept(chunks, 'kettle toaster warranty', 17, options)).toBe(
      '[source a] The warranty lasts for two years.\n---\n[source b] The warranty lasts for five years.',
    );
    expect(await kept(chunks, 'kettle toaster warranty', 16, options)).not.toMatch(
      /two years.*five years/s,
    );
  });

  test("a counter's special tokens are paid once", async () => {
    const cost = (text) => countWords(text) + 10;
    expect(await kept(news, 'ferry', 110, { cost })).toBe(await kept(news, 'ferry', 100));
  });

  test('pinned chunks stay whole, in their place', async () => {
    const chunks = [warranties[0], { text: ' Answer briefly.\n', pinned: true }, warranties[1]];
    expect(await kept(chunks, 'toaster', 10)).toBe(
      ' Answer briefly.\n\n\nBirch toaster\nThe warranty lasts for five years.',
    );
  });

  test.each([
    [[], 10, 'no-input', 'no chunks'],
    [['', ' \n'], 10, 'blank', 'blank'],
    [warranties, 7, 'nothing-fits', 'costs 8'],
    [warranties, 0, 'nothing-fits', 'budget of 0'],
    [[{ text: 'One two three.', pinned: true }], 2, 'pinned-over-budget', 'cost 3'],
  ])('an empty result says why (%#)', async (chunks, budget, reason, message) => {
    for (const query of ['warranty', undefined]) {
      expect(await compress(chunks, { query, budget })).toMatchObject({
        ...{ text: '', chunks: [], cost: 0 },
        empty: { reason, message: expect.stringContaining(message) },
      });
    }
  });
});

test.each([
  [news, {}, 'budget must be a number'],
  [news, { budget: { tokens: 5 } }, 'need a counter'],
  [news, { budget: { words: 5 }, cost: countWords }, 'does not use "cost"'],
  [news, { budget: 5, cost: async () => 1 }, 'not a promise'],
  [news, { budget: 5, querry: 'a' }, 'Did you mean "query"?'],
  [news, { budget: 5, query: 5 }, '"query" must be a string'],
  [news, { budget: 5, render: () => {} }, 'must return a string'],
  [news, { budget: 5, retriever: 'score' }, 'chunks[0]: This chunk has no score'],
  [['a', null], { budget: 5 }, 'chunks[1]: This is not a chunk'],
  [[{ pageContent: 'a' }], { budget: 5 }, 'ThetaCompressor'],
])('bad input is named (%#)', async (chunks, options, message) => {
  await expect(compress(chunks, options)).rejects.toThrow(message);
});
