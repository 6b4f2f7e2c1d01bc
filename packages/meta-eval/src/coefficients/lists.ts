import { checkNames, checkNumber } from '@theta/core';
import { type Cell, completeCases } from '../matrix.js';
import { ones } from '../moments.js';
import { regressOut } from '../partial.js';
import { mergeTies } from '../ties.js';
import { decide, fitThreshold } from './accuracy.js';
import {
  type Accuracy,
  type Coefficient,
  resolveCoefficient,
  type Variants,
} from './coefficient.js';
import type { KendallVariant } from './kendall.js';
import type { NdcgVariant } from './ndcg.js';

/** Pearson's r of two lists; undefined if either is constant. Pairs with a gap are left out. */
export function pearson(x: ArrayLike<Cell>, y: ArrayLike<Cell>): number | undefined {
  return ofLists('pearson', cases(x, y));
}

/** Spearman's ρ on mid-ranks; undefined if either list is constant. */
export function spearman(x: ArrayLike<Cell>, y: ArrayLike<Cell>): number | undefined {
  return ofLists('spearman', cases(x, y));
}

/** Kendall's τ, by default τ-b, in O(n log n); undefined if either list is constant. */
export function kendall(
  x: ArrayLike<Cell>,
  y: ArrayLike<Cell>,
  options: { readonly variant?: KendallVariant } = {},
): number | undefined {
  checkNames(options, ['variant']);
  return ofLists('kendall', cases(x, y), { kendall: options.variant });
}

/**
 * How well `scores` puts the highest `gains` first (Järvelin and Kekäläinen, 2002), with gains
 * averaged over tied scores; undefined if the gains are all equal or one is negative.
 */
export function ndcg(
  scores: ArrayLike<Cell>,
  gains: ArrayLike<Cell>,
  options: { readonly variant?: NdcgVariant; readonly k?: number } = {},
): number | undefined {
  checkNames(options, ['variant', 'k']);
  return ofLists('ndcg', cases(scores, gains), { ndcg: options.variant, k: options.k });
}

/** Pearson's r of what `control` leaves unexplained in x and in y, by least squares. */
export function partialCorrelation(
  x: ArrayLike<Cell>,
  y: ArrayLike<Cell>,
  control: ArrayLike<Cell>,
): number | undefined {
  const [first, second, covariate] = cases(x, y, control);
  return ofLists('pearson', [regressOut(first, covariate), regressOut(second, covariate)]);
}

/**
 * Of the pairs that the judgments tell apart, the share that the scores put in the same order. A
 * tie in the scores counts half. Undefined if the judgments are all equal.
 */
export function pairwiseAccuracy(
  scores: ArrayLike<Cell>,
  judgments: ArrayLike<Cell>,
): number | undefined {
  return ofLists('pairwise-accuracy', cases(scores, judgments));
}

/** The area under the ROC curve; undefined unless there are two labels, of which the higher is yes. */
export function auc(scores: ArrayLike<Cell>, labels: ArrayLike<Cell>): number | undefined {
  return ofLists('auc', cases(scores, labels));
}

/**
 * The mean recall of the two classes. A score of `threshold` (default 0.5) or more counts as yes.
 */
export function balancedAccuracy(
  scores: ArrayLike<Cell>,
  labels: ArrayLike<Cell>,
  options: { readonly threshold?: number } = {},
): number | undefined {
  checkNames(options, ['threshold']);
  const threshold = checkNumber('threshold', options.threshold ?? 0.5);
  const [x, y] = cases(scores, labels);
  return ofLists('balanced-accuracy', [decide(x, threshold), y]);
}

/** The threshold with the best balanced accuracy on these labels. Evaluate it on held-out data. */
export function bestThreshold(
  scores: ArrayLike<Cell>,
  labels: ArrayLike<Cell>,
): number | undefined {
  const [x, y] = cases(scores, labels);
  return defined(fitThreshold(x, y));
}

function cases(...lists: ArrayLike<Cell>[]): Float64Array[] {
  return completeCases(lists).map((list) => mergeTies(list));
}

function ofLists(
  coefficient: Coefficient | Accuracy,
  [x, y]: readonly Float64Array[],
  variants?: Variants,
): number | undefined {
  return defined(resolveCoefficient(coefficient, variants).kernel(x, y)(ones(x.length)));
}

function defined(value: number): number | undefined {
  return Number.isNaN(value) ? undefined : value;
}
