import { checkNames, checkNumber, Random } from '@theta/core';
import type { Matrix } from '../matrix.js';
import { sharedPoints } from '../points.js';
import { meanNormalizedScores } from './normalize.js';

/** What `consistentImprovements` takes. The defaults are the thesis's. */
export interface ImprovementOptions {
  /** Summaries with fewer improvements are left out, as their share says little. Default 21. */
  readonly minimum?: number;
  /** At most this many summaries are returned, drawn at random. Default 5,000. */
  readonly samples?: number;
  /** Default 1. */
  readonly seed?: number;
}

/** How far the metrics agree on which summaries are better than a given one. */
export interface Improvements {
  /** The summary's place in the matrices. */
  readonly row: number;
  readonly column: number;
  /** Its mean over the metrics, where a topic's worst summary has 0 and its best 1. */
  readonly score: number;
  /** The summaries of its topic that are better under some metric: the thesis's N. */
  readonly improvements: number;
  /** The share of them that are better under every metric: F / N. */
  readonly share: number;
}

/** The share of improvements on which all metrics agree (thesis, fig. 6.6), by rising score. */
export function consistentImprovements(
  metrics: readonly Matrix[],
  options: ImprovementOptions = {},
): Improvements[] {
  checkNames(options, ['minimum', 'samples', 'seed']);
  const { minimum = 21, samples = 5000, seed } = options;
  checkNumber('minimum', minimum, { min: 1, integer: true });
  checkNumber('samples', samples, { min: 1, integer: true });
  const points = sharedPoints(metrics);
  const scores = meanNormalizedScores(points);
  const found: Improvements[] = [];
  for (const point of new Random(seed).shuffle(Int32Array.from(scores.keys()))) {
    const column = points.topic[point];
    let [some, all] = [0, 0];
    for (let other = points.starts[column]; other < points.starts[column + 1]; other++) {
      let votes = 0;
      for (const metric of points.values) if (metric[other] > metric[point]) votes++;
      if (votes > 0) some++;
      if (votes === metrics.length) all++;
    }
    if (some < minimum) continue;
    const row = points.system[point];
    found.push({ row, column, score: scores[point], improvements: some, share: all / some });
    if (found.length === samples) break;
  }
  return found.sort((a, b) => a.score - b.score);
}
