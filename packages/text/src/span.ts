/** A stretch of a text, in UTF-16 code units; `end` is past its last character. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The span without white space at its ends. */
export function trim(text: string, { start, end }: Span): Span {
  const slice = text.slice(start, end);
  const first = end - slice.trimStart().length;
  return { start: first, end: Math.max(first, start + slice.trimEnd().length) };
}
