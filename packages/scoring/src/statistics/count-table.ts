import { getLanguage, tokenize } from '@theta/text/light';

/** How often an English corpus holds each stem. */
export interface CountTable {
  /** The size of the corpus, in words. */
  readonly words: number;
  /** What stands for the count of a stem that is not listed. */
  readonly unlisted: number;
  readonly counts: ReadonlyMap<string, number>;
}

/** Counts are rounded to this many steps for each doubling. */
const STEPS = 4;

/** Adds up the counts of words by stem, and lists the stems that reach `least`. */
export function countStems(
  entries: readonly { readonly word: string; readonly count: number }[],
  least: number,
): CountTable {
  const { stem } = getLanguage('en');
  const sums = new Map<string, number>();
  let words = 0;
  for (const { word, count } of entries) {
    for (const key of tokenize(word).map(stem)) sums.set(key, (sums.get(key) ?? 0) + count);
    words += count;
  }
  const counts = new Map<string, number>();
  for (const [key, sum] of sums) {
    if (sum >= least)
      counts.set(key, Math.round(2 ** (Math.round(STEPS * Math.log2(sum)) / STEPS)));
  }
  return { words, unlisted: least / 2, counts };
}
