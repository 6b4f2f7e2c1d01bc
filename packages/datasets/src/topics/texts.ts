import { isFields } from './fields.js';

/** The separator between the sentences of a summary, or between the parts of a document. */
export type Separator = '\n' | '\n\n';

/** A text without the `<t>` and `</t>` that CNN/Daily Mail's outputs have around each sentence. */
export function untag(text: string, separator: Separator = '\n'): string {
  if (text[0] > '<' || !/^\s*<t>/.test(text)) return text;
  const sentences = text.split(/<\/?t>/).map((sentence) => sentence.trim());
  return sentences.filter(Boolean).join(separator);
}

/**
 * One text, from a string, an object with a `text`, or lists of sentences or tokens to any depth.
 * Any other value is returned unchanged, for validation to reject.
 */
export function oneText(value: unknown, separator: Separator): unknown {
  if (typeof value === 'string') return untag(value, separator);
  if (isFields(value)) {
    const inner = value.text ?? value.sentence;
    return inner === undefined ? value : oneText(inner, separator);
  }
  if (!Array.isArray(value)) return value;
  if (isTokens(value, 3)) return value.join(' ');
  const sentences = value.every((item) => isTokens(item, 0));
  const parts = value.map((item) => (sentences ? item.join(' ') : oneText(item, separator)));
  return parts.every((part) => typeof part === 'string') ? parts.join(separator) : value;
}

/** Each item of a list as a text. An object keeps its other fields, such as a title. */
export function eachText(value: unknown, separator: Separator): unknown[] {
  return (Array.isArray(value) ? value : [value]).map((item) =>
    isFields(item) && 'text' in item && !('blocks' in item)
      ? { ...item, text: oneText(item.text, separator) }
      : isFields(item)
        ? item
        : oneText(item, separator),
  );
}

/** Whether a list is one text's tokens, or its sentences as lists of tokens. */
export function isTokenized(value: unknown): boolean {
  return isTokens(value, 3) || (Array.isArray(value) && value.every((item) => isTokens(item, 0)));
}

/** Whether a list holds several strings, of which nearly all are single sentences. */
export function isSentences(value: unknown): boolean {
  if (!Array.isArray(value) || value.length < 2) return false;
  const single = value.filter(
    (item) => typeof item === 'string' && !/\p{Ll}{3} ?[.!?] \S|[。！？\n]./u.test(item),
  );
  return single.length >= 0.8 * value.length;
}

/** Whether a value is a list of tokens. A sentence in an unspaced script does not count as one. */
function isTokens(value: unknown, least: number): value is string[] {
  const isToken = (item: unknown): boolean =>
    typeof item === 'string' && !/\S \S|.[。！？，]|.{40}/.test(item);
  return Array.isArray(value) && value.length >= least && value.every(isToken);
}
