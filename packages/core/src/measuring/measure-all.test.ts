import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { batchScorer } from './batch-scorer.js';
import { measureAll } from './measure-all.js';

const topics = ['a', 'b'].map((id) => prepare({ id }));
const requests = topics.flatMap((topic) => ['x', 'yy', 'x'].map((text) => ({ topic, text })));
const lengths = async (batch) => batch.map(({ text }) => ({ score: text.length }));
const scorer = (measureBatch, traits = {}) =>
  batchScorer({ name: 'mine', needs: [], measureBatch, ...traits });

test("batches span topics, hold a topic's equal texts once, and answers keep their order", async () => {
  const batches = [];
  const record = (batch) =>
    batches.push(batch.map(({ topic, text }) => topic.id + text)) && lengths(batch);
  const measured = await measureAll(scorer(record, { batchSize: 3 }), requests);
  expect(measured.map(({ score }) => score)).toEqual([1, 2, 1, 1, 2, 1]);
  expect(batches).toEqual([['ax', 'ayy', 'bx'], ['byy']]);
});

test('a plain scorer is prefetched and bound once for each topic', async () => {
  const calls = [];
  const plain = {
    name: 'plain',
    needs: [],
    prefetch: async ({ id }) => void calls.push(`prefetch ${id}`),
    bind: ({ id }) => calls.push(`bind ${id}`) && { score: (text) => text.length },
  };
  expect(await measureAll(plain, requests)).toHaveLength(6);
  expect(calls).toEqual(['prefetch a', 'bind a', 'prefetch b', 'bind b']);
});

test.each([
  [
    'rejects',
    () => Promise.reject(new Error('No luck.')),
    'topics "a" to "b": mine failed: No luck.',
  ],
  ['hangs', () => new Promise(() => {}), 'topics "a" to "b": mine gave no answer in 0.02 s.'],
  ['miscounts', async () => [{ score: 1 }], 'mine returned a list of 1 for a batch of 4.'],
  [
    'gives bare numbers',
    async (batch) => batch.map(() => 1),
    'topic "a": mine returned 1. A measurement',
  ],
  [
    'gives NaN',
    async (batch) => batch.map(() => ({ score: NaN })),
    'topic "a": mine returned NaN.',
  ],
])('a scorer that %s is named, with the topic', async (_, measureBatch, message) => {
  await expect(measureAll(scorer(measureBatch), requests, { timeout: 0.02 })).rejects.toThrow(
    message,
  );
});

test('after a failure no batch starts, and those under way are kept', async () => {
  const kept = [];
  const cache = { get: async () => undefined, set: async (_, { text }) => void kept.push(text) };
  const slowOrBad = async (batch) => {
    if (batch[0].text === 'x') throw new Error('No luck.');
    await new Promise((resolve) => setTimeout(resolve, 5));
    return lengths(batch);
  };
  const traits = { batchSize: 1, concurrency: 2 };
  await expect(measureAll(scorer(slowOrBad, traits), requests, { cache })).rejects.toThrow(
    'No luck',
  );
  expect(kept).toEqual(['yy']);
});

test('an abort reaches the scorer, and its reason is thrown', async () => {
  const controller = new AbortController();
  let handed: AbortSignal;
  const stop = (_, { signal }) => {
    handed = signal;
    controller.abort('enough');
    return new Promise(() => {});
  };
  await expect(measureAll(scorer(stop), requests, { signal: controller.signal })).rejects.toBe(
    'enough',
  );
  expect(handed.aborted).toBe(true);
});

test('a search on a batch scorer is refused, with the way out', () => {
  expect(() => scorer(lengths).bind(topics[0])).toThrow('rerank');
});
