import { isPlain, tokenize } from '../tokens.js';
import type { Language } from './language.js';

/** Languages are numbered on first use. */
const numbers = new Map<Language, number>();
/** By a word's hash, the numbers of the languages in which it is a stop word. */
const languagesByHash = new Map<number, number[]>();

/**
 * A text's number of words, and how many of them are stop words in a language. Words are looked up
 * by a 30-bit hash, once for all languages, since ROUGE detects the language of every pair.
 */
export function stopwordCounts(text: string): { words: number; count(language: Language): number } {
  const hashes = isPlain(text) ? hashPlainWords(text) : tokenize(text).map(hashOf);
  let counts: number[] = [];
  const count = (language: Language): number => {
    if (language.stopwords.size === 0) return 0;
    const number = numbers.get(language) ?? index(language);
    if (number < counts.length) return counts[number];
    counts = new Array<number>(numbers.size).fill(0);
    for (const hash of hashes) {
      const holders = languagesByHash.get(hash);
      if (holders) for (let i = 0; i < holders.length; i++) counts[holders[i]]++;
    }
    return counts[number];
  };
  return { words: hashes.length, count };
}

function index(language: Language): number {
  const number = numbers.size;
  numbers.set(language, number);
  for (const hash of new Set(Array.from(language.stopwords, hashOf))) {
    languagesByHash.set(hash, [...(languagesByHash.get(hash) ?? []), number]);
  }
  return number;
}

function hashOf(word: string): number {
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = extend(hash, word.charCodeAt(i));
  return hash;
}

/** What `tokenize(text).map(hashOf)` gives for plain text, without making the strings. */
function hashPlainWords(text: string): number[] {
  const hashes: number[] = [];
  let [hash, length] = [0, 0];
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 0;
    const lower = code | 32;
    if ((lower >= 97 && lower <= 122) || (code >= 48 && code <= 57)) {
      hash = extend(hash, lower);
      length++;
    } else if (length > 0) {
      hashes.push(hash);
      hash = length = 0;
    }
  }
  return hashes;
}

function extend(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193) & 0x3fffffff;
}
