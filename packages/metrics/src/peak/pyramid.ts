import type { ContentUnit } from '@theta/core';
import { checkLimit } from '../limits.js';
import { Matching, type Row, rowOf } from './matching.js';
import { type PeakSettings, sentencesOf } from './settings.js';

/**
 * Builds a pyramid one reference at a time. Its propositions are matched with the units so far:
 * each match adds one to a unit's weight, and each proposition left over is a new unit.
 */
export function pyramidOf(
  references: readonly string[],
  language: string,
  { threshold, extractor, compareWith, truncate }: PeakSettings,
): ContentUnit[] {
  const labels: string[] = [];
  const weights: number[] = [];
  for (const reference of references) {
    const compare = compareWith(labels, language);
    const matching = new Matching(labels.length);
    const unmatched = new Map<Row, string>();
    for (const sentence of sentencesOf(truncate(reference), language)) {
      const propositions = extractor(sentence);
      checkLimit('units', unmatched.size + propositions.length);
      compare(propositions, sentence).forEach((similarities, i) => {
        const row = rowOf(similarities.map((degree) => (degree >= threshold ? degree : 0)));
        unmatched.set(row, propositions[i]);
        matching.add(row);
      });
    }
    matching.owners.forEach((row, unit) => {
      if (row && unmatched.delete(row)) weights[unit]++;
    });
    for (const label of new Set(unmatched.values())) {
      labels.push(label);
      weights.push(1);
    }
    checkLimit('units', labels.length);
  }
  return labels.map((label, unit) => ({ id: String(unit + 1), label, weight: weights[unit] }));
}
