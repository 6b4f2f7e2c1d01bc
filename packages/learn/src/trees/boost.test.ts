import { Random } from '@theta/core';
import { predictTrees } from '@theta/scoring';
import { expect, test } from 'vitest';
import { predictRow } from '../../../scoring/src/models/trees.js';
import { fitBoostedTrees } from './boost.js';
import { chooseSplits } from './splits.js';

function columnsOf(rows, features, seed) {
  const random = new Random(seed);
  return Array.from({ length: features }, () =>
    Float32Array.from({ length: rows }, () => random.next()),
  );
}
const truth = ([a, b, c]) =>
  Array.from(a, (x, i) => (x > 0.5 !== b[i] > 0.3 ? 0.7 : 0.1) + 0.2 * c[i]);

test.each(['logistic', 'identity'])(
  'learns an interaction and a slope on new rows (%s)',
  (link) => {
    const columns = columnsOf(3001, 5, 1);
    const model = fitBoostedTrees({ columns, targets: truth(columns) }, { link, trees: 150 });
    const fresh = columnsOf(500, 5, 2);
    const errors = predictTrees(model, fresh).map((value, i) => Math.abs(value - truth(fresh)[i]));
    expect(errors.reduce((a, b) => a + b) / 500).toBeLessThan(0.03);
  },
);

test('the fast prediction is the plain one, on a threshold and for NaN too', () => {
  const columns = columnsOf(999, 4, 3);
  const model = fitBoostedTrees({ columns, targets: truth(columns) }, { trees: 30, depth: 8 });
  const odd = [NaN, Infinity, -Infinity, ...model.trees.flatMap((tree) => tree.thresholds)];
  const fresh = columnsOf(50, 4, 4).map((column) => [...column, ...odd]);
  const plain = fresh[0].map((_, i) =>
    predictRow(
      model,
      fresh.map((column) => column[i]),
    ),
  );
  expect([...predictTrees(JSON.parse(JSON.stringify(model)), fresh)]).toEqual(plain);
});

test('each level takes the split that brute force finds', () => {
  const random = new Random(5);
  const rows = Int32Array.from({ length: 300 }, (_, i) => i);
  const bins = [0, 1, 2].map(() => Uint8Array.from(rows, () => random.int(6)));
  const derivatives = Float64Array.from(
    { length: 600 },
    (_, i) => random.next() - (i % 2 ? 0 : 0.5),
  );
  const quality = (splits) => {
    const leaves = new Map();
    for (const row of rows) {
      const key = splits.map(({ feature, rank }) => bins[feature][row] > rank).join();
      const [g, h] = leaves.get(key) ?? [0, 1];
      leaves.set(key, [g + derivatives[2 * row], h + derivatives[2 * row + 1]]);
    }
    return [...leaves.values()].reduce((sum, [g, h]) => sum + (g * g) / h, 0);
  };
  const all = [0, 1, 2].flatMap((feature) => [0, 1, 2, 3, 4].map((rank) => ({ feature, rank })));
  const splits = chooseSplits({ bins, derivatives, rows, features: [0, 1, 2] }, 5, 1);
  expect(splits).toHaveLength(5);
  splits.forEach((split, level) => {
    const above = splits.slice(0, level);
    const best = Math.max(...all.map((other) => quality([...above, other])));
    expect(quality([...above, split])).toBeCloseTo(best, 9);
  });
});

test('weights count, and a constant feature is never split', () => {
  const data = { columns: [[1, 1]], targets: [0, 1], weights: [1, 3] };
  const model = fitBoostedTrees(data, { link: 'identity', trees: 3 });
  expect(predictTrees(model, [[7]])[0]).toBeCloseTo(0.75);
});

test('refuses ragged data and unknown options', () => {
  expect(() => fitBoostedTrees({ columns: [[1]], targets: [0, 1] })).toThrow('equally long');
  expect(() => fitBoostedTrees({ columns: [[1]], targets: [0] }, { leaves: 3 })).toThrow('leaves');
});
