import { isTie } from '../ties.js';
import { pairCounter } from './kendall.js';
import type { Weighted } from './kernel.js';
import { Ranking } from './ranking.js';

/**
 * Of the pairs that the judgments tell apart, the share that the scores put in the same order. A
 * tie in the scores counts half, so this is (Somers' D + 1) / 2.
 */
export function pairwiseAccuracyKernel(scores: Float64Array, judgments: Float64Array): Weighted {
  const count = pairCounter(scores, judgments);
  return (weights) => {
    const { surplus, untiedY } = count(weights);
    return (surplus / untiedY + 1) / 2;
  };
}

/** The area under the ROC curve: the pairwise accuracy of yes/no labels. The higher label is yes. */
export function aucKernel(scores: Float64Array, labels: Float64Array): Weighted {
  return isBinary(labels) ? pairwiseAccuracyKernel(scores, labels) : () => Number.NaN;
}

/** Whether there are exactly two different labels. */
export function isBinary(labels: Float64Array): boolean {
  return new Set(labels).size === 2;
}

/** 1 for each score at or above the threshold, else 0. Their AUC is the balanced accuracy. */
export function decide(scores: Float64Array, threshold: number): Float64Array {
  return scores.map((score) => Number(score > threshold || isTie(score, threshold)));
}

/** The lowest threshold with the best balanced accuracy, halfway between two scores; else NaN. */
export function fitThreshold(scores: Float64Array, labels: Float64Array): number {
  if (!isBinary(labels)) return Number.NaN;
  const yes = labels.reduce((most, label) => Math.max(most, label));
  const positives = labels.filter((label) => label === yes).length;
  const { order, group } = new Ranking(scores);
  let [threshold, best, gain] = [scores[order[0]], 0, 0];
  for (let i = 0; i + 1 < order.length; i++) {
    // Classifying this point as "no" gains specificity or loses recall (scaled to integers).
    gain += labels[order[i]] === yes ? positives - labels.length : positives;
    if (gain <= best || group[order[i]] === group[order[i + 1]]) continue;
    best = gain;
    threshold = scores[order[i]] / 2 + scores[order[i + 1]] / 2;
  }
  return threshold;
}
