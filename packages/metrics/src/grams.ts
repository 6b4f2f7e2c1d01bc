import { PairVocabulary } from '@theta/text/light';
import { checkLimit } from './limits.js';
import type { Stretches } from './reading/text.js';

/** Gives a pair of ids its own id. */
type Pair = (first: number, second: number) => number;

/** Lists the grams of a text as ids, with repeats. */
export type Grams = (text: Stretches, pair: Pair) => number[];

/** The id of a gram that occurs in no reference. */
export const UNKNOWN = -1;
/** The second id of a pair that encodes a unigram. */
const ALONE = -1;

/** Runs of `n` tokens. */
export function ngrams(n: number): Grams {
  return ({ tokens, ends }, pair) => {
    checkLimit('grams', (tokens.length - n + 1) * n);
    const grams: number[] = [];
    let start = 0;
    for (const end of ends) {
      for (let i = start; i + n <= end; i++) {
        let gram = pair(tokens[i], n === 1 ? ALONE : tokens[i + 1]);
        // A prefix's id is made negative, to distinguish it from a term's.
        for (let k = 2; k < n && gram !== UNKNOWN; k++) gram = pair(~gram, tokens[i + k]);
        grams.push(gram);
      }
      start = end;
    }
    return grams;
  };
}

/** Pairs of tokens with at most `gap` between them, and the unigrams asked for. */
export function skipBigrams(gap: number, unigrams: 'none' | 'all' | 'all-but-last'): Grams {
  return ({ tokens, ends }, pair) => {
    checkLimit('grams', tokens.length * Math.min(gap + 1, tokens.length));
    const singles = { none: 0, all: tokens.length, 'all-but-last': tokens.length - 1 }[unigrams];
    const grams: number[] = [];
    let i = 0;
    for (const end of ends) {
      for (; i < end; i++) {
        if (i < singles) grams.push(pair(tokens[i], ALONE));
        for (let j = i + 1; j < end && j <= i + gap + 1; j++)
          grams.push(pair(tokens[i], tokens[j]));
      }
    }
    return grams;
  };
}

/** The references' grams, numbered and counted once for any number of candidates. */
export interface GramCounts {
  /** For each reference: each gram's count, and their sum. */
  readonly counts: readonly (readonly number[])[];
  readonly totals: readonly number[];
  /** Another text's grams, `UNKNOWN` where no reference has them. */
  find(text: Stretches): number[];
}

/** Numbers and counts the references' grams. */
export function countGrams(grams: Grams, references: readonly Stretches[]): GramCounts {
  const vocabulary = new PairVocabulary();
  const add: Pair = (first, second) => vocabulary.add(first, second);
  const find: Pair = (first, second) => vocabulary.find(first, second) ?? UNKNOWN;
  const lists = references.map((reference) => grams(reference, add));
  return {
    counts: lists.map((list) => {
      const counts = new Array<number>(vocabulary.firsts.length).fill(0);
      for (const gram of list) counts[gram]++;
      return counts;
    }),
    totals: lists.map((list) => list.length),
    find: (text) => grams(text, find),
  };
}
