import { Random } from '@theta/core';
import { describe, expect, test } from 'vitest';
import { compareSystems, permutationTest, williamsTest } from '../index.js';

const trials = 1000;

/** Checks that a test rejects at α = 0.05 within three standard errors of 5% of the time. */
function expectCalibrated(pValue: (noise: () => number, seed: number) => number) {
  const random = new Random(2017);
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  const pValues = Array.from({ length: trials }, (_, seed) => pValue(normal, seed));
  const rate = pValues.filter((p) => p <= 0.05).length / trials;
  expect(Math.abs(rate - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / trials));
}

/** Judgments, and two scorers on different scales that follow them equally well. */
function equalScorers(noise: () => number) {
  const human = Array.from({ length: 14 }, noise).map((skill) =>
    Array.from({ length: 10 }, () => skill + noise()),
  );
  const scorer = (scale: number) => human.map((row) => row.map((v) => scale * (v + noise())));
  return [scorer(1), scorer(50), human] as const;
}

describe('a true null is rejected about 5% of the time', () => {
  test.each(['system', 'global'] as const)('by Williams at %s level', (level) => {
    expectCalibrated(
      (noise) => williamsTest(...equalScorers(noise), { level, coefficient: 'pearson' }).p,
    );
  });

  test.each([
    ['summary', 'kendall', 'both'],
    ['system', 'pearson', 'systems'],
    ['global', 'spearman', 'topics'],
  ] as const)('by permutation at %s level, of %s over %s', (level, coefficient, over) => {
    const options = { level, coefficient, over, resamples: 39 };
    expectCalibrated(
      (noise, seed) => permutationTest(...equalScorers(noise), { ...options, seed }).p,
    );
  });

  test.each(['t', 'wilcoxon', 'bootstrap'] as const)('by the paired test %s', (name) => {
    expectCalibrated((noise, seed) => {
      const ease = Array.from({ length: 30 }, noise);
      const system = () => ease.map((value) => value + noise());
      return compareSystems(system(), system(), { resamples: 99, seed }).p[name];
    });
  });
});
