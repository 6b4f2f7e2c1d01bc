import { checkChoice, checkNames, checkNumber, OptionError } from '@theta/core';
import {
  type Accuracy,
  accuracies,
  type Coefficient,
  type Variants,
} from './coefficients/coefficient.js';
import { CORRELATION, CORRELATIONS, type CorrelationOptions, resolveMethod } from './correlate.js';
import { type IntervalOptions, resolveConfidence } from './intervals/interval.js';
import type { Level } from './levels.js';
import { checkList } from './matrix.js';
import {
  MATRIX_RESAMPLING,
  type MatrixResamplingOptions,
  resolveMatrixResampling,
} from './resampling.js';
import { type Correction, resolveCorrection } from './significance/correction.js';

/** What `compareScorers` takes. */
export interface CompareScorersOptions<Deciding extends Coefficient | Accuracy = Coefficient>
  extends Variants,
    IntervalOptions,
    MatrixResamplingOptions {
  readonly level: Level;
  /** The coefficient that decides which scorer is best. Default `kendall`. */
  readonly coefficient?: Deciding;
  /** The accuracies to estimate beside the four coefficients. `coefficient` is always estimated. */
  readonly accuracies?: readonly Accuracy[];
  /** Makes the three correlations partial, as in `correlate`. The other measures then have no value. */
  readonly control?: CorrelationOptions['control'];
  /** Default `bootstrap`. */
  readonly interval?: 'bootstrap' | 'fisher' | 'none';
  /** How each scorer is tested against the best. Default `permutation`. */
  readonly test?: 'permutation' | 'williams' | 'none';
  /** Default `holm`. */
  readonly correction?: Correction;
  /** The significance level. Default 0.05. */
  readonly alpha?: number;
  /** Called after each estimate and each test. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The options of `compareScorers` with their defaults filled in. */
export type CompareScorersSettings<Deciding extends Coefficient | Accuracy = Coefficient> =
  Required<
    Omit<
      CompareScorersOptions<Deciding>,
      'k' | 'threshold' | 'accuracies' | 'control' | 'onProgress'
    >
  > &
    Pick<CompareScorersOptions, 'k' | 'threshold' | 'accuracies'> & {
      readonly control?: 'system' | 'covariate';
    };

/** The options, checked, with their defaults. */
export function resolveSettings<Deciding extends Coefficient | Accuracy>(
  options: CompareScorersOptions<Deciding>,
): CompareScorersSettings<Deciding> {
  const own = ['interval', 'confidence', 'test', 'correction', 'alpha', 'accuracies', 'onProgress'];
  checkNames(options, [...CORRELATION, ...own, ...MATRIX_RESAMPLING]);
  const {
    level,
    coefficient = 'kendall' as Deciding,
    kendall = 'b',
    ndcg = 'standard',
    k,
    threshold,
    control,
  } = options;
  const { interval = 'bootstrap', test = 'permutation', alpha = 0.05 } = options;
  resolveMethod({ level, coefficient, kendall, ndcg, k, threshold, control });
  checkList(options.accuracies ?? [], 'accuracies');
  const asked = [
    coefficient,
    ...(options.accuracies ?? []).map((name) => checkChoice('accuracy', name, accuracies)),
  ];
  const wanted = accuracies.filter((name) => asked.includes(name));
  if (test === 'williams' && !CORRELATIONS.includes(coefficient)) {
    throw new OptionError(
      `Williams' test compares correlations, and ${coefficient === 'ndcg' ? 'nDCG' : coefficient} is not one.`,
      {
        cure: 'Use the permutation test.',
      },
    );
  }
  return {
    level,
    kendall,
    ndcg,
    k,
    threshold,
    accuracies: wanted.length > 0 ? wanted : undefined,
    control: control && (control === 'system' ? control : 'covariate'),
    interval: checkChoice('interval', interval, ['bootstrap', 'fisher', 'none']),
    confidence: resolveConfidence(options),
    test: checkChoice('test', test, ['permutation', 'williams', 'none']),
    coefficient,
    correction: resolveCorrection(options.correction),
    alpha: checkNumber('alpha', alpha, { above: 0, max: 1 }),
    ...resolveMatrixResampling(options),
  };
}
