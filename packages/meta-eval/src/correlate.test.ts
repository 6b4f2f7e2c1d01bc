import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coefficients } from './coefficients/coefficient.js';
import { correlate, resolveMethod, statisticOf } from './correlate.js';
import { wholeSample } from './levels.js';
import { sharedPoints } from './points.js';

const rows = (...lists) => lists;

test('the three levels can tell three stories', () => {
  const scores = rows([0, 9], [1, 8.5], [2, 8]);
  const people = rows([1, 2], [2, 3], [3, 4]);
  const at = (level) => correlate(scores, people, { level, coefficient: 'pearson' });
  expect(at('summary').value).toBeCloseTo(0);
  expect(at('system').value).toBeCloseTo(1);
  expect(at('global').value).toBeCloseTo(12.25 / Math.sqrt(86.875 * 5.5));
  expect(at('system').signature).toMatch(/^correlation\|level:system\|coefficient:pearson\|/);
});

test('a topic with an undefined coefficient is skipped and counted, not taken as 0', () => {
  const scores = rows([1, 5, 1], [2, 6, null], [3, 7, null]);
  const people = rows([1, 2, 1], [2, 2, 2], [3, 2, 3]);
  expect(correlate(scores, people, { level: 'summary', coefficient: 'kendall' })).toMatchObject({
    value: 1,
    topics: 1,
    skipped: 2,
  });
});

test("a system's means are over the topics where it has both values", () => {
  const scores = rows([1, 100], [2, 2], [3, 3], [null, null]);
  const people = rows([1, null], [2, 2], [3, 3], [9, 9]);
  const { value } = correlate(scores, people, { level: 'system', coefficient: 'pearson' });
  expect(value).toBeCloseTo(1);
});

test('means that differ only by rounding are tied', () => {
  const scores = rows([0.1, 0.2, 0.3], [0.3, 0.2, 0.1]);
  const people = rows([1, 1, 1], [2, 2, 2]);
  expect(() => correlate(scores, people, { level: 'system', coefficient: 'kendall' })).toThrow(
    'kendall is undefined at system level',
  );
});

test('bad matrices and options are named', () => {
  const options = { level: 'summary', coefficient: 'pearson' } as const;
  expect(() => correlate([[1, 2]], [[1, 2]], options)).toThrow('use the global level');
  expect(() => correlate([], [], options)).toThrow('undefined at summary level');
  expect(() => correlate([[1], [2, 3]], [[1], [2]], options)).toThrow('one size');
  expect(() => correlate([1, 2], [1, 2], options)).toThrow('one size');
  expect(() => correlate([[1], ['2']], [[1], [2]], options)).toThrow('row 2, column 1: "2"');
  expect(() => correlate([[1]], [[1]], { ...options, level: 'sistem' })).toThrow('"system"?');
});

test('a sample of weights equals the matrices with rows and columns repeated', () => {
  const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
  const matrix = four(four(fc.option(fc.nat(5))));
  const repeat = (list, counts) => list.flatMap((item, i) => Array(counts[i]).fill(item));
  fc.assert(
    fc.property(matrix, matrix, four(fc.nat(2)), four(fc.nat(2)), (x, y, systems, topics) => {
      const points = sharedPoints([x, y]);
      const copies = sharedPoints(
        [x, y].map((m) =>
          repeat(
            m.map((row) => repeat(row, topics)),
            systems,
          ),
        ),
      );
      for (const level of ['summary', 'system', 'global'] as const) {
        for (const coefficient of coefficients) {
          const method = resolveMethod({ level, coefficient });
          const sample = { systems: Int32Array.from(systems), topics: Int32Array.from(topics) };
          const [, fast] = statisticOf(points, method)([wholeSample(points), sample]);
          const [plain] = statisticOf(copies, method)([wholeSample(copies)]);
          if (Number.isNaN(plain)) expect(fast).toBeNaN();
          else expect(fast).toBeCloseTo(plain, 9);
        }
      }
    }),
  );
});
