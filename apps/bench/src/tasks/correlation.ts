import { InputError } from '@theta/core';
import {
  bootstrapInterval,
  type CorrelationOptions,
  correlate,
  type Matrix,
  type Unit,
} from '@theta/meta-eval';
import type { Estimate } from '../results.js';

/** Scores and judgments, with a row for each system and a column for each topic. */
interface Paired {
  readonly scores: Matrix;
  readonly judgments: Matrix;
}

/**
 * A scorer's correlations with a judgment. A field is absent if there is too little data for it.
 */
export interface Correlations {
  readonly pearson?: Estimate;
  readonly spearman?: number;
  readonly kendall?: Estimate;
  readonly ndcg?: number;
  /** Kendall's τ between the systems' means. */
  readonly systemLevel?: number;
}

/** Means of each topic's coefficients. Intervals resample both systems and topics. */
export function correlation(input: Paired & { readonly intervals: boolean }): Correlations {
  const estimate = (coefficient: 'pearson' | 'kendall'): Estimate | undefined => {
    const options = { level: 'summary', coefficient } as const;
    if (input.intervals) return estimateOf(input, options);
    const value = coefficientOf(input, options);
    return value === undefined ? undefined : { value };
  };
  return {
    pearson: estimate('pearson'),
    spearman: coefficientOf(input, { level: 'summary', coefficient: 'spearman' }),
    kendall: estimate('kendall'),
    ndcg: coefficientOf(input, { level: 'summary', coefficient: 'ndcg' }),
    systemLevel: coefficientOf(input, { level: 'system', coefficient: 'kendall' }),
  };
}

/** A scorer against a judgment over all summaries at once. */
export interface PooledAgreement {
  readonly pearson?: Estimate;
  /** Only for a judgment of yes or no. */
  readonly auc?: Estimate;
}

/** For judgments that compare across topics, such as faithfulness. Intervals resample topics. */
export function pooledAgreement(input: Paired): PooledAgreement {
  const isBinary = new Set(input.judgments.flat().filter(Number.isFinite)).size === 2;
  const pooled = (coefficient: 'pearson' | 'auc'): Estimate | undefined =>
    estimateOf(input, { level: 'global', coefficient }, 'topics');
  return { pearson: pooled('pearson'), auc: isBinary ? pooled('auc') : undefined };
}

function coefficientOf(
  { scores, judgments }: Paired,
  options: CorrelationOptions,
): number | undefined {
  return ifDefined(() => correlate(scores, judgments, options).value);
}

function estimateOf(input: Paired, options: CorrelationOptions, over?: Unit): Estimate | undefined {
  const value = coefficientOf(input, options);
  if (value === undefined) return undefined;
  const interval = ifDefined(() =>
    bootstrapInterval(input.scores, input.judgments, { ...options, over }),
  );
  return { value, low: interval?.low, high: interval?.high };
}

function ifDefined<Value>(compute: () => Value): Value | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
