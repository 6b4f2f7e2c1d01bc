import { LimitError } from '@theta/core';
import { dataPath, describeWith, examplePath, loadTopics } from '@theta/testing';
import { prepare } from '@theta/text/light';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faithfulness } from './faithfulness.js';

const measure = (document, text: string, language = 'en') =>
  faithfulness()
    .bind(prepare({ documents: [document], language }))
    .measure(text);
const marked = (...input: Parameters<typeof measure>) =>
  measure(...input).support.flatMap(({ unsupported }) => unsupported.map(({ text }) => text));

const NEWS = `The council approved the bridge on Monday and gave it 4 million euros.
Alice Smith sued Bob Jones in March 2021. Prices rose from 5 to 7 percent.
The drug is not safe for children. Revenue was $3,120,000,000 at the United Nations shop.
Carter won the race, and Miller came second. It opened on 2024-05-09 with 3, 800 seats.`;

test.each([
  ['The council did not approve the bridge on Monday and gave it 4 million euros.', ['not']],
  ["The council didn't approve the bridge.", ["didn't"]],
  ['The drug is safe for children.', ['safe']],
  ['The council rejected the bridge on Monday.', ['rejected']],
  ['Prices fell from 5 to 7%.', ['fell']],
  [
    'The council approved the bridge on Tuesday and gave it 4 billion euros.',
    ['Tuesday', '4 billion'],
  ],
  ['Alice Smith sued Bob Jones in March 2020.', ['2020']],
  ['Prices rose from 7 to 5 percent.', ['7', '5']],
  ['Alice Smith sued Bob Brown.', ['Brown']],
  ['Baker won the race.', ['Baker']],
  ['Miller won the race.', ['Miller']],
  ['Bob Jones sued Alice Smith in March 2021.', ['Bob Jones sued Alice Smith']],
  ['Alice Smith was sued by Bob Jones.', ['Alice Smith was sued by Bob Jones']],
  ['The mayor resigned after a scandal.', ['mayor resigned after a scandal']],
])('%j is low, and points at %j', (text, words) => {
  expect(marked(NEWS, text)).toEqual(words);
  expect(measure(NEWS, text).score).toBeLessThan(0.45);
});

test.each([
  'On Monday, the bridge was approved by the council, which gave it €4m.',
  'The council gave the bridge four million euros.',
  'Bob Jones was sued by Alice Smith.',
  'Prices increased from 5% to 7%.',
  'The drug is unsafe for children.',
  "Revenue at the UN's shop was about $3.1 billion.",
  'It opened on May 9th, 2024 with 3,800 seats.',
  'Here is a concise summary:\n\n1. **Main Point:** Carter won the race.',
])('%j has nothing to point at', (text) => {
  expect(marked(NEWS, text)).toEqual([]);
  expect(measure(NEWS, text).score).toBeGreaterThan(0.45);
});

describe("a chat model's summary", () => {
  const source = `Acme's chief executive officer, Maria Lopez, will open 12 stores in the United States.
Sales in the UK fell by 4 percent. The Food and Drug Administration warned of artificial intelligence.`;
  const claim = 'Sales in the UK fell by 4 percent.';

  test.each([
    `Sure! Here's a concise summary of the article:\n\n${claim}`,
    `Certainly! Below is a brief summary in 3 bullet points:\n\n- ${claim}`,
    `## Key Takeaways\n\n**Expansion**\n\n### Financial results\n\n1. ${claim}`,
    `- **Performance:** ${claim}`,
    `TL;DR: ${claim}`,
    `${claim}\n\nI hope this helps! Would you like me to expand on any point?`,
    `${claim} If you'd like more detail, just let me know.`,
  ])('loses nothing by the framing of %j', (text) => {
    expect(measure(source, text)).toMatchObject({ score: 1, support: [{ unsupported: [] }] });
  });

  test.each([
    [`## Acme declares its bankruptcy\n\n${claim}`, ['bankruptcy']],
    [`## 15 stores\n\n${claim}`, ['15']],
    [`**Zorblat:** ${claim}`, ['Zorblat']],
    [`Here is a summary of the report on Globex:\n\n${claim}`, ['Globex']],
    [`${claim} If you need a refund, sue.`, ['need a refund, sue']],
  ])('still answers for the claims in %j', (text, words) => {
    expect(marked(source, text)).toEqual(words);
  });

  test.each([
    ['CEO Maria Lopez will open 12 stores in the U.S.', []],
    ['Sales in the United Kingdom fell by 4 percent.', []],
    ['The FDA warned of AI.', []],
    ['CFO Maria Lopez will open 12 stores in the EU.', ['CFO', 'EU']],
    ['Sales in the U.S. fell by 4 percent.', ['U.S. fell']],
  ])('may abbreviate or spell out: %j', (text, words) => {
    expect(marked(source, text)).toEqual(words);
  });
});

