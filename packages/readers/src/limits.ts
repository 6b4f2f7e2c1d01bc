import { LimitError } from '@theta/core';

/**
 * The largest documents that are read.
 * @internal
 */
export const documentLimits = {
  /** A file, or what is unpacked from it. */
  bytes: 128 * 2 ** 20,
  /** Levels of XML, HTML and Markdown. */
  nesting: 256,
  /** Elements of XML or HTML, runs of text in a PDF, or lines of subtitles or mail. */
  elements: 2_000_000,
  /** Lines and marks of a Markdown file, for each of which its parser keeps several objects. */
  marks: 400_000,
  /** Pages of a PDF, or messages of a mailbox. */
  pages: 10_000,
} as const;

const SPLIT = 'Split it into smaller parts.';

/**
 * The error for something past the limit on bytes.
 * @internal
 */
export function tooLarge(what: string, place: string): LimitError {
  const problem = `${what} is larger than the limit of ${documentLimits.bytes / 2 ** 20} MB.`;
  return new LimitError(problem, { place, cure: SPLIT });
}

/**
 * The error for more `things` than `limit`.
 * @internal
 */
export function tooMany(things: string, limit: number, place: string): LimitError {
  const problem = `It has more than the limit of ${limit.toLocaleString('en')} ${things}.`;
  return new LimitError(problem, { place, cure: SPLIT });
}

/**
 * The error for something nested past the limit.
 * @internal
 */
export function tooDeep(place: string): LimitError {
  const problem = `It is nested deeper than the limit of ${documentLimits.nesting} levels.`;
  return new LimitError(problem, { place, cure: 'Flatten it, or give its text alone.' });
}

/** Refuses a text in which the global `pattern` matches more than `limit` times. */
export function checkCount(
  text: string,
  pattern: RegExp,
  things: string,
  limit: number,
  place: string,
): void {
  for (let count = 0; pattern.test(text); count++) {
    if (count >= limit) throw tooMany(things, limit, place);
  }
}
