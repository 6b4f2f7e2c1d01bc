// How metrics agree on one topic's summaries (thesis, chapter 6).
import { Random } from '@theta/core';
import {
  consistentImprovements,
  type Disagreement,
  disagreement,
  kendall,
  type Matrix,
} from '@theta/meta-eval';
import { descendingOrder, type Scores, simulate } from './copula.js';

/** Kendall's τ for each pair of metrics, in the order of `pairsOf`; null where there is none. */
export type Taus = readonly (number | null | undefined)[];

/** The agreement of metrics over all summaries, and among the best. */
export interface Agreement {
  readonly all: Taus;
  /** The indices of the top summaries. */
  readonly topSummaries: readonly number[];
  readonly top: Taus;
  readonly improvements: readonly { readonly score: number; readonly share: number }[];
}

/** The metrics' agreement, beside that of simulated metrics. */
export interface MetricComparison extends Agreement {
  /** Among the summaries that beat the baseline under some metric (Algorithm 7), and their count. */
  readonly aboveBaseline: Taus;
  readonly aboveBaselineCount: number;
  readonly disagreements: readonly (readonly Disagreement[])[];
  /**
   * The same for simulated metrics with the same overall τ, but uniform agreement across the range.
   */
  readonly controls: readonly Agreement[];
}

/** The thesis kept 102 of a topic's 1,763 summaries. */
export const TOP_SHARE = 0.06;
const CONTROLS = 5;

/** The pairs of `count` metrics: (1, 0), (2, 0), (2, 1) and so on. */
export function pairsOf(count: number): [number, number][] {
  const metrics = Array.from({ length: count }, (_, m) => m);
  return metrics.flatMap((a) => metrics.slice(0, a).map((b): [number, number] => [a, b]));
}

/**
 * Compares the metrics on one topic. The first `selecting` of them choose the top summaries, so
 * that adding a plugin changes no other figure. `baselines` has each one's score of a baseline.
 */
export function compareMetrics(input: {
  readonly scores: Scores;
  readonly baselines: readonly number[];
  readonly selecting: number;
}): MetricComparison {
  const { scores, baselines, selecting } = input;
  const own = scores.slice(0, selecting);
  const above = [...scores[0].keys()].filter((i) => own.some((row, m) => row[i] > baselines[m]));
  return {
    ...agreementOf(scores, selecting),
    aboveBaseline: tausAmong(scores, above),
    aboveBaselineCount: above.length,
    disagreements: pairsOf(scores.length).map(([a, b]) =>
      disagreement(asMatrix(scores[a]), asMatrix(scores[b])),
    ),
    controls: Array.from({ length: CONTROLS }, (_, i) =>
      agreementOf(simulate(scores, new Random(i + 1)), selecting),
    ),
  };
}

function agreementOf(scores: Scores, selecting: number): Agreement {
  const own = scores.slice(0, selecting);
  const topSummaries = topOf(own);
  const improvements = consistentImprovements(own.map(asMatrix), { samples: 150 });
  return {
    all: tausAmong(scores, [...scores[0].keys()]),
    topSummaries,
    top: tausAmong(scores, topSummaries),
    improvements: improvements.map(({ score, share }) => ({ score, share })),
  };
}

/** The union of each metric's best k summaries, for the least k that gives the thesis's share. */
function topOf(scores: Scores): number[] {
  const orders = scores.map(descendingOrder);
  const top = new Set<number>();
  for (let k = 0; top.size < TOP_SHARE * scores[0].length; k++) {
    for (const order of orders) top.add(order[k]);
  }
  return [...top];
}

function tausAmong(scores: Scores, summaries: readonly number[]): Taus {
  const rows = scores.map((row) => summaries.map((i) => row[i]));
  return pairsOf(scores.length).map(([a, b]) => kendall(rows[a], rows[b]));
}

function asMatrix(scores: readonly number[]): Matrix {
  return scores.map((score) => [score]);
}
