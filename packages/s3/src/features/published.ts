import type { Scorer } from '@theta/core';
import { jsEval, rougeN, rougeWe } from '@theta/metrics';
import { vectors } from '@theta/vectors-en';

/**
 * The six features of the released S3. As there, only ROUGE-WE reads unstemmed words, and only
 * JS-Eval-1 drops stop words. The released JS-Eval-2 drops pairs of two stop words; this keeps them.
 */
export function publishedFeatures(): Scorer[] {
  const recall = { measure: 'recall', removeStopwords: false } as const;
  return [
    ...[1, 2].map((n) => rougeN(n, { ...recall, stem: true })),
    ...[1, 2].map((n) => rougeWe(n, { ...recall, stem: false, vectors })),
    ...[1, 2].map((n) => jsEval(n, { stem: true, removeStopwords: n === 1 })),
  ];
}
