import { InputError, OptionError } from '@theta/core';
import { expect, test } from 'vitest';
import * as api from './index.js';

const functions: Record<string, (...input: never[]) => unknown> = { ...api } as never;
const list = [1, 3, 2, 5, 4];
const matrix = list.map((value, row) => [value, row]);
const other = list.map((value, row) => [row, value ** 2]);
const method = { level: 'global', coefficient: 'pearson' };

/** Each function with options, its data, and the options that it requires. */
const calls: [string, unknown[], object?][] = [
  ['kendall', [list, list]],
  ['ndcg', [list, list]],
  ['correlate', [matrix, other], method],
  ['bootstrapInterval', [matrix, other], method],
  ['fisherInterval', [matrix, other], method],
  ['williamsTest', [matrix, matrix, other], method],
  ['permutationTest', [matrix, matrix, other], method],
  ['compareScorers', [{ matrix }, other], method],
  ['cohenKappa', [list, list]],
  ['balancedAccuracy', [list, list]],
  ['compareManySystems', [{ a: list, b: list }]],
  ['bootstrapMean', [list]],
  ['compareSystems', [list, list]],
  ['adjustPValues', [[0.1, 0.2]]],
  ['agreement', [[matrix, other]]],
  ['disagreement', [matrix, other]],
  ['consistentImprovements', [[matrix, other]]],
];

test.each(calls)('%s refuses options that it would not read', (name, data, required = {}) => {
  const call = (options: unknown) => () => functions[name](...data, options);
  expect(call(required)).not.toThrow();
  expect(call({ ...required, alternative: 'greater' })).toThrow('Unknown option "alternative"');
  expect(call('c')).toThrow(OptionError);
  if (required === method) expect(call(undefined)).toThrow(OptionError);
});

test.each(calls)('%s refuses data of another shape', (name, data, required = {}) => {
  for (const i of data.keys()) {
    for (const wrong of [undefined, 3, 'text']) {
      expect(() => functions[name](...data.with(i, wrong), required)).toThrow(InputError);
    }
  }
});

test('a record with other keys is not taken for a gap', () => {
  const records = [{ topic: 't', system: 's', score: 1 }];
  expect(() => api.toMatrix(records as never)).toThrow('item 1: A record needs');
});

test('scores whose sum overflows give an error, not NaN', () => {
  expect(() => api.compareSystems([1e308, -1e308], [-1e308, 1e308])).toThrow('too large');
});
