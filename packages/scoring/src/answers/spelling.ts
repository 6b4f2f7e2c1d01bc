// Matches words by stem or, where no stemmer does, by their letters: in compounds and identifiers,
// across accents and typing errors, and in the languages that Theta has no rules for.

/** Words that share less than this do not match. */
const LEAST_SIMILARITY = 0.45;
/** What a match by letters counts for at most, where one by stem counts 1. */
const MOST_SIMILARITY = 0.9;
const WORD_START = 1;
/** The bits of a Bloom filter with one hash. */
const FILTER_SIZE = 4096;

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
  const filter = new Uint8Array(FILTER_SIZE);
  for (const gram of grams.flat()) filter[gram % FILTER_SIZE] = 1;
  const own: number[] = [];
  return (word) => {
    const size = writeGrams(word, own);
    // Most words share no letters with any term, and need no stemming.
    let mayMatch = size === 0;
    for (let i = 0; i < size; i++) mayMatch ||= filter[own[i] % FILTER_SIZE] === 1;
    if (!mayMatch) return undefined;
    const exact = stems.indexOf(stem(word));
    if (exact >= 0) return { term: exact, strength: 1 };

    let best: Hit | undefined;
    for (let term = 0; term < grams.length; term++) {
      let shared = 0;
      for (let i = 0; i < size; i++) if (grams[term].includes(own[i])) shared++;
      // Tversky's index: a longer word that holds the term is nearer than a part of the term.
      const similarity = Math.min(1, shared / (0.7 * grams[term].length + 0.3 * size));
      const strength = MOST_SIMILARITY * similarity;
      if (similarity >= LEAST_SIMILARITY && strength > (best?.strength ?? 0))
        best = { term, strength };
    }
    return best;
  };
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
      grams[count++] = (Math.imul(first, 9_617_489) + second * 12_289 + third) & 0x3fff_ffff;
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
