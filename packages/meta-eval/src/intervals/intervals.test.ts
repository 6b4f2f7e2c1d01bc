import { Random } from '@theta/core';
import { expect, test } from 'vitest';
import { bootstrapInterval } from './bootstrap.js';
import { fisherInterval } from './fisher.js';
import { bootstrapMean } from './mean.js';

const scores = [0.31, 0.12, 0.55, 0.55, 0.4, 0.9, 0.12, 0.73, 0.66, 0.2].map((v) => [v]);
const people = [2, 1, 3, 2, 2, 5, 2, 3, 5, 1].map((v) => [v]);
const options = { level: 'global', coefficient: 'pearson' } as const;

test("Fisher's interval is that of scipy.stats.pearsonr", () => {
  const { low, high } = fisherInterval(scores, people, { ...options, confidence: 0.9 });
  expect(low).toBeCloseTo(0.548780901, 8);
  expect(high).toBeCloseTo(0.952681398, 8);
});

test("Fisher's interval of a perfect correlation is a point, and needs enough points", () => {
  expect(fisherInterval(people, people, options)).toMatchObject({ low: 1, high: 1 });
  const few = people.slice(0, 3);
  expect(() => fisherInterval(few, few, options)).toThrow('needs 4 points, not 3');
});

test('a bootstrap repeats for a seed, and empty rows and columns do not change it', () => {
  const padded = (matrix) => [[null, null], ...matrix.map((row) => [null, ...row])];
  const interval = bootstrapInterval(scores, people, options);
  expect(bootstrapInterval(padded(scores), padded(people), options)).toEqual(interval);
  expect(bootstrapInterval(scores, people, { ...options, seed: 2 }).low).not.toBe(interval.low);
});

test('a bootstrap counts undefined resamples, and refuses to draw from one topic', () => {
  const two = [[1], [2]];
  const { dropped } = bootstrapInterval(two, two, options);
  expect(Math.abs(dropped - 500)).toBeLessThan(60);
  expect(() => bootstrapInterval(two, two, { ...options, over: 'topics' })).toThrow(
    'more than one',
  );
});

test.each([400, 1_000_000])('the interval of a mean of %i values is 1.96 standard errors', (n) => {
  const random = new Random();
  // Sorted, so that buckets of neighbours would show.
  const values = Float64Array.from({ length: n }, () => random.next()).sort();
  const { mean, interval } = bootstrapMean(values, { resamples: 2000 });
  const margin = 1.96 * Math.sqrt(1 / 12 / n);
  expect((interval.high - mean) / margin).toBeCloseTo(1, 0.7);
  expect((mean - interval.low) / margin).toBeCloseTo(1, 0.7);
});

test('equal values have a point for an interval, one value has none, and none is an error', () => {
  expect(bootstrapMean([0.1, 0.1, 0.1]).interval).toEqual({ low: 0.1, high: 0.1 });
  expect(bootstrapMean([0.3])).toMatchObject({ mean: 0.3, interval: undefined });
  expect(bootstrapMean([1, null, 3])).toMatchObject({ mean: 2, skipped: 1 });
  expect(() => bootstrapMean([])).toThrow('at least one value');
  expect(() => bootstrapMean([1, 2], { confidence: 95 })).toThrow('Write 0.95');
});
