import { checkChoice, InputError, sign } from '@theta/core';
import { version } from '../../package.json';
import {
  CORRELATIONS,
  type CorrelationOptions,
  observe,
  pointsFor,
  resolveMethod,
  sampleSize,
} from '../correlate.js';
import { normalCriticalValue } from '../distributions.js';
import type { Matrix } from '../matrix.js';
import { type Interval, type IntervalOptions, resolveConfidence } from './interval.js';

/**
 * A correlation's interval by Fisher's z, with Bonett and Wright's (2000) variances for the rank
 * coefficients. It assumes independent, normal scores. nDCG has none.
 */
export function fisherInterval(
  scores: Matrix,
  judgments: Matrix,
  options: CorrelationOptions & IntervalOptions,
): Interval & { readonly signature: string } {
  const method = resolveMethod(options, ['confidence']);
  const { coefficient } = method;
  checkChoice('coefficient for a Fisher interval', coefficient, CORRELATIONS);
  const confidence = resolveConfidence(options);
  const points = pointsFor([scores, judgments], method);
  const r = observe(points, method);
  const n = sampleSize(points, method);
  const lost = coefficient === 'kendall' ? 4 : 3;
  if (n <= lost) {
    throw new InputError(`A Fisher interval of ${coefficient} needs ${lost + 1} points, not ${n}.`);
  }
  const variance =
    coefficient === 'kendall' ? 0.437 : coefficient === 'spearman' ? 1 + r ** 2 / 2 : 1;
  const margin = normalCriticalValue(confidence) * Math.sqrt(variance / (n - lost));
  return {
    low: Math.tanh(Math.atanh(r) - margin),
    high: Math.tanh(Math.atanh(r) + margin),
    signature: sign('fisher', { ...method.settings, confidence, version }),
  };
}
