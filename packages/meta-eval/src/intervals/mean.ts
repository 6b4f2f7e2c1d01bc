import { checkNames, InputError, Random, sign } from '@theta/core';
import { version } from '../../package.json';
import { type Cell, completeCases } from '../matrix.js';
import { mean } from '../moments.js';
import { type ResamplingOptions, resolveResampling } from '../resampling.js';
import {
  type Interval,
  type IntervalOptions,
  percentileInterval,
  resolveConfidence,
} from './interval.js';

/** A mean with its confidence interval. */
export interface MeanEstimate {
  /** The sample mean, not the mean of the resamples. */
  readonly mean: number;
  /** Absent for a single value. */
  readonly interval?: Interval;
  /** The gaps that were left out. */
  readonly skipped: number;
  readonly signature: string;
}

const MAX_BUCKETS = 5000;

/**
 * The mean of at least one value, with a seeded percentile interval. More than 5,000 values are
 * first dealt at random into 5,000 buckets, and those are resampled: time and memory stop growing,
 * and the interval's width moves by about 1%.
 */
export function bootstrapMean(
  scores: ArrayLike<Cell>,
  options: IntervalOptions & ResamplingOptions = {},
): MeanEstimate {
  const settings = resolveMeanOptions(options);
  const [values] = completeCases([scores]);
  if (values.length === 0) throw new InputError('A mean needs at least one value.');
  return {
    mean: finiteMean(values),
    interval: values.length > 1 ? meanInterval(values, settings) : undefined,
    skipped: scores.length - values.length,
    signature: sign('bootstrap-mean', { ...settings, version }),
  };
}

/** The options of a mean's interval, checked, with their defaults. */
export function resolveMeanOptions(
  options: IntervalOptions & ResamplingOptions,
): Required<IntervalOptions & ResamplingOptions> {
  checkNames(options, ['confidence', 'resamples', 'seed']);
  return { confidence: resolveConfidence(options), ...resolveResampling(options) };
}

/** The mean of at least one value; an error if their sum overflows. */
export function finiteMean(values: Float64Array): number {
  const centre = mean(values);
  if (Number.isFinite(centre)) return centre;
  throw new InputError('The scores are too large to add up.', { cure: 'Scale them down.' });
}

/** The interval of `bootstrapMean`, for checked values and options. */
export function meanInterval(
  values: Float64Array,
  { confidence, resamples, seed }: Required<IntervalOptions & ResamplingOptions>,
): Interval {
  const random = new Random(seed);
  const buckets = intoBuckets(values, random);
  const { length } = buckets;
  const means = new Float64Array(resamples);
  for (let r = 0; r < resamples; r++) {
    // Summed as distances from one value, so that equal values give exactly that value.
    let sum = 0;
    for (let i = 0; i < length; i++) sum += buckets[random.int(length)] - buckets[0];
    means[r] = buckets[0] + sum / length;
  }
  return percentileInterval(means, confidence);
}

/**
 * The values if they are few; else buckets with the same mean and the same variance of the mean.
 */
export function intoBuckets(values: Float64Array, random: Random): Float64Array {
  if (values.length <= MAX_BUCKETS) return values;
  const centre = mean(values);
  const buckets = new Float64Array(MAX_BUCKETS);
  for (let i = 0; i < values.length; i++) buckets[random.int(MAX_BUCKETS)] += values[i] - centre;
  return buckets.map((sum) => centre + (sum * MAX_BUCKETS) / values.length);
}
