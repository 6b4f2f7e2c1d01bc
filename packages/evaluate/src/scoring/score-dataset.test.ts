import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { batchScorer } from '@theta/core';
import { fromFunction, fromModel } from '@theta/scoring';
import { examplePath, loadTopics, scratch } from '@theta/testing';
import { describe, expect, test } from 'vitest';
import { folderCache } from '../cache.js';
import { modelScorer } from '../names/models.js';
import { trainModel } from '../training.js';
import { identicalSystems } from './identical-systems.js';
import { scoreDataset } from './score-dataset.js';

const topics = Array.from({ length: 16 }, (_, t) => ({
  id: `t${t}`,
  references: [`reference ${t}`],
  summaries: [...'abcde'].map((system, s) => ({ system, text: `${'word '.repeat(s)}${t}` })),
}));

async function* streamOf(list) {
  yield* list;
}

/** A batch scorer of a text's length, with the batches that it was given. */
function spy(traits = {}, check = (_) => {}) {
  const batches: string[][] = [];
  const measureBatch = async (requests) => {
    requests.forEach(check);
    batches.push(requests.map(({ topic, text }) => `${topic.id}:${text}`));
    return requests.map(({ text }) => ({ score: text.length }));
  };
  const scorer = batchScorer({ name: 'spy', needs: [], measureBatch, ...traits });
  return { scorer, batches, sizes: () => batches.map(({ length }) => length) };
}

describe('batch scorers', () => {
  test.each([
    ['a list', topics],
    ['a stream', streamOf(topics)],
  ])('80 summaries in %s make three batches of up to 32', async (_, data) => {
    const { scorer, sizes } = spy();
    const table = await scoreDataset(data, [scorer, 'rouge-1']);
    expect(sizes()).toEqual([32, 32, 16]);
    expect(table.matrix('spy').matrix[2].slice(9, 11)).toEqual([11, 12]);
  });

  test('a text is scored once in equal topics, and again where the topic differs', async () => {
    const { scorer, sizes } = spy();
    await scoreDataset(
      [topics[0], { ...topics[0], id: 'copy' }, { ...topics[0], references: ['other'] }],
      [scorer],
    );
    expect(sizes()).toEqual([10]);
  });

  test('with onError, only the topic that fails is lost', async () => {
    const errors = [];
    const { scorer } = spy({}, ({ topic }) => {
      if (topic.id === 't9') throw new Error('No luck.');
    });
    const table = await scoreDataset(topics, [scorer], {
      onError: (error) => errors.push(error.message),
    });
    expect(errors).toEqual(['topic "t9": spy failed: No luck.']);
    expect(table.values('spy', 'a')).toHaveLength(15);
  });

  test('with maxWait, each topic is answered before the next is sent', async () => {
    const events = [];
    let answered: () => void;
    async function* client() {
      for (const topic of topics.slice(0, 2)) {
        const answer = new Promise<void>((resolve) => {
          answered = resolve;
        });
        events.push(`sent ${topic.id}`);
        yield topic;
        await answer;
      }
    }
    const onTopic = ({ topic }) => events.push(`got ${topic.id}`) && answered();
    await scoreDataset(client(), [spy().scorer], { maxWait: 1, onTopic });
    expect(events).toEqual(['sent t0', 'got t0', 'sent t1', 'got t1']);
  });

  test('fromFunction takes an async function, and tells how to declare a plain one', async () => {
    const score = (text) => Promise.resolve(text.length);
    const run = (...args) =>
      scoreDataset(topics, [fromFunction(args[0], { needs: [], ...args[1] })]);
    expect((await run(async (text) => score(text))).values('function', 'b')[0]).toBe(6);
    expect((await run(score, { async: true })).values('function', 'b')[0]).toBe(6);
    await expect(run(score)).rejects.toThrow('async: true');
  });
});

describe('the folder cache', () => {
  const run = async (folder, data = topics, traits = {}) => {
    const { scorer, sizes } = spy(traits);
    const table = await scoreDataset(data, [scorer], { cache: folderCache(folder) });
    return { sizes: sizes(), matrix: table.matrix('spy').matrix };
  };

  test('serves a second run, but not another signature', async () => {
    const folder = scratch();
    const first = await run(folder);
    expect(await run(folder)).toEqual({ ...first, sizes: [] });
    expect(await run(folder, topics, { signature: 'spy|version:2' })).toEqual(first);
  });

  test('computes a changed, a garbled and a cut-off entry again, once', async () => {
    const folder = scratch();
    const { matrix } = await run(folder);
    const file = join(folder, readdirSync(folder)[0]);
    const lines = readFileSync(file, 'utf8').trimEnd().split('\n');
    lines[0] = lines[0].replace('"score":1', '"score":7');
    lines[1] = '\0\0null';
    writeFileSync(file, lines.join('\n').slice(0, -9));
    expect(await run(folder)).toEqual({ matrix, sizes: [3] });
    expect((await run(folder)).sizes).toEqual([]);
  });

  test('opens format 1', async () => {
    const folder = scratch();
    cpSync(new URL('../fixtures/cache-1', import.meta.url), folder, { recursive: true });
    expect(await run(folder, topics.slice(0, 1))).toEqual({
      sizes: [],
      matrix: [[1], [6], [11], [16], [21]],
    });
  });

  test('refuses a path that is a file', () => {
    expect(() => folderCache(join(scratch({ taken: '' }), 'taken'))).toThrow('cannot be written');
  });
});

