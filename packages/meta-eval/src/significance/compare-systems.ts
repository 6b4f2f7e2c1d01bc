import { InputError, sign } from '@theta/core';
import { version } from '../../package.json';
import type { Interval, IntervalOptions } from '../intervals/interval.js';
import { finiteMean, meanInterval, resolveMeanOptions } from '../intervals/mean.js';
import { type Cell, completeCases } from '../matrix.js';
import type { ResamplingOptions } from '../resampling.js';
import { differencesOf } from '../ties.js';
import { pairedBootstrap, pairedT, wilcoxon } from './paired.js';

/** Two systems, topic by topic. */
export interface SystemComparison {
  /** The topics on which both have a score. */
  readonly topics: number;
  readonly skipped: number;
  /** The first's and the second's mean over those topics. */
  readonly means: readonly [number, number];
  /** The first's mean minus the second's. */
  readonly difference: number;
  /** The difference's percentile bootstrap interval. */
  readonly interval: Interval;
  /** Two-sided p-values: paired t, Wilcoxon's signed ranks, and the studentized paired bootstrap. */
  readonly p: { readonly t: number; readonly wilcoxon: number; readonly bootstrap: number };
  /** The topics on which the first scores higher. */
  readonly wins: number;
  readonly ties: number;
  readonly losses: number;
  readonly signature: string;
}

/** Paired tests between two systems. Takes their scores by topic: two rows of a matrix. */
export function compareSystems(
  first: ArrayLike<Cell>,
  second: ArrayLike<Cell>,
  options: IntervalOptions & ResamplingOptions = {},
): SystemComparison {
  const settings = resolveMeanOptions(options);
  const [a, b] = completeCases([first, second]);
  if (a.length < 2) {
    throw new InputError(`A comparison needs 2 topics with both systems' scores, not ${a.length}.`);
  }
  const differences = differencesOf(a, b);
  const count = (side: number): number => differences.filter((d) => Math.sign(d) === side).length;
  return {
    topics: a.length,
    skipped: first.length - a.length,
    means: [finiteMean(a), finiteMean(b)],
    difference: finiteMean(differences),
    interval: meanInterval(differences, settings),
    p: {
      t: pairedT(differences),
      wilcoxon: wilcoxon(differences),
      bootstrap: pairedBootstrap(differences, settings),
    },
    wins: count(1),
    ties: count(0),
    losses: count(-1),
    signature: sign('compare', { ...settings, version }),
  };
}
