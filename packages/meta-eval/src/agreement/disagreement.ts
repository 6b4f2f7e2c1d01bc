import { checkNames, checkNumber } from '@theta/core';
import type { Matrix } from '../matrix.js';
import { sharedPoints } from '../points.js';
import { meanNormalizedScores } from './normalize.js';

/** How often two metrics disagree on the pairs of summaries at or above a score threshold. */
export interface Disagreement {
  /** The minimum mean score of a pair, where a topic's worst summary has 0 and its best 1. */
  readonly threshold: number;
  /** The number of same-topic pairs that reach the threshold and that neither metric ties. */
  readonly pairs: number;
  /** The share of them that the metrics put in opposite orders; 0.5 is chance. */
  readonly share: number;
}

/**
 * Two metrics' disagreement as the scores rise (thesis, fig. 6.5), at `steps` even thresholds
 * (default 10); those that no pair reaches are left out. Quadratic in a topic's summaries.
 */
export function disagreement(
  first: Matrix,
  second: Matrix,
  options: { readonly steps?: number } = {},
): Disagreement[] {
  checkNames(options, ['steps']);
  const { steps = 10 } = options;
  checkNumber('steps', steps, { min: 1, max: 10_000, integer: true });
  const points = sharedPoints([first, second]);
  const [x, y] = points.values;
  const heights = meanNormalizedScores(points);
  const [pairs, opposed] = [new Float64Array(steps), new Float64Array(steps)];
  for (let i = 0; i < x.length; i++) {
    for (let j = points.starts[points.topic[i]]; j < i; j++) {
      if (x[i] === x[j] || y[i] === y[j]) continue;
      const step = Math.min(steps - 1, Math.floor(((heights[i] + heights[j]) / 2) * steps));
      pairs[step]++;
      if (x[i] > x[j] !== y[i] > y[j]) opposed[step]++;
    }
  }
  for (let step = steps - 2; step >= 0; step--) {
    pairs[step] += pairs[step + 1];
    opposed[step] += opposed[step + 1];
  }
  return [...pairs]
    .filter((count) => count > 0)
    .map((count, step) => ({
      threshold: step / steps,
      pairs: count,
      share: opposed[step] / count,
    }));
}