describe('names', () => {
  const summaries = [{ system: 'a', text: 'Goats ate.', judgments: { relevance: 5 } }];
  const judged = [
    { id: '1', documents: ['Goats ate. Nobody minded.'], references: ['Goats ran.'], summaries },
  ];
  const scores = {
    columns: ['bleu'],
    rows: [
      { topic: '1', system: 'a', scores: new Map([['bleu', 0.1]]) },
      { topic: '1', system: 'published', scores: new Map([['bleu', 0.2]]) },
      { topic: '2', system: 'a', scores: new Map([['bleu', 0.3]]) },
    ],
  };

  test("the data's own values win over a scorer, with a warning, and a prefix chooses", async () => {
    const warnings = [];
    const names = ['relevance', 'judgment:relevance', 'scorer:relevance'];
    const table = await scoreDataset(judged, names, { onWarning: (it) => warnings.push(it) });
    expect(names.map((name) => table.values(name, 'a')[0] === 5)).toEqual([true, true, false]);
    expect(warnings).toEqual([expect.stringContaining('"scorer:relevance"')]);
  });

  test('outside scores stand beside ours, and a row that matches nothing is named', async () => {
    const warnings = [];
    const table = await scoreDataset(judged, ['rouge-1', 'scores:bleu'], {
      scores,
      onWarning: (it) => warnings.push(it),
    });
    expect(table.matrix('scores:bleu').matrix).toEqual([[0.1], [0.2]]);
    expect(table.matrix('rouge-1').matrix).toEqual([[0.5], [null]]);
    expect(warnings).toEqual([
      expect.stringContaining('topic "2", system "a": No summary matches'),
    ]);
  });

  test('a sum weighs its terms, and names the one that is unknown', async () => {
    const table = await scoreDataset(judged, ['rouge-1+0.5*length']);
    expect(table.values('rouge-1+0.5*length', 'a')[0]).toBe(0.5 + 0.5 * 2);
    await expect(scoreDataset(judged, ['rouge-1+rouge2'])).rejects.toThrow(
      'Unknown scorer "rouge2"',
    );
  });

  test('an unknown option or judgment is refused', async () => {
    await expect(scoreDataset(judged, ['rouge-1'], { system: ['a'] })).rejects.toThrow('"systems"');
    await expect(scoreDataset(judged, ['judgment:relevanse'])).rejects.toThrow(
      'Did you mean "relevance"',
    );
  });
});

test('systems are identical only if they agree on every topic', () => {
  const topic = (...texts) => ({ summaries: texts.map((text, i) => ({ system: 'abc'[i], text })) });
  expect(identicalSystems([topic('x', 'x', 'x'), topic('y', 'z', 'y')])).toEqual([['a', 'c']]);
});

describe('training', () => {
  const example = loadTopics(examplePath).slice(0, 4);
  const small = { size: 8, evaluations: 50, folds: 2 };

  test('a batch feature scores each judged summary once, in full batches, and its model runs', async () => {
    const { scorer, batches } = spy({ needs: ['references'] });
    const model = await trainModel(example, {
      ...small,
      target: 'pyramid',
      method: 'metric',
      features: [scorer, 'rouge-1'],
    });
    expect(batches.map(({ length }) => length)).toEqual([24]);
    expect(model.validation.baselines.map(({ name }) => name)).toEqual(['spy', 'rouge-1']);
    const catalogues = [{ spy: { about: '', value: () => scorer } }];
    const table = await scoreDataset(example, [await modelScorer(model, { catalogues })]);
    expect(table.values(model.name, 'thorough')).toHaveLength(4);
  });

  test('a batch target is distilled into a θ that a search can use, with no text scored twice', async () => {
    const { scorer, batches } = spy();
    const model = await trainModel(example, {
      ...small,
      target: scorer,
      features: ['tfidf-1', 'sentence-count'],
      baselines: ['lead'],
    });
    expect(new Set(batches.flat()).size).toBe(batches.flat().length);
    expect(model.validation.summaries).toBeGreaterThan(0);
    expect(fromModel(model).measureBatch).toBeUndefined();
  });

  test('a feature is prefetched once for each topic', async () => {
    const seen = [];
    const feature = fromFunction((text) => text.length, {
      needs: ['references'],
      prefetch: async ({ id }) => void seen.push(id),
    });
    await trainModel(example, {
      ...small,
      target: 'pyramid',
      method: 'metric',
      features: [feature],
    });
    expect(seen).toEqual(example.map(({ id }) => id));
  });

  test('an unknown option is refused, by name and by scorer', async () => {
    const { train } = await import('@theta/learn');
    await expect(trainModel(example, { target: 'pyramid', fold: 2 })).rejects.toThrow(
      'Did you mean "folds"',
    );
    await expect(train(example, { target: 'pyramid', fold: 2 })).rejects.toThrow(
      'Did you mean "folds"',
    );
  });
});
