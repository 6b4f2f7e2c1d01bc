import { checkChoice, checkNumber } from '@theta/core';

/** What a bootstrap resamples, or a permutation swaps: whole systems, whole topics, or both. */
export type Unit = 'systems' | 'topics' | 'both';

/** What every random procedure takes. */
export interface ResamplingOptions {
  /** Default 1,000. */
  readonly resamples?: number;
  /** Default 1. */
  readonly seed?: number;
}

/** What a random procedure on a matrix takes. */
export interface MatrixResamplingOptions extends ResamplingOptions {
  /** Default `both`. */
  readonly over?: Unit;
}

/** The names of `MatrixResamplingOptions`. */
export const MATRIX_RESAMPLING = ['over', 'resamples', 'seed'] as const;

/** The options, checked, with their defaults. */
export function resolveResampling({
  resamples = 1000,
  seed = 1,
}: ResamplingOptions): Required<ResamplingOptions> {
  return {
    resamples: checkNumber('resamples', resamples, { min: 1, max: 10_000_000, integer: true }),
    seed: checkNumber('seed', seed, { integer: true }),
  };
}

/** The options, checked, with their defaults. */
export function resolveMatrixResampling({
  over = 'both',
  ...options
}: MatrixResamplingOptions): Required<MatrixResamplingOptions> {
  checkChoice('unit to resample', over, ['systems', 'topics', 'both']);
  return { over, ...resolveResampling(options) };
}

/**
 * The two-sided p-value of a statistic among its draws under the null hypothesis. The observed
 * value counts as a draw, so p is never zero (Phipson and Smyth, 2010). NaN draws are left out.
 */
export function resampledP(observed: number, draws: Float64Array): number {
  const defined = draws.filter((draw) => !Number.isNaN(draw));
  // The margin keeps a draw that equals the observed value but for rounding.
  const extreme = defined.filter((draw) => Math.abs(draw) >= Math.abs(observed) - 1e-12);
  return (extreme.length + 1) / (defined.length + 1);
}

/** Computes `count` values in batches of bounded memory, where each value needs `size` numbers. */
export function inBatches(
  count: number,
  size: number,
  make: (length: number) => Float64Array,
): Float64Array {
  const values = new Float64Array(count);
  const batch = Math.max(1, Math.min(250, Math.floor(4_000_000 / size)));
  for (let done = 0; done < count; done += batch) {
    values.set(make(Math.min(batch, count - done)), done);
  }
  return values;
}
