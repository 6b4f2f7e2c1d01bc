import { ABBREVIATIONS } from '../generated/abbreviations.js';

const lists = new Map<string, ReadonlySet<string>>();
/**
 * Two to four consonants, except units of measure and words with a syllabic r or l (Czech "trh").
 */
const NO_VOWEL = /^(?![ckm][glm]$|.+[rl].)[b-df-hj-np-tvxzбвгджзклмнпрстфхцчшщ]{2,4}$/i;

/**
 * Whether a word has no vowel, or is in the long list of its language's abbreviations. Some of
 * those are ordinary words too, so this is only a hint, unlike the short lists of a `Language`.
 */
export function mayBeAbbreviation(word: string, language: string): boolean {
  if (language === 'en' || word === word.toUpperCase()) return false;
  const code = language === 'no' || language === 'nn' ? 'nb' : language;
  const list = lists.get(code) ?? new Set(ABBREVIATIONS[code]?.split(' '));
  lists.set(code, list);
  return list.has(word.toLowerCase()) || NO_VOWEL.test(word);
}
