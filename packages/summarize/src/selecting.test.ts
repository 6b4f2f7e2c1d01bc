import { batchScorer } from '@theta/core';
import { fromFunction, thetas } from '@theta/scoring';
import { examplePath, loadTopics } from '@theta/testing';
import { vectors } from '@theta/vectors-en';
import { describe, expect, test } from 'vitest';
import { NothingFitsError, summarize } from './index.js';

const [{ documents }] = loadTopics(examplePath);
const lines = async (...args) => (await summarize(...args)).text.split('\n');
const A =
  'The inventor moved to the capital as a young man and opened a workshop beside the river.';
const B =
  'His firm built electric motors for trams, lifts and mills in more than twenty countries.';
const C = 'The workshop was later turned into a museum that shows his drawings to the public.';

test.each([
  ['When did Varga retire?', 'Varga retired in 1931.'],
  [
    'Which is the fastest train?',
    'The fastest train on the line is the Comet, which reaches 160 km/h between',
  ],
])('a fragment that matches the query is kept: %s', async (query, answer) => {
  expect(await lines(`${A} ${B} ${C} ${answer}`, { query, words: 500 })).toContain(answer);
});

test.each([
  ['Store the tablets at -5 degrees.', 'Store the tablets at 5 degrees.'],
  ['The tablets cost $5 a box.', 'The tablets cost €5 a box.'],
  ['Ann: I vote yes.', 'Bob: I vote yes.'],
])('%s and %s are not repeats', async (...texts) => {
  expect(await lines(texts.join('\n'), { theta: 'lead' })).toEqual(texts);
});

test('of equal sentences, the one under the title that matches the query is taken, with no warning', async () => {
  const text = 'The warranty lasts for two years.';
  const products = [
    { title: 'Maple kettle', text },
    { title: 'Birch toaster', text },
  ];
  expect(await summarize(products, { query: 'toaster' })).toMatchObject({
    sentences: [{ documentIndex: 1 }],
    warnings: [],
  });
});

test('a ratio of 1 gives everything, and a budget that all fits gives the short sentences too', async () => {
  const all = [A, 'It rained.', B, '"We lost.', A, 'He said.'];
  expect(await lines(all.join(' '), { ratio: 1 })).toEqual(all);
  expect(await lines([A, 'It rained.', B].join(' '))).toEqual([A, 'It rained.', B]);
});

test('each line of a turn names its speaker, within the budget, and knows its place', async () => {
  const meeting = `# Motors\n\n[00:05] Ann Lee: ${A} ${B}\n[01:10] Bo: ${C}`;
  const summary = await summarize(meeting, { words: 37, theta: 'lead' });
  expect(summary.text).toBe(`Ann Lee: ${A}\nAnn Lee: ${B}`);
  expect(summary.sentences[1]).toMatchObject({
    text: B,
    speaker: 'Ann Lee',
    section: 'Motors',
    time: 5,
  });
  expect((await summarize(meeting, { words: 35, theta: 'lead' })).words).toBeLessThanOrEqual(35);
});

test('headings are offered only as fragments, and tables only where there is no text', async () => {
  const text = `Motors\n\n${A}`;
  expect(await lines(text)).toEqual([A]);
  expect(await lines(text, { fragments: true })).toEqual(['Motors', A]);
  const { warnings } = await summarize('| Plan | Price |\n| Team | twelve euros |');
  expect(warnings).toEqual([expect.stringContaining('no running text')]);
});

describe('a run that is too long for the budget', () => {
  const clauses = [A, B, C].map((sentence) => sentence.slice(0, -1).toLowerCase());
  const run = `${clauses.join('; ')}.`;
  test.each([{ words: 20 }, { chars: 100 }, { budget: 100, cost: (text) => text.length }])(
    'is cut at its best boundary: %o',
    async (budget) => {
      const { text, sentences, warnings } = await summarize(`Filed.\n\n${run}`, {
        ...budget,
        theta: 'lead',
        banned: [0],
      });
      expect(text).toBe(`${clauses[0]};`);
      expect(`Filed.\n\n${run}`.slice(sentences[0].start, sentences[0].end)).toBe(text);
      expect(warnings).toEqual([expect.stringContaining('cut into clauses')]);
    },
  );

  test('is still refused if no clause fits', async () => {
    await expect(summarize(run, { words: 3 })).rejects.toThrow(NothingFitsError);
  });
});

