import { checkNames, InputError } from '@theta/core';
import {
  CORRELATION,
  type CorrelationOptions,
  pointsFor,
  rawValue,
  resolveMethod,
} from '../correlate.js';
import { type Cell, isScore, type Matrix, shapeOf } from '../matrix.js';
import { isTie } from '../ties.js';

/**
 * Every metric's correlation with every other (thesis, figs. 6.2 to 6.4), undefined where there
 * is none. By default Kendall's τ for each topic, averaged. A row may be any summary of the topic.
 */
export function agreement(
  metrics: readonly Matrix[],
  options: Partial<CorrelationOptions> = {},
): (number | undefined)[][] {
  checkNames(options, CORRELATION);
  const { level = 'summary', coefficient = 'kendall' } = options;
  const method = resolveMethod({ ...options, level, coefficient });
  shapeOf(metrics);
  return metrics.map((first) =>
    metrics.map((second) => {
      const value = rawValue(pointsFor([first, second], method), method);
      return Number.isNaN(value) ? undefined : value;
    }),
  );
}

/**
 * Blanks all summaries but those that beat a baseline under at least one metric (thesis, alg. 7).
 * `baselines[m][t]` is the baseline's score under metric m on topic t.
 */
export function topSummaries(metrics: readonly Matrix[], baselines: Matrix): Matrix[] {
  const { topics } = shapeOf(metrics);
  if (shapeOf([baselines]).topics !== topics || baselines.length !== metrics.length) {
    throw new InputError('The baselines need a row for each metric and a column for each topic.');
  }
  const beats = (score: Cell, bar: Cell, row: number, m: number, topic: number): boolean =>
    isScore(score, row, topic) && isScore(bar, m, topic) && score > bar && !isTie(score, bar);
  const isTop = (row: number, topic: number): boolean =>
    metrics.some((metric, m) => beats(metric[row][topic], baselines[m][topic], row, m, topic));
  return metrics.map((metric) =>
    metric.map((scores, row) => scores.map((score, topic) => (isTop(row, topic) ? score : null))),
  );
}
