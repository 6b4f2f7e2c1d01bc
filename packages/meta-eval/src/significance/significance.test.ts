import { expect, test } from 'vitest';
import { compareSystems } from './compare-systems.js';
import { adjustPValues } from './correction.js';
import { permutationTest } from './permutation.js';
import { williamsTest } from './williams.js';

test('two systems get the p-values of scipy.stats.ttest_rel and wilcoxon', () => {
  const result = compareSystems(
    [5, 3, 8, 6, 7, 4, 9, 5, 6, 8, 2, 7, null],
    [3, 3, 5, 7, 4, 2, 8, 6, 2, 5, 2, 3, 1],
  );
  expect(result).toMatchObject({ topics: 12, skipped: 1, wins: 8, ties: 2, losses: 2 });
  expect(result.difference).toBeCloseTo(20 / 12);
  expect(result.p.t).toBeCloseTo(0.00904216635, 7);
  expect(result.p.wilcoxon).toBeCloseTo(0.0159067057, 7);
});

test('far tails keep their digits', () => {
  const rising = Array.from({ length: 200 }, (_, i) => i + 1);
  const { p } = compareSystems(rising, Array(200).fill(0));
  expect(p.t / 3.83457935e-62).toBeCloseTo(1, 3);
  expect(p.wilcoxon / 1.43614641e-34).toBeCloseTo(1, 3);
  expect(p.bootstrap).toBe(1 / 1001);
});

test.each([
  [[1, -1, 2, -2], 1],
  [[...Array.from({ length: 30 }, (_, i) => (i + 1) * (-1) ** (i >> 1)), 31], 0.5435239],
  [[1, -2, -3, 4, 5, -6, -7, 8, -9, 10], 0.9593536],
])("Wilcoxon's p stays SciPy's where wins and losses nearly cancel", (differences, p) => {
  const zeros = differences.map(() => 0);
  expect(compareSystems(differences, zeros).p.wilcoxon).toBeCloseTo(p, 5);
});

test('the same gap on a few topics does not make the bootstrap sure', () => {
  expect(compareSystems([2, 3, 4], [1, 2, 3]).p.bootstrap).toBe(0.25);
});

test('equal systems, a constant gap and a single topic give no NaN', () => {
  expect(compareSystems([1, 2], [1, 2]).p).toEqual({ t: 1, wilcoxon: 1, bootstrap: 1 });
  expect(compareSystems([2, 3, 4], [1, 2, 3]).p.t).toBe(0);
  expect(() => compareSystems([1], [2])).toThrow('needs 2 topics');
});

test.each([williamsTest, permutationTest])('%o ignores scale and finds the better', (run) => {
  const human = Array.from({ length: 30 }, (_, i) => [i, i % 7]);
  const noisy = (size) => human.map((row, i) => row.map((v) => v + size * Math.sin(i * i)));
  const [good, poor] = [noisy(2), noisy(30)];
  const options = { level: 'system', coefficient: 'pearson' } as const;
  const rescaled = good.map((row) => row.map((v) => 100 * v + 3));
  expect(run(good, rescaled, human, options).p).toBe(1);
  const result = run(good, poor, human, options);
  expect(result.difference).toBeGreaterThan(0.3);
  expect(result.p).toBeLessThan(0.01);
  expect(run(poor, good, human, options).p).toBeCloseTo(result.p, 9);
});

test.each([
  ['holm', [0.09, 0.04, 0.09, 0.5]],
  ['bonferroni', [0.16, 0.04, 0.12, 1]],
  ['benjamini-hochberg', [0.16 / 3, 0.04, 0.16 / 3, 0.5]],
  ['none', [0.04, 0.01, 0.03, 0.5]],
] as const)('the correction %s', (correction, expected) => {
  expect(adjustPValues([0.04, 0.01, 0.03, 0.5], { correction })).toEqual(
    expected.map((p) => expect.closeTo(p, 12)),
  );
});
