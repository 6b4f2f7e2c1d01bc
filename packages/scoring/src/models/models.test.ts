import { checked, extract, InputError, startState } from '@theta/core';
import { prepare } from '@theta/text/light';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lexrank } from '../thetas/lexrank.js';
import linear from './fixtures/v1-linear.json';
import approximation from './fixtures/v1-rouge-approximation.json';
import svr from './fixtures/v1-svr.json';
import { approximateRouge, fromModel, parseModel } from './index.js';

const input = {
  language: 'en',
  documents: [
    'Storms flooded harbour roads. Ferries stopped running. Ferries stopped early.',
    'Storms flooded coastal farms. Roads reopened.',
  ],
};
const topic = prepare(input);
const open = (json, options?) => fromModel(parseModel(json), options);

// Sentences 0 and 3 have document frequencies of 7 and 6, and share two words and one bigram.
describe.each([
  ['linear', linear, 2 - 2 + 0.5 * 13 - 0.25 * 2],
  ['svr', svr, 0.5 + 0.25 * Math.exp(-0.5 * 0.25) - Math.exp(-0.5 * 7.25)],
  ['rouge-approximation', approximation, 0.17 + 0.16 - 0.5 / 10],
])('a version 1 %s model', (kind, json, expected) => {
  const bound = open(json).bind(topic);

  test('opens, and scores as worked out by hand', () => {
    expect(bound.evaluate([0, 3])).toBeCloseTo(expected, 12);
  });

  test('agrees as a text scorer, an objective and a state', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(4), { maxLength: 12 }), (moves) => {
        const state = startState(checked(bound));
        const chosen = new Set<number>();
        for (const item of moves) {
          if (chosen.delete(item)) state.remove(item);
          else {
            for (const out of chosen) state.swapGain?.(out, item);
            state.gain(item);
            state.add(item);
            chosen.add(item);
          }
        }
        expect(bound.score(extract(topic, [...chosen]))).toBeCloseTo(state.value(), 10);
      }),
    );
  });

  test('has a structure unless it is a kernel model', () => {
    expect(bound.structure !== undefined).toBe(kind !== 'svr');
  });

  test('scores or is refused, whichever field is damaged', () => {
    const paths = (value, path) => [
      path,
      ...Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) =>
        paths(inner, [...path, key]),
      ),
    ];
    for (const path of paths(json, []).slice(1)) {
      for (const damage of [undefined, null, 'x', 0, -1, 1e308, NaN, [], {}, [[]]]) {
        const copy = structuredClone(json);
        path.slice(0, -1).reduce((value, key) => value[key], copy)[path.at(-1)] = damage;
        let outcome: unknown;
        try {
          outcome = Number.isFinite(open(copy).bind(topic).evaluate([0, 3]));
        } catch (error) {
          outcome = error instanceof InputError;
        }
        expect(outcome, `${path.join('.')} = ${JSON.stringify(damage)}`).toBe(true);
      }
    }
  });
});

test.each([
  [[], 'm.json: This is not a model'],
  [{ ...linear, version: 3, weights: 'new' }, 'm.json: This model is in a newer format (3)'],
  [{ ...linear, weights: [1, 2] }, 'damaged: "weights" is not a list of 3.'],
  [{ ...linear, weights: [1, null, 2] }, '"weights[1]" is not a finite number'],
  [{ ...linear, intercept: undefined }, '"intercept" is missing'],
  [{ ...linear, kind: 'constructor' }, '"kind" is not one of linear, svr'],
  [{ ...svr, coefficients: [1] }, '"coefficients" is not a list of 2'],
])('an error names what is wrong (%#)', (json, message) => {
  expect(() => parseModel(json, 'm.json')).toThrow(message);
});

test('the signature follows the weights, and not the figures', () => {
  const { signature } = open(linear);
  expect(open({ ...linear, validation: undefined }).signature).toBe(signature);
  expect(open({ ...linear, weights: [-1, 0.5, 0.26] }).signature).not.toBe(signature);
});

test('features read text as they did in training', () => {
  const own = prepare(input, { stopwords: ['storms'] });
  const trainedSo = { ...linear, preprocessing: { stopwords: ['storms'] } };
  expect(open(linear).bind(own).evaluate([0])).toBe(2 - 1 + 0.5 * 7);
  expect(open(trainedSo).bind(topic).evaluate([0])).toBe(2 - 1 + 0.5 * 5);
});

describe('features that are handed in', () => {
  const constant = (value, signature) => ({
    name: 'mine',
    signature,
    needs: ['references'],
    languages: ['en'],
    bind: () => ({ score: () => value, evaluate: () => value }),
  });
  const model = (...features) => ({
    ...linear,
    features,
    weights: features.map((_, j) => 10 ** j),
  });
  const [a, b] = ['a', 'b'].map((x) => ({ name: 'mine', signature: `mine|x:${x}|version:1` }));

  test('are told apart by signature, in any order and of any version', () => {
    const features = [constant(4, 'mine|x:b|version:2'), constant(3, 'mine|x:a|version:2')];
    const scorer = open(model(a, b), { features });
    expect(scorer.bind(topic).score('')).toBe(2 + 3 + 40);
    expect(scorer).toMatchObject({ needs: ['references'], languages: ['en'] });
  });

  test('must be there, with the settings of training', () => {
    expect(() => open(model(a))).toThrow('"mine|x:a", which is not built in');
    const features = [constant(4, b.signature)];
    expect(() => open(model(a), { features })).toThrow('"mine|x:a", not "mine|x:b"');
  });

  test('include a built-in θ with settings of its own', () => {
    const feature = lexrank({ threshold: 0.5 });
    const json = model({ name: feature.name, signature: feature.signature });
    expect(() => open(json)).toThrow('not built in');
    const score = open(json, { features: [feature] })
      .bind(topic)
      .evaluate([0]);
    expect(score).toBe(2 + feature.bind(topic).evaluate([0]));
  });
});

test('θ̃_R corrects only for n-grams that enough documents hold', () => {
  const zero = { name: 'zero', needs: [], bind: () => ({ score: () => 0, evaluate: () => 0 }) };
  const penalty = (threshold) => approximateRouge(zero, { threshold }).bind(topic).evaluate([1, 2]);
  expect(penalty(0.5)).toBeCloseTo(-0.9 / 100, 12);
  expect(penalty(0.6)).toBe(0);
});