test('special tokens in each call of a counter are paid for once', async () => {
  const plain = (text) => text.split(/\s+/).length;
  const expected = await summarize(documents, { theta: 'lexrank', budget: 120, cost: plain });
  const cost = (text) => plain(text) + 8;
  expect((await summarize(documents, { theta: 'lexrank', budget: 128, cost })).text).toBe(
    expected.text,
  );
});

test('a constant cost is a price for each sentence', async () => {
  expect(await lines(documents, { theta: 'lead', budget: 3, cost: () => 1 })).toHaveLength(3);
});

describe('a query that shares no word', () => {
  test('still reaches the θ', async () => {
    const seen = [];
    const { bind } = thetas.lead.value();
    const theta = {
      name: 'spy',
      needs: ['query'],
      bind(topic) {
        seen.push(topic.query);
        return bind(topic);
      },
    };
    await summarize(documents, { theta, query: 'zebra' });
    expect(seen).toEqual(['zebra']);
  });

  const steered = Object.keys(thetas).filter((name) =>
    thetas[name].value({ vectors }).uses?.includes('query'),
  );
  test.each(steered)('leaves %s a finite score and a full summary', async (theta) => {
    const { score, words } = await summarize(documents, { theta, vectors, query: 'zebra' });
    expect([Number.isFinite(score), words > 50]).toEqual([true, true]);
  });
});

describe('reranking', () => {
  const boats = (text) => text.match(/boat/g)?.length ?? 0;
  function model(batches = []) {
    const measureBatch = async (requests) => {
      batches.push(requests.map(({ text }) => text));
      return requests.map(({ text }) => ({ score: -boats(text) }));
    };
    return batchScorer({ name: 'model', needs: ['documents'], measureBatch });
  }

  test('picks the best of distinct summaries, the plain one among them, in one batch', async () => {
    const batches = [];
    const plain = await summarize(documents, { words: 60 });
    const summary = await summarize(documents, {
      words: 60,
      rerank: model(batches),
      population: 20,
    });
    const [texts] = batches;
    expect([batches.length, new Set(texts).size, texts[0]]).toEqual([1, 20, plain.text]);
    expect(Math.max(...texts.map((text) => text.split(/\s+/).length))).toBeLessThanOrEqual(60);
    expect(summary.score).toBe(-Math.min(...texts.map(boats)));
    expect(summary).toMatchObject({
      score: -boats(summary.text),
      proved: false,
      signature: expect.stringContaining('model'),
    });
  });

  test('is how a θ that scores only in batches is optimized', async () => {
    const { text } = await summarize(documents, { theta: model() });
    expect(text).toBe((await summarize(documents, { rerank: model() })).text);
    await expect(summarize(documents, { theta: model(), rerank: 'lead' })).rejects.toThrow(
      'only in batches',
    );
  });

  test('takes any scorer, and fails early on one that the topic cannot serve', async () => {
    const { score, text } = await summarize(documents, { rerank: fromFunction(boats) });
    expect(score).toBe(boats(text));
    await expect(
      summarize(documents, { rerank: { ...model(), needs: ['references'] } }),
    ).rejects.toThrow('needs "references"');
  });
});

describe('a stopped search says so', () => {
  test.each([
    ['evaluations', { evaluations: 5, optimizer: 'annealing' }],
    ['signal', { signal: AbortSignal.abort() }],
    ['signal', { signal: AbortSignal.abort(), rerank: 'lexrank' }],
  ])('by %s', async (stopped, options) => {
    const summary = await summarize(documents, options);
    expect(summary).toMatchObject({
      stopped,
      warnings: [expect.stringContaining('best summary so far')],
    });
    expect(summary.words).toBeGreaterThan(50);
  });

  test('and an abort while a long text is read gives a summary of its opening', async () => {
    const text = Array.from(
      { length: 60_000 },
      (_, i) => `Station s${i} reported level v${i % 97} today.`,
    ).join('\n\n');
    const controller = new AbortController();
    // This timer can fire only if reading lets the event loop run.
    setTimeout(() => controller.abort());
    const summary = await summarize(text, { signal: controller.signal, theta: 'lead' });
    expect(summary.sentencesRead).toBeLessThan(2000);
    expect(summary).toMatchObject({
      stopped: 'signal',
      text: expect.stringMatching(/^Station s0 /),
    });
    expect(summary.warnings).toContainEqual(expect.stringContaining('only the first pages'));
  });
});
