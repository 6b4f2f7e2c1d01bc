import type { MetricOptions } from '../options.js';

/** ROUGE's three values, each from 0 to 1. */
export interface RougeScore {
  readonly recall: number;
  readonly precision: number;
  readonly f: number;
}

/** What a candidate shares with one reference, and how much each of them holds. */
export interface Overlap {
  readonly hits: number;
  readonly reference: number;
  readonly candidate: number;
  /** The value that ranks references, if it is not recall, precision or F. */
  readonly merit?: number;
}

/** The name of one of ROUGE's values. */
export type Measure = keyof RougeScore;

/** One value of an overlap; 0 where there is nothing to count. */
export function ratio(
  measure: Measure,
  hits: number,
  reference: number,
  candidate: number,
): number {
  if (hits === 0) return 0;
  if (measure === 'f') return (2 * hits) / (reference + candidate);
  return hits / (measure === 'recall' ? reference : candidate);
}

/**
 * What references are ranked by. F is worked out from the other two values as rouge-score does it,
 * since its rounding decides between references that tie.
 */
export function meritOf(by: Measure, hits: number, reference: number, candidate: number): number {
  if (by !== 'f' || hits === 0) return ratio(by, hits, reference, candidate);
  const precision = hits / candidate;
  const recall = hits / reference;
  return (2 * precision * recall) / (precision + recall);
}

/** The value that picks the best reference, or nothing when the references are pooled. */
export function bestBy({ compat, multiRef, measure = 'f' }: MetricOptions): Measure | undefined {
  if (compat === 'rouge-score') return 'f';
  if (multiRef !== 'best') return undefined;
  return compat ? 'recall' : measure;
}

/** Sums the overlaps, or takes the best: the first on a tie. */
export function combine(overlaps: readonly Overlap[], by: Measure | undefined): Overlap {
  return overlaps.reduce((a, b) => {
    if (by) return rank(b, by) > rank(a, by) ? b : a;
    return {
      hits: a.hits + b.hits,
      reference: a.reference + b.reference,
      candidate: a.candidate + b.candidate,
    };
  });
}

function rank({ hits, reference, candidate, merit }: Overlap, by: Measure): number {
  return merit ?? meritOf(by, hits, reference, candidate);
}

/** An overlap's values. ROUGE-W's counts are raised to the power `weight`, which is undone here. */
export function scoreOf({ hits, reference, candidate }: Overlap, weight = 1): RougeScore {
  let recall = ratio('recall', hits, reference, candidate);
  let precision = ratio('precision', hits, reference, candidate);
  if (weight === 1) return { recall, precision, f: ratio('f', hits, reference, candidate) };
  recall **= 1 / weight;
  precision **= 1 / weight;
  return {
    recall,
    precision,
    f: recall === 0 ? 0 : (2 * recall * precision) / (recall + precision),
  };
}
