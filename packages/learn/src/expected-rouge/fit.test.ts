import { rougeN } from '@theta/metrics';
import { fromModel } from '@theta/scoring';
import { prepare } from '@theta/text';
import { expect, test } from 'vitest';
import { train } from '../train.js';
import { labelTopic } from './labels.js';
import { learnLexicons } from './lexicon.js';

const options = { method: 'expected-rouge', target: rougeN(2), validate: false };

test('a label is the share of references that hold the n-gram', () => {
  const references = ['Boats sank.', 'Boats left.'];
  const { words, bigrams, sentences, budget } = labelTopic(
    prepare({ documents: ['Boats sank. Rain fell.'], references }),
  );
  expect([[...words], [...bigrams], [...sentences], budget]).toEqual([
    [1, 0.5, 0, 0],
    [0.5, 0],
    [1, 0],
    2,
  ]);
});

test("a topic's own references never reach its features", () => {
  const lexicons = (references) =>
    learnLexicons(
      Array.from({ length: 10 }, (_, i) => ({
        ...labelTopic(
          prepare({ documents: ['Boats sank.'], references: i ? ['Boats.'] : references }),
        ),
        part: i % 5,
        weight: 1,
      })),
      5,
    ).without;
  const [before, after] = [lexicons(['Boats.']), lexicons(['Sank.'])];
  expect(after[0]).toEqual(before[0]);
  expect(after[1]).not.toEqual(before[1]);
});

test('the query is learned, from topics in several languages', async () => {
  const topicOf = (i) => {
    const facts = [0, 1, 2, 3].map((j) => `Item${i}x${j} weighs mass${i}x${j} unit${i}x${j}.`);
    const asked = i % 4;
    const language = i % 3 ? 'en' : 'de';
    return {
      language,
      documents: [facts.join(' ')],
      query: `item${i}x${asked}`,
      references: [facts[asked]],
    };
  };
  const model = await train(
    Array.from({ length: 60 }, (_, i) => topicOf(i)),
    options,
  );
  expect(model.language).toBe('en');
  for (const i of [101, 102]) {
    const theta = fromModel(model).bind(prepare(topicOf(i)));
    expect(theta.evaluate([i % 4])).toBeGreaterThan(10 * theta.evaluate([0]));
  }
});
