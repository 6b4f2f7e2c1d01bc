// Matches words by stem or, where no stemmer does, by their letters: in compounds and identifiers,
// across accents and typing errors, and in the languages that Theta has no rules for.

/** Words that share less than this do not match. */
const LEAST_SIMILARITY = 0.45;
/** What a match by letters counts for at most, where one by stem counts 1. */
const MOST_SIMILARITY = 0.9;
const WORD_START = 1;
/** The bits of a gram that find its place in a Bloom filter. */
const FILTER_MASK = 4095;

/** A word's match with one of the query's terms. */
export interface Hit {
  readonly term: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** Makes a function that finds the one of `terms` that a word matches best, if any. */
export function termMatcher(
  terms: readonly string[],
  stem: (word: string) => string,
): (word: string) => Hit | undefined {
  const stems = terms.map((term) => stem(term));
  const grams = terms.map((term) => [...new Set(gramsOf(term))]);
  const filter = new Uint8Array(FILTER_MASK + 1);
  for (const gram of grams.flat()) filter[gram & FILTER_MASK] = 1;
  const fewest = grams.reduce((least, { length }) => Math.min(least, length || least), Infinity);
  const own: number[] = [];
  return (word) => {
    const size = writeGrams(word, own);
    // Most words share too few letters with the terms to need stemming, or comparing with each.
    let found = 0;
    for (let i = 0; i < size; i++) found += filter[own[i] & FILTER_MASK];
    const opensAlike = size > 0 && filter[own[0] & FILTER_MASK] === 1;
    const exact = opensAlike ? stems.indexOf(stem(word)) : size === 0 ? terms.indexOf(word) : -1;
    if (exact >= 0) return { term: exact, strength: 1 };
    if (tversky(found, fewest, size) < LEAST_SIMILARITY || found === 0) return undefined;

    let best: Hit | undefined;
    for (let term = 0; term < grams.length; term++) {
      let shared = 0;
      for (let i = 0; i < size; i++) if (grams[term].includes(own[i])) shared++;
      const similarity = tversky(shared, grams[term].length, size);
      const strength = MOST_SIMILARITY * similarity;
      if (similarity >= LEAST_SIMILARITY && strength > (best?.strength ?? 0))
        best = { term, strength };
    }
    return best;
  };
}

/** Tversky's index, by which a longer word that holds the term is nearer than a part of the term. */
function tversky(shared: number, inTerm: number, inWord: number): number {
  return Math.min(1, shared / (0.7 * inTerm + 0.3 * inWord));
}

function gramsOf(word: string): number[] {
  const grams: number[] = [];
  writeGrams(word, grams);
  return grams;
}

/** Writes hashes of a word's letter trigrams, or of its characters in Chinese and Korean, and counts them. */
function writeGrams(word: string, grams: number[]): number {
  // Numbers that look alike are different numbers.
  if (word.charCodeAt(0) <= 57) return 0;
  const letters = isAscii(word) ? word : withoutAccents(word);
  let count = 0;
  for (let i = 0, first = 0, second = WORD_START; i < letters.length; i++) {
    const third = letters.charCodeAt(i);
    if (third >= 0x3400) grams[count++] = third;
    else if (i > 0)
      grams[count++] = (Math.imul(first, 9_618_427) + second * 12_347 + third) & 0x3fff_ffff;
    first = second;
    second = third;
  }
  return count;
}

/** Also without the optional vowel signs of Hebrew and Arabic, and with Turkish's two i's as one. */
function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0655]/g, '')
    .replaceAll('ı', 'i')
    .normalize('NFC');
}

function isAscii(word: string): boolean {
  for (let i = 0; i < word.length; i++) if (word.charCodeAt(i) > 127) return false;
  return true;
}
