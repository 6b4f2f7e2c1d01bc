import type { Sources } from './sources.js';
import type { Word } from './words.js';

/** Two letters fit too many common words, so other pairs stand only for names. */
const COMMON_PAIRS = new Set(['ai', 'ev', 'hr', 'ml', 'pr']);

/** A sentence's words, with each abbreviation written as the sources write it: short or in full. */
export function matchAbbreviations(text: string, words: readonly Word[], sources: Sources): Word[] {
  const matched: Word[] = [];
  for (let i = 0; i < words.length; ) {
    const { start, key } = words[i];
    const short = shortForm(words, i, sources);
    const letters = sources.places.has(key) ? undefined : lettersOf(text, words[i]);
    const theirs = short ? [short.word] : letters && fullForm(letters, sources);
    i += short?.count ?? 1;
    const { end } = words[i - 1];
    matched.push(...(theirs ? theirs.map((word) => ({ ...word, start, end })) : [words[i - 1]]));
  }
  return matched;
}

/** The letters of an abbreviation such as "CEO" or "U.S.", in lower case. */
function lettersOf(text: string, { start, end }: Word): string | undefined {
  if (text[start + 1] >= 'a') return undefined;
  const written = text.slice(start, end);
  return /^(?:[A-Z]\.?){2,6}$/.test(written)
    ? written.replaceAll('.', '').toLowerCase()
    : undefined;
}

/** The first words of the sources that spell these letters. */
function fullForm(letters: string, { words }: Sources): readonly Word[] | undefined {
  for (let place = 0; place < words.length; place++) {
    const count = spelling(words, place, letters);
    if (count > 0) return words.slice(place, place + count);
  }
  return undefined;
}

/** The sources' abbreviation for the words from `i` on, if they lack some of those words. */
function shortForm(
  words: readonly Word[],
  i: number,
  sources: Sources,
): { word: Word; count: number } | undefined {
  for (const [letters, word] of abbreviationsOf(sources).get(words[i].key[0]) ?? []) {
    const count = spelling(words, i, letters);
    const full = words.slice(i, i + count);
    if (full.some(({ key }) => !sources.places.has(key))) return { word, count };
  }
  return undefined;
}

/** How many words in a row from `first` spell these letters, with "of" or "and" between; else 0. */
function spelling(words: readonly Word[], first: number, letters: string): number {
  const { kind, key } = words[first];
  if (key[0] !== letters[0]) return 0;
  const needsName = letters.length === 2 && !COMMON_PAIRS.has(letters);
  if (kind !== 'name' && (kind !== 'content' || needsName)) return 0;
  // "States" in a name is a framing word too, but is longer than "of" or "and".
  const isSmall = (word: Word): boolean =>
    word.kind === 'function' && (kind !== 'name' || word.end - word.start < 5);
  let next = first;
  for (const letter of letters) {
    if (next < words.length && isSmall(words[next]) && words[next].end - words[next].start < 4)
      next++;
    const word = words[next++];
    if (word?.key[0] !== letter || isSmall(word) || (needsName && word.kind === 'content'))
      return 0;
  }
  const isUnbroken = words
    .slice(first + 1, next)
    .every(({ start }, n) => start === words[first + n].end + 1);
  return isUnbroken ? next - first : 0;
}

type ByInitial = Map<string, Map<string, Word>>;
const known = new WeakMap<Sources, ByInitial>();

/** The sources' abbreviations, by their first letter and then by all their letters. */
function abbreviationsOf(sources: Sources): ByInitial {
  let found = known.get(sources);
  if (found) return found;
  found = new Map();
  for (const [place, word] of sources.words.entries()) {
    const letters = lettersOf(sources.passages[sources.passageOf[place]].text, word);
    if (!letters || word.kind === 'function') continue;
    found.set(letters[0], (found.get(letters[0]) ?? new Map()).set(letters, word));
  }
  known.set(sources, found);
  return found;
}
