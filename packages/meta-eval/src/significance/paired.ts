import { Random } from '@theta/core';
import { Ranking } from '../coefficients/ranking.js';
import { normalTails, studentTails } from '../distributions.js';
import { intoBuckets } from '../intervals/mean.js';
import { deviation, mean, ones, unitScale } from '../moments.js';
import { type ResamplingOptions, resampledP } from '../resampling.js';

// Two-sided tests of whether paired differences, at least two, centre on zero.

/** Student's paired t-test. */
export function pairedT(differences: Float64Array): number {
  return studentTails(tStatistic(unitScale(differences)), differences.length - 1);
}

/**
 * Wilcoxon's signed-rank test by the normal approximation: zeros are dropped, the variance allows
 * for ties, and there is no continuity correction.
 */
export function wilcoxon(differences: Float64Array): number {
  const changes = differences.filter((difference) => difference !== 0);
  if (changes.length === 0) return 1;
  const ranks = new Ranking(changes.map(Math.abs)).midRanks(ones(changes.length), changes.slice());
  // Each sign is a fair coin, so the signed sum's variance is the sum of the squared ranks.
  const signed = ranks.reduce((sum, rank, i) => sum + Math.sign(changes[i]) * rank, 0);
  const variance = ranks.reduce((sum, rank) => sum + rank ** 2, 0);
  return normalTails(signed / Math.sqrt(variance));
}

/**
 * The paired bootstrap, studentized (Efron and Tibshirani, 1993, §16.4): resampling the bare mean
 * rejects too often when topics are few.
 */
export function pairedBootstrap(
  differences: Float64Array,
  { resamples, seed }: Required<ResamplingOptions>,
): number {
  const random = new Random(seed);
  const buckets = intoBuckets(unitScale(differences), random);
  const centre = mean(buckets);
  if (centre !== 0 && deviation(buckets) === 0) {
    // All differences are equal, so there is nothing to resample: use the sign test.
    return Math.max(2 ** (1 - differences.length), 1 / (resamples + 1));
  }
  const resample = new Float64Array(buckets.length);
  const draws = Float64Array.from({ length: resamples }, () => {
    for (let i = 0; i < buckets.length; i++)
      resample[i] = buckets[random.int(buckets.length)] - centre;
    return tStatistic(resample);
  });
  return resampledP(tStatistic(buckets), draws);
}

function tStatistic(values: Float64Array): number {
  const centre = mean(values);
  return centre === 0 ? 0 : (centre * Math.sqrt(values.length)) / deviation(values);
}
