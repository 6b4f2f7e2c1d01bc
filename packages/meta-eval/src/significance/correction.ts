import { checkChoice, checkNames, checkNumber } from '@theta/core';
import { checkList } from '../matrix.js';

/**
 * `holm` and `bonferroni` bound the chance of any false finding, and Holm's finds at least as many
 * true ones. `benjamini-hochberg` bounds the expected share of false findings.
 */
export type Correction = 'holm' | 'bonferroni' | 'benjamini-hochberg' | 'none';

/** The correction, checked, with its default. */
export function resolveCorrection(correction: Correction = 'holm'): Correction {
  return checkChoice('correction', correction, [
    'holm',
    'bonferroni',
    'benjamini-hochberg',
    'none',
  ]);
}

/**
 * Adjusts p-values for multiple comparisons, by default with Holm's method. Their order is kept.
 */
export function adjustPValues(
  pValues: readonly number[],
  options: { readonly correction?: Correction } = {},
): number[] {
  checkNames(options, ['correction']);
  checkList(pValues, 'p-values');
  const correction = resolveCorrection(options.correction);
  const adjusted = Array.from(pValues, (p) => checkNumber('A p-value', p, { min: 0, max: 1 }));
  const n = pValues.length;
  const rising = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  if (correction === 'bonferroni') return adjusted.map((p) => Math.min(1, p * n));
  if (correction === 'holm') {
    let floor = 0;
    for (const [rank, test] of rising.entries()) {
      floor = Math.max(floor, pValues[test] * (n - rank));
      adjusted[test] = Math.min(1, floor);
    }
  }
  if (correction === 'benjamini-hochberg') {
    let ceiling = 1;
    for (const [rank, test] of [...rising.entries()].reverse()) {
      ceiling = Math.min(ceiling, (pValues[test] * n) / (rank + 1));
      adjusted[test] = ceiling;
    }
  }
  return adjusted;
}
