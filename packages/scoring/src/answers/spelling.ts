// Matches words by their letters, where no stemmer does: in compounds and identifiers, across
// accents and typing errors, and in the languages that Theta has no rules for.

/** Words that share less than this do not match. */
const LEAST_SIMILARITY = 0.45;
/** What a match by letters counts for at most, where one by stem counts 1. */
const MOST_SIMILARITY = 0.9;
const WORD_START = 1;

/** Makes a function that reports which of `terms` a word resembles, and how much. */
export function spellingMatcher(
  terms: readonly string[],
): (word: string, report: (term: number, similarity: number) => void) => void {
  const grams = terms.map((term) => new Set(gramsOf(term)));
  const termsWith = new Map<number, number[]>();
  grams.forEach((own, term) => {
    for (const gram of own) termsWith.set(gram, [...(termsWith.get(gram) ?? []), term]);
  });
  const shared = new Int32Array(terms.length);
  return (word, report) => {
    const own = gramsOf(word);
    let any = false;
    for (const gram of own) {
      const found = termsWith.get(gram);
      if (!found) continue;
      for (const term of found) shared[term]++;
      any = true;
    }
    if (!any) return;
    for (let term = 0; term < terms.length; term++) {
      // Tversky's index: a longer word that holds the term is nearer than a part of the term.
      const { size } = grams[term];
      const similarity = Math.min(shared[term], size) / (0.7 * size + 0.3 * own.length);
      if (similarity >= LEAST_SIMILARITY) report(term, MOST_SIMILARITY * similarity);
      shared[term] = 0;
    }
  };
}

/** Hashes of a word's letter trigrams, or of its characters in Chinese, Japanese and Korean. */
function gramsOf(word: string): number[] {
  // Numbers that look alike are different numbers.
  if (word[0] <= '9') return [];
  const letters = /^[a-z]*$/.test(word) ? word : withoutAccents(word);
  const grams: number[] = [];
  for (let i = 0, first = 0, second = WORD_START; i < letters.length; i++) {
    const third = letters.charCodeAt(i);
    if (third >= 0x3400) grams.push(third);
    else if (i > 0) grams.push((first * 9_617_489 + second * 12_289 + third) & 0x3fff_ffff);
    first = second;
    second = third;
  }
  return grams;
}

/** Also without the optional vowel signs of Hebrew and Arabic, and with Turkish's two i's as one. */
function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0655]/g, '')
    .replaceAll('ı', 'i')
    .normalize('NFC');
}
