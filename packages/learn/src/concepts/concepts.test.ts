import { rougeN } from '@theta/metrics';
import { fromModel, parseModel } from '@theta/scoring';
import { examplePath, loadTopics } from '@theta/testing';
import { prepare } from '@theta/text';
import { describe, expect, test } from 'vitest';
import { train } from '../train.js';
import { learnLexicon } from './lexicon.js';
import { labelConcepts } from './training-data.js';

const topics = loadTopics(examplePath);
const target = rougeN(2, { stem: true, measure: 'recall' });

describe.each(['expected-rouge', 'large-margin'])('%s', (method) => {
  const options = { method, target, validate: false };

  test("ranks a new topic's thorough summary above its trivia, and trains the same twice", async () => {
    const [unseen, ...seen] = topics;
    const model = await train(seen, options);
    const theta = fromModel(parseModel(JSON.parse(JSON.stringify(model)))).bind(prepare(unseen));
    const score = (name) =>
      theta.score(unseen.summaries.find(({ system }) => system === name).text);
    expect(score('thorough')).toBeGreaterThan(2 * score('trivia'));
    expect(await train(seen, options)).toEqual(model);
  });

  test('refuses a target that is not ROUGE-1 or -2', async () => {
    await expect(train(topics, { ...options, target: 'pyramid' })).rejects.toThrow(
      'learns rouge-1 or rouge-2',
    );
  });
});

test('large-margin refuses mixed languages', async () => {
  const mixed = [topics[0], { ...topics[1], language: 'de' }];
  await expect(train(mixed, { method: 'large-margin', target })).rejects.toThrow(
    'several languages',
  );
});

test("a topic's own references never reach its features", () => {
  const features = (references) => {
    const all = Array.from({ length: 8 }, (_, i) => ({
      id: `t${i}`,
      documents: ['Boats sank.'],
      references: i ? ['Boats.'] : references,
    }));
    const { data } = learnLexicon(all.map((topic) => labelConcepts(prepare(topic))));
    return data.map(({ labelled }) => labelled[0].concepts.tables);
  };
  const [before, after] = [features(['Boats.']), features(['Sank.'])];
  expect(after[0]).toEqual(before[0]);
  expect(after[1]).not.toEqual(before[1]);
});
