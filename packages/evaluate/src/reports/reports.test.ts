import { expect, test } from 'vitest';
import { formatResults } from '../formats/results.js';
import { alignColumns } from '../formats/text.js';
import { ScoreTable } from '../table/score-table.js';
import { compareTable } from './comparisons.js';
import { correlateTable } from './correlations.js';
import { brokenLimits, significantDrops } from './gates.js';
import { resultsOf } from './results.js';

const GAINS = {
  base: [0.3, 0.4, 0.5, 0.6, 0.2],
  'a_b|c': [0.5, 0.5, 0.7, 0.9, 0.4],
  weak: [0.1, 0.3, 0.2, 0.4, 0.0],
};
const rows = Object.entries(GAINS).flatMap(([system, gains]) =>
  gains.map((gain, topic) => ({
    topic: String(topic),
    system,
    scores: new Map([
      ['gain', gain],
      ['loss', 1 - gain],
    ]),
  })),
);
const table = ScoreTable.from({ columns: ['gain', 'loss'], rows }, { lowerIsBetter: ['loss'] });
const results = resultsOf(table, { baseline: 'base' });

test("p-values are SciPy's paired t, with Holm's correction within a column", () => {
  // scipy.stats.ttest_rel gives 0.00319820 for each system against base.
  const tested = results.means.filter(({ p }) => p !== undefined);
  expect(tested.map(({ p }) => p)).toEqual(Array(4).fill(expect.closeTo(2 * 0.0031982, 6)));
  expect(compareTable(table).map(({ systems }) => systems.join(' '))).toHaveLength(6);
});

test('a drop is the worse score, also where lower is better', () => {
  expect(significantDrops(results.comparisons)).toEqual([
    '"weak" is worse than "base" in gain: 0.2000 against 0.4000, p = 0.006.',
    '"weak" is worse than "base" in loss: 0.8000 against 0.6000, p = 0.006.',
  ]);
  expect(significantDrops(compareTable(table, { baseline: 'base', alpha: 0.005 }))).toEqual([]);
});

test('a mean at its limit passes, and a worse one fails', () => {
  expect(
    brokenLimits(table, { failUnder: { gain: 0.4, loss: 0.6 }, failOver: { gain: 0.5 } }),
  ).toEqual([
    'The mean gain of "weak" is 0.2000, under 0.4.',
    'The mean loss of "weak" is 0.8000, over 0.6.',
    'The mean gain of "a_b|c" is 0.6000, over 0.5.',
  ]);
});

test('each format marks the best and the significant, and keeps names as text', () => {
  expect(formatResults(results)).toMatch(
    /^system +gain +loss ↓\nbase +0\.400 {2}\[0\.\d+, 0\.\d+\].*\na_b\|c +0\.600\* /,
  );
  expect(formatResults(results, 'markdown')).toMatch(
    /\| a\\_b\\\|c +\| \*\*0\.600\*\*\\\* \[.*\*\*0\.400\*\*/,
  );
  expect(formatResults(results, 'latex')).toContain(
    'a\\_b$|$c & $\\mathbf{0.600}^{*}$ {\\scriptsize $[',
  );
  expect(formatResults(results)).toContain(
    "* Differs from base (paired t-test, with Holm's correction, p < 0.05).",
  );
});

test('agreement is measured for each judgment and level, with a loss turned round', () => {
  const options = { judgments: ['gain'], levels: ['summary', 'system'], interval: 'none' };
  const found = correlateTable(table, options).map(({ settings, rows: [row] }) => [
    settings.level,
    row.scorer,
    row.kendall.value,
  ]);
  expect(found).toEqual([
    ['summary', 'loss', 1],
    ['system', 'loss', 1],
  ]);
});

test('columns are aligned by display width', () => {
  const names = ['abcd', '模型', 'e\u0301e\u0301ab', '👩‍👩‍👧ab'];
  expect(alignColumns(names.map((name) => [name, '1'])).split('\n')).toEqual(
    names.map((name) => `${name}  1`),
  );
});
