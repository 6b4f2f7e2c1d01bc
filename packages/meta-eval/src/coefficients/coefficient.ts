import { checkChoice, checkNumber, type Settings } from '@theta/core';
import { aucKernel, pairwiseAccuracyKernel } from './accuracy.js';
import { type KendallVariant, kendallKernel } from './kendall.js';
import type { Kernel } from './kernel.js';
import { type NdcgVariant, ndcgKernel } from './ndcg.js';
import { pearsonKernel } from './pearson.js';
import { spearmanKernel } from './spearman.js';

/** The measures of agreement, in the order that reports show them. */
export const coefficients = ['pearson', 'spearman', 'kendall', 'ndcg'] as const;

/** A measure of agreement. */
export type Coefficient = (typeof coefficients)[number];

/** The further measures, for which 0.5 is chance. The last two need yes/no judgments. */
export const accuracies = ['pairwise-accuracy', 'auc', 'balanced-accuracy'] as const;

/** A measure of agreement that reports show when asked. */
export type Accuracy = (typeof accuracies)[number];

/** The forms of the coefficients that have several. */
export interface Variants {
  /** Default `b`. */
  readonly kendall?: KendallVariant;
  /** Default `standard`. */
  readonly ndcg?: NdcgVariant;
  /** nDCG counts only the first k ranks. Default: as the variant says. */
  readonly k?: number;
  /**
   * For balanced accuracy, the lowest score that counts as yes. Default: cross-validated over
   * topics.
   */
  readonly threshold?: number;
}

/** A coefficient's kernel, with the settings that name it in a signature. */
export function resolveCoefficient(
  coefficient: Coefficient | Accuracy,
  { kendall = 'b', ndcg = 'standard', k, threshold }: Variants = {},
): { kernel: Kernel; settings: Settings } {
  checkChoice('Kendall variant', kendall, ['a', 'b', 'c']);
  checkChoice('nDCG variant', ndcg, ['standard', 'acl-2017']);
  if (k !== undefined) checkNumber('k', k, { min: 1, integer: true });
  if (threshold !== undefined) checkNumber('threshold', threshold);
  switch (checkChoice('coefficient', coefficient, [...coefficients, ...accuracies])) {
    case 'pearson':
      return { kernel: pearsonKernel, settings: {} };
    case 'spearman':
      return { kernel: spearmanKernel, settings: {} };
    case 'kendall':
      return { kernel: (x, y) => kendallKernel(x, y, kendall), settings: { kendall } };
    case 'ndcg':
      return { kernel: (x, y) => ndcgKernel(x, y, ndcg, k), settings: { ndcg, k } };
    case 'pairwise-accuracy':
      return { kernel: pairwiseAccuracyKernel, settings: {} };
    case 'auc':
      return { kernel: aucKernel, settings: {} };
    case 'balanced-accuracy':
      // The scores reach the kernel as decisions, whose AUC is their balanced accuracy.
      return { kernel: aucKernel, settings: { threshold: threshold ?? 'cross-validated' } };
  }
}
