import { expect, test } from 'vitest';
import { normalCriticalValue, normalTails, studentTails } from './distributions.js';
import data from './fixtures/reference.json';
import * as api from './index.js';

const { scores, marks, others, labels, length } = data;

test.each(data.cases)('$options equals SciPy and scikit-learn', ({ judgments, options, value }) => {
  const control = options.control === 'length' ? length : options.control;
  const method = { ...options, control };
  expect(api.correlate(scores, data[judgments], method).value).toBeCloseTo(value, 9);
  const { low, high } = api.bootstrapInterval(scores, data[judgments], {
    ...method,
    resamples: 200,
  });
  expect(low).toBeLessThanOrEqual(value + 1e-9);
  expect(high).toBeGreaterThanOrEqual(value - 1e-9);
});

test('the functions of lists give the global values', () => {
  const [x, y, yes, words] = [scores, marks, labels, length].map((matrix) => matrix.flat());
  const global = (coefficient, judgments, more = {}) =>
    expect.closeTo(
      api.correlate(scores, judgments, { level: 'global', coefficient, ...more }).value,
      12,
    );
  expect(api.partialCorrelation(x, y, words)).toEqual(
    global('pearson', marks, { control: length }),
  );
  expect(api.pairwiseAccuracy(x, y)).toEqual(global('pairwise-accuracy', marks));
  expect(api.auc(x, yes)).toEqual(global('auc', labels));
  expect(api.balancedAccuracy(x, yes, { threshold: 3 })).toEqual(
    global('balanced-accuracy', labels, { threshold: 3 }),
  );
  expect(api.bestThreshold(x, yes)).toBeCloseTo(data.threshold, 12);
});

test.each(Object.entries(data.kappa))(
  "Cohen's κ, weights %s, equals scikit-learn",
  (weights, value) => {
    expect(api.cohenKappa(marks.flat(), others.flat(), { weights })).toBeCloseTo(value, 12);
  },
);

test('κ skips gaps, counts unused categories when told, and may be undefined', () => {
  const [a, b] = [
    [1, 2, 5, null],
    [1, 5, 5, 3],
  ];
  expect(api.cohenKappa(a, b, { weights: 'linear' })).toBeCloseTo(2 / 3);
  expect(api.cohenKappa(a, b, { weights: 'linear', categories: [1, 2, 3, 4, 5] })).toBeCloseTo(
    1 - 9 / 19,
  );
  expect(() => api.cohenKappa(a, b, { categories: [1, 2] })).toThrow('rating 5 is not one of 1, 2');
  expect(api.cohenKappa([3, 3], [3, 3])).toBeUndefined();
});

test("many systems get SciPy's Wilcoxon p, and its correction", () => {
  const systems = new Map(scores.map((row, i) => [`s${i}`, row]));
  const options = { correction: 'benjamini-hochberg', resamples: 10 } as const;
  const { comparisons } = api.compareManySystems(systems, options);
  const close = (values) => values.map((value) => expect.closeTo(value, 12));
  expect(comparisons.map(({ p }) => p.wilcoxon)).toEqual(close(data.wilcoxon));
  expect(comparisons.map(({ adjusted }) => adjusted.wilcoxon)).toEqual(close(data.adjusted));
});

test('a baseline is the second of each pair, and a pair without shared topics is a warning', () => {
  const systems = { a: [1, 2, 4], base: [0, 0, 1], lone: [1, null, null] };
  const { comparisons, warnings } = api.compareManySystems(systems, { baseline: 'base' });
  expect(comparisons).toMatchObject([{ systems: ['a', 'base'], difference: 2 }]);
  expect(warnings).toEqual([expect.stringContaining('"lone" and "base"')]);
});

test('AUC and balanced accuracy need yes/no judgments of summaries', () => {
  expect(api.auc([1, 2, 3], [1, 2, 3])).toBeUndefined();
  for (const [judgments, level] of [
    [marks, 'global'],
    [labels, 'system'],
  ]) {
    expect(() => api.correlate(scores, judgments, { level, coefficient: 'auc' })).toThrow('yes/no');
  }
});

test('a control that explains everything leaves no correlation', () => {
  const x = [1, 2, 4, 7];
  expect(
    api.partialCorrelation(
      x.map((v) => 0.1 * v + 0.3),
      [2, 1, 4, 3],
      x,
    ),
  ).toBeUndefined();
  const options = { level: 'system', coefficient: 'pearson', control: 'system' } as const;
  expect(() => api.correlate(scores, marks, options)).toThrow('leaves nothing');
});

test('the table takes accuracies and a control, and reports its progress', () => {
  const steps: number[] = [];
  const onProgress = (done, total) => steps.push(done / total);
  const common = { level: 'global', resamples: 50 } as const;
  const { rows } = api.compareScorers({ scores, marks }, labels, {
    ...common,
    coefficient: 'balanced-accuracy',
    accuracies: ['auc'],
    onProgress,
  });
  expect(rows[1]).toMatchObject({
    best: true,
    auc: { value: 1 },
    'balanced-accuracy': { value: 1 },
  });
  expect(rows[0].p).toBeLessThan(0.05);
  expect(steps).toEqual(Array.from({ length: 13 }, (_, i) => (i + 1) / 13));

  const partial = api.compareScorers({ scores }, marks, { ...common, control: length });
  expect(partial.rows[0].pearson.value).toBeCloseTo(data.cases[0].value, 9);
  expect(partial.rows[0].ndcg.value).toBeUndefined();
  expect(partial.signature).toContain('control:covariate');
});

test("the distributions' tails equal SciPy's", () => {
  for (const [t, df, p] of data.student) expect(studentTails(-t, df) / p).toBeCloseTo(1, 9);
  for (const [z, p] of data.normal) expect(normalTails(-z) / p).toBeCloseTo(1, 12);
  expect(studentTails(Infinity, 5)).toBe(0);
  expect(normalCriticalValue(0.95)).toBeCloseTo(1.959963984540054, 13);
});
