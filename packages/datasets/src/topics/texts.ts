import { isFields } from './fields.js';

/** What stands between the sentences of a summary, and between the parts of a document. */
export type Glue = '\n' | '\n\n';

/** A text without the `<t>` and `</t>` that CNN/Daily Mail's outputs have around each sentence. */
export function untag(text: string, glue: Glue = '\n'): string {
  if (text[0] > '<' || !/^\s*<t>/.test(text)) return text;
  const sentences = text.split(/<\/?t>/).map((sentence) => sentence.trim());
  return sentences.filter(Boolean).join(glue);
}

/**
 * One text, from a string, an object with a `text`, or lists of sentences or tokens to any depth.
 * What is none of these is returned as it is, for validation to refuse.
 */
export function oneText(value: unknown, glue: Glue): unknown {
  if (typeof value === 'string') return untag(value, glue);
  if (isFields(value)) {
    const inner = value.text ?? value.sentence;
    return inner === undefined ? value : oneText(inner, glue);
  }
  if (!Array.isArray(value)) return value;
  if (isTokens(value, 3)) return value.join(' ');
  const sentences = value.every((item) => isTokens(item, 0));
  const parts = value.map((item) => (sentences ? item.join(' ') : oneText(item, glue)));
  return parts.every((part) => typeof part === 'string') ? parts.join(glue) : value;
}

/** Each item of a list as a text. An object keeps its other fields, such as a title. */
export function eachText(value: unknown, glue: Glue): unknown[] {
  return (Array.isArray(value) ? value : [value]).map((item) =>
    isFields(item) && 'text' in item && !('blocks' in item)
      ? { ...item, text: oneText(item.text, glue) }
      : isFields(item)
        ? item
        : oneText(item, glue),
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

/** A sentence in a script without spaces is no token: it has letters before its stop. */
function isTokens(value: unknown, least: number): value is string[] {
  const isToken = (item: unknown): boolean =>
    typeof item === 'string' && !/\S \S|.[。！？，]|.{40}/.test(item);
  return Array.isArray(value) && value.length >= least && value.every(isToken);
}
