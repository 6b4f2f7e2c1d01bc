import type { Terms } from '@theta/text/light';
import { greatest } from '../numbers.js';
import type { WeightedTerms } from './coverage.js';
import type { Prediction } from './model.js';
import type { Ngrams } from './ngrams.js';

/** A recurring n-gram that weighs less than this, beside the best bigram, would only slow the search. */
const NEGLIGIBLE = 0.002;
/** Below this share, next to no reference holds an n-gram twice. */
const RECURS_FROM = 0.2;

/** What covering each word and each bigram is worth. */
export function weighNgrams(
  ngrams: Ngrams,
  shares: Prediction,
  wordWeight: number,
): WeightedTerms[] {
  const least = NEGLIGIBLE * greatest(shares.bigrams);
  return [
    weigh(ngrams.words, shares.words, wordWeight, least),
    weigh(ngrams.bigrams, shares.bigrams, 1, least),
  ];
}

function weigh(terms: Terms, shares: Float64Array, scale: number, least: number): WeightedTerms {
  const [weights, again] = [new Float64Array(terms.size), new Float64Array(terms.size)];
  const caps = new Int32Array(terms.size);
  for (let id = 0; id < terms.size; id++) {
    const share = shares[id];
    const recurs = terms.counts[id] > 1;
    if (recurs && scale * share < least) continue;
    weights[id] = scale * share;
    if (!recurs || share < RECURS_FROM) continue;
    // Where a share p of references hold an n-gram, about p³ hold it again, and −ln(1 − p) times in all.
    again[id] = scale * share ** 3;
    caps[id] = Math.max(2, Math.round(-Math.log(1.0001 - share)));
  }
  return { terms, weights, again, caps };
}
