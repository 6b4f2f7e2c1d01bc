import type { TextSpan } from '@theta/core';
import { getLanguage, splitSummary, tokenize } from '@theta/text/light';

/** A word of a text. Words with the same `key` match. */
export interface Word {
  readonly key: string;
  readonly kind: 'content' | 'function' | 'negation';
  readonly start: number;
  readonly end: number;
}

const WORD = /\p{N}+(?:[.,]\p{N}+)*|\p{L}[\p{L}\p{M}\p{N}]*/gu;
const NEGATION = /^(?:not|no|never|cannot|t)$/;

/** The words of a sentence, with their offsets. */
export function readWords(text: string, code: string): Word[] {
  const { stem, stopwords } = getLanguage(code);
  return Array.from(text.matchAll(WORD), ({ 0: written, index: start }) => {
    const word = tokenize(written).join('');
    const kind = NEGATION.test(word) ? 'negation' : stopwords.has(word) ? 'function' : 'content';
    return { key: stem(word), kind, start, end: start + written.length };
  });
}

/**
 * The sentences of a summary, with their offsets.
 * @internal
 */
export function summarySentences(summary: string, language: string): TextSpan[] {
  let end = 0;
  return summary
    .split(/[\n\r]+/)
    .flatMap((line) => splitSummary(line, language))
    .map((text) => {
      const start = summary.indexOf(text, end);
      end = start + text.length;
      return { text, start, end };
    });
}
