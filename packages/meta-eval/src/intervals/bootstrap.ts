import { InputError, Random, sign } from '@theta/core';
import { version } from '../../package.json';
import {
  type CorrelationOptions,
  checkLabels,
  pointsFor,
  resolveMethod,
  statisticOf,
} from '../correlate.js';
import { type Sample, wholeSample } from '../levels.js';
import type { Matrix } from '../matrix.js';
import {
  inBatches,
  MATRIX_RESAMPLING,
  type MatrixResamplingOptions,
  resolveMatrixResampling,
} from '../resampling.js';
import {
  type Interval,
  type IntervalOptions,
  percentileInterval,
  resolveConfidence,
} from './interval.js';

/** A percentile interval. */
export interface BootstrapInterval extends Interval {
  /** The resamples that were left out because their coefficient is undefined. */
  readonly dropped: number;
  readonly signature: string;
}

/** A correlation's interval from resampling systems, topics or both (Deutsch et al., 2021). */
export function bootstrapInterval(
  scores: Matrix,
  judgments: Matrix,
  options: CorrelationOptions & IntervalOptions & MatrixResamplingOptions,
): BootstrapInterval {
  const method = resolveMethod(options, ['confidence', ...MATRIX_RESAMPLING]);
  const confidence = resolveConfidence(options);
  const { over, resamples, seed } = resolveMatrixResampling(options);
  const points = pointsFor([scores, judgments], method);
  checkLabels(points, method);
  const statistic = statisticOf(points, method);
  const whole = wholeSample(points);
  const random = new Random(seed);
  // A row or column without scores is no part of the data, so it is never drawn.
  const [systems, topics] = [[...new Set(points.system)], [...new Set(points.topic)]];
  if ((over === 'topics' ? topics : systems).length < 2 && (over !== 'both' || topics.length < 2)) {
    throw new InputError(`A bootstrap over ${over} needs more than one to draw from.`);
  }
  const draw = (): Sample => ({
    systems: over === 'topics' ? whole.systems : redraw(points.systems, systems, random),
    topics: over === 'systems' ? whole.topics : redraw(points.topics, topics, random),
  });
  const draws = inBatches(resamples, points.systems + points.topics, (length) =>
    statistic(Array.from({ length }, draw)),
  ).filter((value) => !Number.isNaN(value));
  if (draws.length === 0) {
    throw new InputError(`${method.coefficient} is undefined in every resample.`, {
      cure: 'It needs more summaries that differ in score and judgment.',
    });
  }
  return {
    ...percentileInterval(draws, confidence),
    dropped: resamples - draws.length,
    signature: sign('bootstrap', {
      ...method.settings,
      over,
      confidence,
      resamples,
      seed,
      version,
    }),
  };
}

/** Resamples the members with replacement, and counts how often each is drawn. */
function redraw(size: number, members: readonly number[], random: Random): Int32Array {
  const counts = new Int32Array(size);
  for (let i = 0; i < members.length; i++) counts[members[random.int(members.length)]]++;
  return counts;
}
