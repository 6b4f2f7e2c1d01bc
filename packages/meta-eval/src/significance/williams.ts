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
import { studentTails } from '../distributions.js';
import type { Matrix } from '../matrix.js';

/** Whether two scorers agree equally well with the same judgments. */
export interface ScorerTest {
  /** The first's coefficient minus the second's, on the cells that all three matrices hold. */
  readonly difference: number;
  /** Two-sided. */
  readonly p: number;
  readonly signature: string;
}

/**
 * Williams' (1959) test of two correlations that share the judgments. It is made for Pearson's r
 * of independent points, as at system level; at summary level it seldom finds a real difference.
 */
export function williamsTest(
  first: Matrix,
  second: Matrix,
  judgments: Matrix,
  options: CorrelationOptions,
): ScorerTest {
  const method = resolveMethod(options);
  checkChoice("coefficient for Williams' test", method.coefficient, CORRELATIONS);
  const points = pointsFor([first, second, judgments], method);
  const n = sampleSize(points, method);
  if (n < 4) throw new InputError(`Williams' test needs 4 points, not ${n}.`);

  const [a, b, human] = points.values;
  const r = (...values: Float64Array[]): number => observe({ ...points, values }, method);
  const [r1, r2, between] = [r(a, human), r(b, human), r(a, b)];
  const difference = r1 - r2;
  const signature = sign('williams', { ...method.settings, version });
  if (Math.abs(difference) < 1e-12) return { difference, p: 1, signature };

  const determinant = 1 - r1 ** 2 - r2 ** 2 - between ** 2 + 2 * r1 * r2 * between;
  const spread = (2 * determinant * (n - 1)) / (n - 3) + ((r1 + r2) / 2) ** 2 * (1 - between) ** 3;
  if (spread < 1e-14) {
    throw new InputError(
      "Williams' test is undefined: one list of scores follows from the others.",
      {
        cure: 'Use the permutation test.',
      },
    );
  }
  const t = difference * Math.sqrt(((n - 1) * (1 + between)) / spread);
  return { difference, p: studentTails(t, n - 3), signature };
}
