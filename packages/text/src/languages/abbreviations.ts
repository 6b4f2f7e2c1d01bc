import { ABBREVIATIONS } from '../generated/abbreviations.js';

const lists = new Map<string, ReadonlySet<string>>();
/** Letters that cannot be spoken as a word, and are no unit of measure. */
const NO_VOWEL = /^(?![ckm][glm]$)[b-df-hj-np-tv-xz]{2,4}$/i;

/**
 * Whether a word is in the long list of its language's abbreviations. Some of those are ordinary
 * words too, so the list is a hint, where a `Language`'s own short lists are sure.
 */
export function isListedAbbreviation(word: string, language: string): boolean {
  if (language === 'und') return NO_VOWEL.test(word) && word !== word.toUpperCase();
  const code = language === 'no' || language === 'nn' ? 'nb' : language;
  if (!(code in ABBREVIATIONS)) return false;
  const list = lists.get(code) ?? new Set(ABBREVIATIONS[code].split(' '));
  lists.set(code, list);
  return list.has(word.toLowerCase()) && word !== word.toUpperCase();
}
