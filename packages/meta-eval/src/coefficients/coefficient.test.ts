import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveCoefficient } from './coefficient.js';
import { kendall, ndcg, pearson, spearman } from './lists.js';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const midRanks = (values: number[]) =>
  values.map((v) => sum(values.map((other) => (other < v ? 1 : other === v ? 0.5 : 0))) + 0.5);

function plainPearson(x: number[], y: number[]) {
  const [dx, dy] = [x, y].map((list) => list.map((v) => v - sum(list) / list.length));
  const dot = (a: number[], b: number[]) => sum(a.map((v, i) => v * b[i]));
  return dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy));
}

/** Twice the concordant pairs minus twice the discordant ones. */
const concordance = (x: number[], y: number[]) =>
  sum(x.flatMap((_, i) => x.map((_, j) => Math.sign(x[i] - x[j]) * Math.sign(y[i] - y[j]))));

function plainDcg(scores: number[], gains: number[]) {
  const gainAt = (score: number) => gains.filter((_, i) => scores[i] === score);
  const falling = scores.toSorted((a, b) => b - a).map(gainAt);
  return sum(falling.map((tied, i) => sum(tied) / tied.length / Math.log2(i + 2)));
}

describe('a weighted kernel equals the plain definition on points repeated by their weights', () => {
  const distinct = (...lists: number[][]) => Math.min(...lists.map((list) => new Set(list).size));
  const definitions = [
    ['pearson', {}, plainPearson],
    ['spearman', {}, (x, y) => plainPearson(midRanks(x), midRanks(y))],
    ['kendall', { kendall: 'a' }, (x, y) => concordance(x, y) / x.length / (x.length - 1)],
    ['kendall', {}, (x, y) => concordance(x, y) / Math.sqrt(concordance(x, x) * concordance(y, y))],
    [
      'kendall',
      { kendall: 'c' },
      (x, y) => concordance(x, y) / x.length ** 2 / (1 - 1 / distinct(x, y)),
    ],
    ['ndcg', {}, (x, y) => plainDcg(x, y) / plainDcg(y, y)],
  ] as const;
  const points = fc.array(fc.tuple(fc.nat(6), fc.nat(4), fc.nat(3)), {
    maxLength: 25,
    size: 'max',
  });

  test.each(definitions)('%s %j', (name, variants, plain) => {
    fc.assert(
      fc.property(points, (list) => {
        const column = (k: number) => list.map((point) => point[k]);
        const [x, y] = [0, 1].map((k) => list.flatMap((point) => Array(point[2]).fill(point[k])));
        const { kernel } = resolveCoefficient(name, variants);
        const weighted = kernel(Float64Array.from(column(0)), Float64Array.from(column(1)));
        weighted(Int32Array.from(column(0))); // An earlier resample must leave no trace.
        const value = weighted(Int32Array.from(column(2)));
        if ((name === 'ndcg' ? distinct(y) : distinct(x, y)) < 2) expect(value).toBeNaN();
        else expect(value).toBeCloseTo(plain(x, y), 10);
      }),
      { numRuns: 200 },
    );
  });
});

test('tied data give the values of scipy.stats 1.17', () => {
  const x = [0.31, 0.12, 0.55, 0.55, 0.4, 0.9, 0.12, 0.73, 0.66, 0.2];
  const y = [2, 1, 3, 2, 2, 5, 2, 3, 5, 1];
  expect(pearson(x, y)).toBeCloseTo(0.8449790347, 9);
  expect(spearman(x, y)).toBeCloseTo(0.8640190385, 9);
  expect(kendall(x, y)).toBeCloseTo(0.7624928517, 9);
  expect(kendall(x, y, { variant: 'c' })).toBeCloseTo(0.8, 9);
});

test('nDCG cuts at k, and the ACL variant does not discount rank 2 or average ties', () => {
  expect(ndcg([3, 2, 1], [1, 4, 2], { k: 1 })).toBeCloseTo(1 / 4);
  expect(ndcg([3, 2, 1], [2, 4, 1], { variant: 'acl-2017' })).toBeCloseTo(1);
  expect(ndcg([7, 7], [1, 4], { variant: 'acl-2017', k: 1 })).toBeCloseTo(1 / 4);
  expect(ndcg([7, 7], [1, 4], { k: 1 })).toBeCloseTo(2.5 / 4);
});

test.each([pearson, spearman, kendall, ndcg])('%o is undefined, not NaN, on too little', (f) => {
  expect(f([], [])).toBeUndefined();
  expect(f([1], [2])).toBeUndefined();
  expect(f([1, 2, 3], [0.1, 0.1, 0.1])).toBeUndefined();
  expect(f([1, null, 2, 3], [1, 9, 2, undefined])).toBeCloseTo(1);
  expect(() => f([1, Number.NaN], [1, 2])).toThrow('item 2: NaN is not a finite number');
  expect(() => f([1, 2], [1])).toThrow('2 and 1 scores');
});

test('nDCG is undefined for a negative gain', () => {
  expect(ndcg([1, 2], [-1, 1])).toBeUndefined();
});

test("Pearson's r survives huge, tiny and far-off values", () => {
  for (const move of [(v) => v * 1e200, (v) => v * 1e-200, (v) => v + 1e9]) {
    expect(pearson([1, 3, 2].map(move), [1, 2, 3])).toBeCloseTo(0.5, 6);
  }
});

test("Kendall's τ counts more pairs than 32 bits hold", () => {
  const x = Array.from({ length: 200_000 }, (_, i) => i);
  expect(kendall(x, x.toReversed())).toBeCloseTo(-1, 12);
  expect(
    kendall(
      x,
      x.map((i) => Number(i < 100_000)),
      { variant: 'c' },
    ),
  ).toBeCloseTo(-1, 12);
});
