// What `compress` promises for any chunks, query and budget.
import { countWords } from '@theta/text/light';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress } from './index.js';

const WORDS = 'storm harbour ferry the of 1931 Varga closed was retry not upload é 港口 🙂'.split(
  ' ',
);
const phrase = (most) =>
  fc
    .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: most, size: 'max' })
    .map((words) => words.join(' '));
const sentence = fc
  .tuple(fc.array(phrase(9), { minLength: 1, maxLength: 4 }), fc.constantFrom('.', '?', ':'))
  .map(([clauses, end]) => `The ${clauses.join(', ')}${end}`);
const several = (one, joiner) =>
  fc.array(one, { minLength: 1, maxLength: 4 }).map((items) => items.join(joiner));
const code = several(phrase(4), '\n\n# ').map((body) => `\`\`\`js\n${body}\n\`\`\``);
const row = fc.tuple(phrase(2), phrase(2)).map(([a, b]) => `| ${a} | ${b} |`);
const HEADER = '| Name | Value |\n| ---- | ----- |';
const block = fc.oneof(
  several(sentence, ' '),
  phrase(3).map((title) => `## ${title}`),
  several(
    several(sentence, ' ').map((item) => `- ${item}`),
    '\n',
  ),
  sentence.map((quote) => `> ${quote}`),
  several(row, '\n').map((rows) => `${HEADER}\n${rows}`),
  code,
  code.map((fenced) => `1. The step:\n${fenced.replace(/^/gm, '   ')}`),
);
const chunk = fc.record({
  title: fc.option(phrase(2), { nil: undefined }),
  text: fc
    .tuple(several(block, '\n\n'), fc.constantFrom('', '\n'), fc.constantFrom('\n', '\n', '\r\n'))
    .map(([text, end, newline]) => (text + end).replaceAll('\n', newline)),
});
const costs = [
  countWords,
  (text) => [...text].length,
  (text) => 2 + Math.ceil(text.length / 4),
  // Neither additive nor monotone.
  (text) => countWords(text) + (text.length % 7) + 3 * text.split('\n').length,
];
const request = fc.record({
  chunks: fc.array(chunk, { minLength: 1, maxLength: 4 }),
  query: fc.option(phrase(4), { nil: undefined, freq: 12 }),
  cost: fc.constantFrom(...costs),
  share: fc.integer({ min: 0, max: 99 }),
  mark: fc.constantFrom(undefined, '[…]'),
  render: fc.constantFrom(undefined, ({ id, text }) => `[${id}]\n${text}`),
});

test('what is cut is within the budget, verbatim, and keeps its structure', async () => {
  const law = async ({ chunks, share, ...options }) => {
    const { originalCost } = await compress(chunks, { ...options, budget: 1e9 });
    const budget = Math.floor((originalCost * share) / 100);
    const result = await compress(chunks, { ...options, budget });
    expect(result.empty === undefined).toBe(result.chunks.length > 0);
    if (result.empty) return result.text === '';
    expect(options.cost(result.text)).toBe(result.cost);
    expect(result.cost).toBeLessThanOrEqual(budget);

    const bare = (text) => text.replaceAll('[…]', '').replace(/\s/g, '');
    let previous = -1;
    for (const { index, text, spans } of result.chunks) {
      const source = chunks[index].text;
      const pieces = spans.map(({ start, end }) => source.slice(start, end));
      expect(index).toBeGreaterThan(previous);
      previous = index;
      expect(
        spans.every(({ start, end }, i) => start < end && start >= (spans[i - 1]?.end ?? 0)),
      ).toBe(true);
      expect(bare(text)).toBe(bare(pieces.join('')));
      for (const piece of [...pieces, text]) expect(result.text).toContain(piece);

      const fenced = text.match(/```js[^`]*```/g) ?? [];
      expect(text.match(/^ *```/gm) ?? []).toHaveLength(2 * fenced.length);
      for (const one of fenced) expect(source).toContain(one);
      for (const table of text.replaceAll('\r', '').match(/(?:^\|.*\n?)+/gm) ?? []) {
        expect(table.startsWith(HEADER)).toBe(true);
        for (const line of table.trim().split('\n')) expect(source.split(/\r?\n/)).toContain(line);
      }
    }
  };
  await fc.assert(fc.asyncProperty(request, law), { numRuns: 300 });
});

test('what fits comes back byte for byte', async () => {
  const texts = fc.array(
    fc.oneof(
      chunk.map(({ text }) => text),
      fc.string({ unit: 'binary' }),
    ),
  );
  const law = async (others, cost) => {
    const chunks = ['Text.', ...others];
    const all = chunks.join('\n\n');
    const result = await compress(chunks, { query: 'storm', budget: cost(all), cost });
    expect(result.text).toBe(all);
    expect(result.chunks.map(({ text }) => text)).toEqual(chunks);
  };
  await fc.assert(fc.asyncProperty(texts, fc.constantFrom(...costs), law), { numRuns: 50 });
});

test('any text at all is cut without an error', async () => {
  const marks = fc.constantFrom(
    ...'a|Storm|. |\n|\n\n|\r|\t|    |- |1. |# |> |```|---|: |{|}|[|]|"|,|。|\u2028'.split('|'),
    '|',
  );
  const law = async (text, query) => {
    const { cost, limit, chunks } = await compress(text, {
      query,
      budget: { ratio: 0.6 },
      mark: '…',
    });
    expect(cost).toBeLessThanOrEqual(limit);
    for (const { start, end } of chunks[0]?.spans ?? [])
      expect(chunks[0].text).toContain(text.slice(start, end));
  };
  const text = fc.string({ unit: marks, maxLength: 60, size: 'max' });
  await fc.assert(fc.asyncProperty(text, fc.constantFrom('storm', 'when', undefined), law), {
    numRuns: 200,
  });
});
