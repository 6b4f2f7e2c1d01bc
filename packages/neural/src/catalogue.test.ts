import { InputError, measureAll, OptionError } from '@theta/core';
import { scratch } from '@theta/testing';
import { prepare } from '@theta/text/light';
import { describe, expect, test } from 'vitest';
import { filesOf } from './fixtures/index.js';
import { faithfulnessNli, loadEmbed, loadRelevance, neuralMetrics, s3Neural } from './index.js';

const tiny = (name) => ({ model: scratch(filesOf(name)), threads: 1 });
const topics = [
  ['The mill closed in May.', 'Forty people lost their work.'],
  ['The storm sank three boats.', 'The harbour stays shut.'],
].map((texts) => prepare({ language: 'en', documents: [texts.join(' ')], references: texts }));
const texts = [
  'The mill closed.',
  'The storm sank boats.\nIt rained.',
  '',
  '?!',
  '雨 🙂',
  'in work '.repeat(90),
];

describe.each(Object.entries(neuralMetrics))('%s', (name, { value }) => {
  const make = (more) =>
    value({ ...tiny(name === 'faithfulness-nli' ? 'deberta-v3' : 'bert'), ...more });

  test('gives any text a finite score, the same in a batch as alone', async () => {
    const requests = texts.flatMap((text) => topics.map((topic) => ({ topic, text })));
    const [scorer, other] = [await make(), await make()];
    expect(scorer).toMatchObject({ name, threads: 'main' });
    const together = await measureAll(scorer, requests);
    for (const [i, request] of requests.entries()) {
      expect((await measureAll(other, [request]))[0].score).toBeCloseTo(together[i].score, 5);
    }
    expect(together[0].score).toBeGreaterThan(together[4].score);
  });

  test('refuses an unknown option, and a topic without what it needs', async () => {
    await expect(make({ modle: 'a' })).rejects.toThrow(OptionError);
    const request = { topic: prepare({ language: 'en' }), text: 'The mill.' };
    await expect(measureAll(await make(), [request])).rejects.toThrow(InputError);
  });
});

test('a model of the wrong kind is refused', async () => {
  await expect(faithfulnessNli(tiny('bert'))).rejects.toThrow(/it is no classifier/);
  await expect(faithfulnessNli(tiny('bert-reranker'))).rejects.toThrow(/labels are LABEL_0/);
  await expect(loadRelevance(tiny('roberta'))).rejects.toThrow(/no model of relevance/);
  await expect(loadEmbed(tiny('roberta'))).rejects.toThrow(/It is a classifier/);
  await expect(s3Neural(tiny('roberta'))).rejects.toThrow(/It is a classifier/);
});

test("embeddings have length 1, and follow the model's pooling", async () => {
  const pooling = { '1_Pooling/config.json': '{ "pooling_mode_cls_token": true }' };
  const byFirst = await loadEmbed({ model: scratch({ ...filesOf('bert'), ...pooling }) });
  const [means, firsts] = [await (await loadEmbed(tiny('bert')))(texts), await byFirst(texts)];
  for (const vector of [...means, ...firsts]) expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
  expect(firsts[0]).not.toEqual(means[0]);
});

test.each(['bert', 'bert-reranker'])('relevance by %s is a chance for each text', async (name) => {
  const relevance = await loadRelevance(tiny(name));
  const chances = await relevance('Who lost work?', texts);
  expect(chances.filter((chance) => chance > 0 && chance < 1)).toHaveLength(texts.length);
  expect(await relevance('Who lost work?', [])).toEqual([]);
});