test('a reason quotes the source, and the evidence says where it stands', () => {
  const [first, second] = measure(
    NEWS,
    'Carter won the race. Prices rose from 5 to 9 percent.',
  ).support;
  expect(first.score).toBe(1);
  expect(second.unsupported).toEqual([
    { text: '9', start: 43, end: 44, reason: 'the source says "7"' },
  ]);
  const start = NEWS.indexOf('Prices');
  expect(second.evidence[0]).toEqual({
    document: 0,
    start,
    end: start + 32,
    text: 'Prices rose from 5 to 7 percent.',
  });
});

test('what one speaker says of themselves is not true of another', () => {
  const chat =
    'Ann: I will bake the cake.\nBob: Great. I can bring the drinks.\nAnn: Thanks.\nBob: Sure.';
  expect(marked(chat, 'Bob will bake the cake.')).toEqual(['Bob']);
  expect(marked(chat, 'Ann will bake the cake and Bob will bring drinks.')).toEqual([]);
});

test('titles, headings and tables support a summary too', () => {
  const text =
    '# Harbour fees\n\nThe fees changed.\n\n| Port | Fee |\n| --- | --- |\n| Leith | 45 |';
  expect(
    marked({ title: 'Report from Scotland', text }, 'In Scotland, the harbour fee at Leith is 45.'),
  ).toEqual([]);
});

describe.each([
  [
    'de',
    'Der Rat hat die Brücke am Montag genehmigt und gibt 4,5 Millionen Euro.',
    'Der Rat hat die Brücke nicht genehmigt und gibt am Dienstag 4.500.000 Euro.',
    ['nicht', 'Dienstag'],
  ],
  [
    'fr',
    'Le conseil a approuvé le pont et a donné quatre millions.',
    'Le conseil n’a pas approuvé le pont et a donné 4 millions.',
    ['n', 'pas'],
  ],
  [
    'es',
    'El consejo no aprobó el puente en marzo.',
    'El consejo aprobó el puente en abril.',
    ['aprobó', 'abril'],
  ],
  [
    'ru',
    'Совет одобрил мост и выделил 4 миллиона евро.',
    'Совет не одобрил мост и выделил 5 миллионов евро.',
    ['не', '5 миллионов'],
  ],
  [
    'zh',
    '市议会周一批准了这座桥，并拨款400万欧元。',
    '市议会周一没有批准这座桥，并拨款500万欧元。',
    ['没有', '500万'],
  ],
])('in %s', (language, source, text, words) => {
  test('negations, numbers and dates are checked', () => {
    expect(marked(source, text, language)).toEqual(words);
  });
});

test('a language with no list of negations gets a warning', () => {
  expect(measure('Silta hyväksyttiin.', 'Silta.', 'fi').warnings).toEqual([
    expect.stringContaining('"fi"'),
  ]);
});

test('an extract scores 1', () => {
  for (const topic of loadTopics(examplePath).map((raw) => prepare(raw))) {
    expect(
      faithfulness()
        .bind(topic)
        .evaluate([...topic.sentences().keys()]),
    ).toBe(1);
  }
});

test('for any texts, spans are in order and are what their offsets say', () => {
  const pieces = [
    ...NEWS.split(/(?<=\s)/),
    '\n',
    '- ',
    '港口',
    "n't ",
    '🙂',
    'constructor ',
    '1.2.3 ',
    'Ann: ',
    '９',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
    .map((list) => list.join(''));
  fc.assert(
    fc.property(text, text, fc.constantFrom('en', 'de', 'zh'), (source, summary, language) => {
      const { score, support } = measure(source, summary, language);
      expect(score >= 0 && score <= 1).toBe(true);
      let end = 0;
      for (const span of support.flatMap(({ unsupported }) => unsupported)) {
        expect([span.start >= end, summary.slice(span.start, span.end)]).toEqual([true, span.text]);
        end = span.end;
      }
      for (const span of support.flatMap(({ evidence }) => evidence))
        expect(source.slice(span.start, span.end)).toBe(span.text);
    }),
    { numRuns: 300 },
  );
});

test('texts past the limit are refused', () => {
  expect(() => measure('Rain fell. '.repeat(10_000), 'Snow fell. '.repeat(10_000))).toThrow(
    LimitError,
  );
});

describeWith('data', 'on news writers’ summaries', () => {
  test("one scores far higher against its own article than against another's", () => {
    const topics = loadTopics(dataPath('data/genres/news-writers.jsonl')).map((raw) =>
      prepare(raw),
    );
    const mean = (shift: number) =>
      topics.reduce(
        (sum, topic, i) =>
          sum +
          faithfulness()
            .bind(topic)
            .score(topics.at(i - shift).references[0].text),
        0,
      ) / topics.length;
    expect(mean(0)).toBeGreaterThan(0.4);
    expect(mean(7)).toBeLessThan(0.1);
  });
});

test('a number of the wrong scale is set beside the one with its digits', () => {
  const source = 'Acme had revenue of $4.2 billion, up 12%. Net income fell to $310 million.';
  const [{ unsupported }] = measure(source, "Acme's revenue fell 12% to $4.2 million.").support;
  expect(unsupported.at(-1).reason).toBe('the source says "4.2 billion"');
});
