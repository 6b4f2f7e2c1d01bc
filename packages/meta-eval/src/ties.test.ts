import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as api from './index.js';

test("equal decimal differences are tied in Wilcoxon's test", () => {
  const a = [0.3, 0.8, 0.4, 0.7, 0.2, 0.9, 0.6, 0.5];
  const b = [0.2, 0.7, 0.5, 0.6, 0.1, 0.7, 0.7, 0.3];
  expect(api.compareSystems(a, b).p.wilcoxon).toBeCloseTo(0.10671881632938249, 13);
});

test('rounding noise changes no result', () => {
  const row = fc.array(fc.nat(5), { minLength: 6, maxLength: 6 });
  const matrix = fc.array(row, { minLength: 4, maxLength: 4 });
  const results = (x, y) => {
    const { p, wins, ties } = api.compareSystems(x[0], x[1], { resamples: 1 });
    const values = ['summary', 'system', 'global'].flatMap((level) =>
      [...api.coefficients, 'pairwise-accuracy'].flatMap((coefficient) =>
        api.agreement([x, y], { level, coefficient }).flat(),
      ),
    );
    const pairs = api.disagreement(x, y, { steps: 1 })[0]?.pairs;
    return [p.wilcoxon, wins, ties, pairs, api.kendall(x[0], y[0]), ...values];
  };
  const noisy = (rows) =>
    rows.map((own, s) => own.map((v, t) => (v * 0.1 * (s + t + 1)) / (s + t + 1)));
  fc.assert(
    fc.property(matrix, matrix, (x, y) => {
      const exact = results(x, y).map((value) => value && expect.closeTo(value, 9));
      expect(
        results(noisy(x), noisy(y)).map((value) => (Math.abs(value) < 1e-9 ? 0 : value)),
      ).toEqual(exact);
    }),
    { numRuns: 40 },
  );
});

test('tiny scores that differ are not tied', () => {
  expect(api.kendall([1e-200, 1e-100, 1], [1, 2, 3])).toBe(1);
  expect(api.compareSystems([1e-100, 1], [1e-200, 0.5]).wins).toBe(2);
});
