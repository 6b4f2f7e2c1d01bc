import { Random, sign } from '@theta/core';
import { version } from '../../package.json';
import {
  type CorrelationOptions,
  type Method,
  observe,
  pointsFor,
  resolveMethod,
  statisticOf,
} from '../correlate.js';
import { type Sample, wholeSample } from '../levels.js';
import type { Matrix } from '../matrix.js';
import { deviation, mean, unitScale } from '../moments.js';
import type { Points } from '../points.js';
import {
  inBatches,
  MATRIX_RESAMPLING,
  type MatrixResamplingOptions,
  resampledP,
  resolveMatrixResampling,
} from '../resampling.js';
import { mergeTies } from '../ties.js';
import type { ScorerTest } from './williams.js';

/**
 * A permutation test of two scorers (Deutsch et al., 2021): their standardized scores trade places
 * at random, by whole systems, whole topics, or one and then the other. It assumes no distribution.
 * Only `systems` allows for a scorer that favours some systems: use it for a claim about new ones.
 */
export function permutationTest(
  first: Matrix,
  second: Matrix,
  judgments: Matrix,
  options: CorrelationOptions & MatrixResamplingOptions,
): ScorerTest {
  const method = resolveMethod(options, MATRIX_RESAMPLING);
  const { over, resamples, seed } = resolveMatrixResampling(options);
  const points = pointsFor([first, second, judgments], method);
  const [a, b, human] = points.values;
  const r = (scores: Float64Array): number =>
    observe({ ...points, values: [scores, human] }, method);
  const difference = r(a) - r(b);

  const paired = pairedPoints(points, method);
  const statistic = statisticOf(paired, method);
  const whole = wholeSample(paired);
  const random = new Random(seed);
  const toss = (length: number, swaps: boolean): Uint8Array => {
    const coins = new Uint8Array(length);
    for (let i = 0; swaps && i < length; i++) coins[i] = random.int(2);
    return coins;
  };
  const draw = (): Sample => {
    const systems = toss(points.systems, over !== 'topics');
    const topics = toss(points.topics, over !== 'systems');
    return { systems: whole.systems, topics: whole.topics, swaps: { systems, topics } };
  };
  const draws = inBatches(resamples, points.systems + points.topics, (length) => {
    const samples = Array.from({ length }, draw);
    const values = statistic([...samples, ...samples.map(opposite)]);
    return values.slice(0, length).map((value, i) => value - values[length + i]);
  });
  return {
    difference,
    p: resampledP(difference, draws),
    signature: sign('permutation', { ...method.settings, over, resamples, seed, version }),
  };
}

/** The sample of the other scorer, which keeps the other point of each pair. */
function opposite({ systems, topics, swaps }: Sample): Sample {
  const flipped = swaps && { systems: swaps.systems.map((coin) => 1 - coin), topics: swaps.topics };
  return { systems, topics, swaps: flipped };
}

/** Every point twice, once with each scorer's score, so that a swap is a change of weights. */
function pairedPoints(points: Points, method: Method): Points {
  const [a, b, human] = points.values;
  // Yes/no decisions are already on the same scale.
  const scorers = method.coefficient === 'balanced-accuracy' ? [a, b] : [a, b].map(standardize);
  const twice = { length: 2 * human.length };
  return {
    ...points,
    system: Int32Array.from(twice, (_, i) => points.system[i >> 1]),
    topic: Int32Array.from(twice, (_, i) => points.topic[i >> 1]),
    starts: points.starts.map((start) => 2 * start),
    values: [
      mergeTies(
        Float64Array.from(twice, (_, i) => scorers[i % 2][i >> 1]),
        1,
      ),
      Float64Array.from(twice, (_, i) => human[i >> 1]),
    ],
  };
}

function standardize(values: Float64Array): Float64Array {
  const scaled = unitScale(values);
  const [centre, spread] = [mean(scaled), deviation(scaled) || 1];
  return scaled.map((value) => (value - centre) / spread);
}
