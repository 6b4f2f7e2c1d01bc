import { getLanguage, languageCodes } from './registry.js';
import { stopwordCounts } from './stopword-counts.js';

const SAMPLE_LENGTH = 1500;
const UNDETERMINED = 'und';
const NOT_A_LETTER = /[\0-@[-`{-\xbf\u2000-\u2bff\ud800-\udfff]/g;
const FOREIGN_LETTER = /[^\0-\xbf\u2000-\u2bff\ud800-\udfff]/;

/**
 * Guesses a text's language from its script and its function words. Short or plain ASCII text with
 * no sign of another language counts as English; a language that is not registered is `und`.
 */
export function detectLanguage(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // Only the shares of letters outside A–Z matter, so a text without any skips the counting.
  const letters = FOREIGN_LETTER.test(sample) ? sample.replace(NOT_A_LETTER, '') : '';
  const share = (pattern: RegExp): number =>
    letters ? (letters.match(pattern)?.length ?? 0) / letters.length : 0;
  const foreign = share(/[^a-z]/gi);
  if (foreign > 0.3) {
    if (share(/[\u3040-\u30ff]/g) > 0.05) return 'ja';
    if (share(/[\u3400-\u9fff]/g) > 0.25) return 'zh';
    if (share(/[\u0e00-\u0e7f]/g) > 0.25) return 'th';
  }

  const { words, count } = stopwordCounts(sample);
  const votes = (code: string): number => count(getLanguage(code));
  const english = votes('en');
  if (foreign < 0.005 && words >= 40 && english > 0.36 * words) return 'en';
  let [best, most] = ['en', english];
  for (const code of languageCodes()) {
    const own = votes(code);
    if (own > most) [best, most] = [code, own];
  }

  if (share(/[\u0400-\u04ff]/g) > 0.5 && (best === 'ru' || best === 'en')) {
    return /[іїєґўђјљњћџәғқңөұү]/i.test(letters) ? UNDETERMINED : 'ru';
  }
  // Require a margin: names such as "Los Angeles" put foreign function words into English text.
  const enough = Math.max(english + (foreign > 0 ? 1 : 3), 0.22 * words);
  if (best !== 'en' && most >= enough) return best;
  const accented = foreign > 0.02 && foreign * letters.length > 2.5;
  const expected = accented ? 0.18 : words >= 30 ? 0.04 : 0;
  return foreign < 0.3 && english >= expected * words ? 'en' : UNDETERMINED;
}

/** The language of one of a topic's texts: the topic's, unless the text is plainly in another. */
export function detectOther(text: string, expected: string): string {
  const { words, count } = stopwordCounts(text.slice(0, 240));
  const share = (code: string): number => count(getLanguage(code)) / words;
  const own = share(expected);
  if (own >= 0.25) return expected;
  const found = detectLanguage(text);
  // Text with no sign of any language is detected as English or undetermined.
  return share(found) >= Math.max(found === 'en' ? 0.25 : 0.1, 1.5 * own) ? found : expected;
}

/** A document's `language` field. Values that are not language codes are ignored. */
export function declaredLanguage({
  language,
}: {
  readonly language?: unknown;
}): string | undefined {
  const code = typeof language === 'string' ? /^([a-z]{2})(?:[-_]\w+)*$/i.exec(language) : null;
  return code?.[1].toLowerCase();
}
