import {
  type BoundScorer,
  checkNumber,
  OptionError,
  type Scorer,
  type Summary,
  sumObjective,
} from '@theta/core';
import { defineScorer } from '../define.js';
import { sum } from '../numbers.js';
import { composite } from './composite.js';

/** A scorer and what it counts for in a sum. */
export interface WeightedScorer {
  readonly scorer: Scorer;
  /** Default 1. */
  readonly weight?: number;
}

/**
 * A weighted sum of scorers. It needs and uses all that they do, and keeps the structure and the
 * submodularity that they all have. The parts' scales differ, and are not evened out.
 */
export function weightedSum(
  terms: readonly WeightedScorer[],
  { name = 'weighted-sum' }: { readonly name?: string } = {},
): Scorer {
  if (terms.length === 0 || terms.some(({ scorer }) => typeof scorer?.bind !== 'function')) {
    throw new OptionError('weightedSum takes a list of one or more { scorer, weight }.');
  }
  const parts = terms
    .map(({ scorer, weight = 1 }) => ({ scorer, weight: checkNumber('weight', weight) }))
    .filter(({ weight }) => weight !== 0);
  const scorers = parts.map(({ scorer }) => scorer);
  return defineScorer(name, {
    settings: {
      of: parts
        .map(({ scorer, weight }) => `${weight}*${scorer.signature ?? scorer.name}`)
        .join(' + '),
    },
    ...composite(scorers, (scores) => sum(scores.map((score, i) => parts[i].weight * score))),
    stopsEarly: scorers.every(({ stopsEarly }) => stopsEarly),
    bind: (topic) =>
      sumOfBound(parts.map(({ scorer, weight }) => ({ objective: scorer.bind(topic), weight }))),
  });
}

/** Core's `sumObjective`, for objectives that also score text. */
export function sumOfBound(
  parts: readonly { readonly objective: BoundScorer; readonly weight: number }[],
): BoundScorer {
  return {
    ...sumObjective(parts),
    score: (text: string, summary?: Summary) =>
      sum(parts.map(({ objective, weight }) => weight * objective.score(text, summary))),
  };
}
