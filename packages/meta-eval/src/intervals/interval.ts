import { checkNumber, OptionError } from '@theta/core';

/** A confidence interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** What every interval takes. */
export interface IntervalOptions {
  /** Between 0 and 1. Default 0.95. */
  readonly confidence?: number;
}

/** The confidence level, checked, with its default. */
export function resolveConfidence({ confidence = 0.95 }: IntervalOptions): number {
  if (checkNumber('confidence', confidence, { above: 0 }) < 1) return confidence;
  throw new OptionError(`confidence must be below 1, not ${confidence}.`, {
    cure: 'Write 0.95 for 95%.',
  });
}

/** The percentile interval of one or more draws, interpolated as in NumPy. */
export function percentileInterval(draws: Float64Array, confidence: number): Interval {
  const sorted = draws.toSorted();
  const quantile = (share: number): number => {
    const place = share * (sorted.length - 1);
    const below = sorted[Math.floor(place)];
    return below + (place % 1) * (sorted[Math.ceil(place)] - below);
  };
  return { low: quantile((1 - confidence) / 2), high: quantile((1 + confidence) / 2) };
}
