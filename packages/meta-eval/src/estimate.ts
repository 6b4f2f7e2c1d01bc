import {
  CORRELATIONS,
  type CorrelationOptions,
  countTopics,
  observe,
  pointsFor,
  resolveMethod,
} from './correlate.js';
import { bootstrapInterval } from './intervals/bootstrap.js';
import { fisherInterval } from './intervals/fisher.js';
import type { Interval, IntervalOptions } from './intervals/interval.js';
import type { Matrix } from './matrix.js';
import type { MatrixResamplingOptions } from './resampling.js';

/** One coefficient of one scorer. A field is absent if there is too little data for it. */
export interface Estimate {
  readonly value?: number;
  readonly interval?: Interval;
  readonly topics: number;
  readonly skipped: number;
}

interface EstimateSettings extends IntervalOptions, MatrixResamplingOptions {
  readonly interval: 'bootstrap' | 'fisher' | 'none';
}

/** A coefficient with its interval. `attempt` wraps each step that can fail on too little data. */
export function estimate(
  scores: Matrix,
  judgments: Matrix,
  options: CorrelationOptions,
  { interval: kind, confidence, over, resamples, seed }: EstimateSettings,
  attempt: <Result>(compute: () => Result) => Result | undefined,
): Estimate {
  const isCorrelation = CORRELATIONS.includes(options.coefficient);
  if (options.control && !isCorrelation) return { topics: 0, skipped: judgments[0]?.length ?? 0 };
  const method = resolveMethod(options);
  const points = pointsFor([scores, judgments], method);
  const value = attempt(() => observe(points, method));
  const around = {
    bootstrap: () =>
      bootstrapInterval(scores, judgments, { ...options, confidence, over, resamples, seed }),
    fisher: () =>
      isCorrelation ? fisherInterval(scores, judgments, { ...options, confidence }) : undefined,
    none: () => undefined,
  }[value === undefined ? 'none' : kind];
  const found = attempt<Interval | undefined>(around);
  const interval = found && { low: found.low, high: found.high };
  return { value, interval, ...countTopics(points, method) };
}
