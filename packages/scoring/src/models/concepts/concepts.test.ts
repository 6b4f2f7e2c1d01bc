import { examplePath, loadTopics } from '@theta/testing';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import stored from '../fixtures/v1-concepts.json';
import { fromModel, parseModel } from '../index.js';
import { conceptFeatureNames, conceptsOf, featuresOf } from './features.js';
import { predictAll, predictOne } from './network.js';

const topics = loadTopics(examplePath).map((topic) => prepare(topic));
const [topic] = topics;

test('a version 1 model opens, and scores as it did when it was stored', () => {
  expect(fromModel(parseModel(stored)).bind(topic).evaluate([0, 8, 20])).toBeCloseTo(
    5.727686514849066,
    6,
  );
  const damaged = { ...stored, words: { ...stored.words, outputs: [1] } };
  expect(() => parseModel(damaged)).toThrow('"words.outputs" is not a list of 16');
});

test.each([16, 5])('a network of %i units predicts all concepts as it does each', (units) => {
  const [, bigrams] = conceptsOf(topic);
  const [biases, outputs] = ['biases', 'outputs'].map((key) => stored.bigrams[key].slice(0, units));
  const network = { ...stored.bigrams, biases, outputs };
  predictAll(network, bigrams).forEach((prediction, id) => {
    expect(prediction).toBeCloseTo(
      predictOne(network, conceptFeatureNames(bigrams), featuresOf(bigrams, id)),
      10,
    );
  });
});
