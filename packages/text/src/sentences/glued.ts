import { opensSentence } from './boundary.js';
import type { Context } from './context.js';

/** A capitalized word, as at the head of a sentence and unlike the end of "System.IO.File". */
const FIRST_WORD =
  /^[¿¡]?(?:[A-ZÀ-ÞА-Я][a-zß-ÿа-я]+|[AI]|[A-Z]{2,5}(?= [a-z]))(?:[,:]?\s|['’-][a-zA-Z]|\. [A-Z](?<=^M\w+\. .))/;

/** Whether a mark with no space after it stands between two sentences, and not inside a name. */
export function isGlued(before: string, after: string, context: Context): boolean {
  if (!FIRST_WORD.test(after)) return false;
  const word = before.slice(before.search(/\S*$/));
  if (word.length < 2 || /[`=_\\]|\(\)/.test(word)) return false;
  // Not in "ASP.IT" or "U.S.A".
  if (opensSentence(after, context.language))
    return !/^[A-Z]{2}/.test(after) && !/\.[A-Z]$/.test(word);
  if (/[./@]/.test(word.replace(/\d\.\d/, ''))) return false;
  // Amid well-spaced text, "fmt.Println" and "React.Component" are more likely than a lost space.
  return (
    context.isGlued() ||
    (/^[a-zß-ÿа-я]{4,}$/.test(word) &&
      before.length >= 25 &&
      /^.[^A-Z\s]+,? /.test(after) &&
      !/[a-z][A-Z]|[`_]|\(\)/.test(`${before} ${after}`))
  );
}

/**
 * Whether the quote at `at` opens a quotation. In `said."We`, it does unless one is already open.
 */
export function opensQuotation(block: string, at: number): boolean {
  if (block[at] !== '"') return /[“‘«]/.test(block[at]);
  const earlier = block.slice(Math.max(0, at - 1000), at);
  return earlier.split('"').length % 2 === 1;
}
