import type { PreparedTopic } from '@theta/core';
import { sum } from '../numbers.js';
import { earnedBy, type WeightedTerms } from './coverage.js';

const DEFAULT_WORDS = 100;
/** A typical sentence of a summary, in words, and a typical word with its space, in characters. */
export const SENTENCE_WORDS = 22;
const WORD_CHARS = 6;

/** About how many words the topic's summary has. `lengths` are the sentences' words. */
export function budgetInWords({ budget = {} }: PreparedTopic, lengths: readonly number[]): number {
  const { words, sentences, chars, ratio } = budget;
  if (sentences !== undefined) return SENTENCE_WORDS * sentences;
  if (chars !== undefined) return chars / WORD_CHARS;
  return ratio === undefined ? (words ?? DEFAULT_WORDS) : ratio * sum(lengths);
}

/** What a word of a good summary earns: of the densest sentences that fill the budget. */
export function densityOf(
  kinds: readonly WeightedTerms[],
  worth: Float64Array,
  lengths: readonly number[],
  budget: number,
): number {
  const density = worth.map((own, item) => own / (lengths[item] + 2));
  const counts = kinds.map(({ terms }) => new Int32Array(terms.size));
  let [earned, words] = [0, 0];
  for (const item of [...worth.keys()].sort((a, b) => density[b] - density[a])) {
    if (words >= budget) break;
    words += lengths[item];
    kinds.forEach((kind, n) => {
      for (const id of kind.terms.sentences[item]) {
        const count = counts[n][id]++;
        earned += earnedBy(kind, id, count + 1) - earnedBy(kind, id, count);
      }
    });
  }
  return earned / (words || 1);
}
