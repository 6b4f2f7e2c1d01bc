import type { Preprocessing } from '@theta/core';
import { limits } from './limits.js';

const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
const UNSPACED_LETTER = `[${SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}ー]`;

// Patterns with Unicode properties take milliseconds to compile, so plain text avoids them.
const MAYBE_UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u19ff\u2e80-\uffff]/;
const NOT_PLAIN = /[^\0-\x7f\xa0\xa3\u2010-\u2015\u2018-\u201f\u2026\u20ac]/;
const ASCII_RUN = new RegExp(`[a-z0-9]{1,${limits.tokenLength}}`, 'g');
let unicode: { run: RegExp; unspaced: RegExp; character: RegExp } | undefined;
let segmenter: Intl.Segmenter | undefined;

function patterns(): NonNullable<typeof unicode> {
  const rest = `[\\p{L}\\p{M}\\p{N}]{0,${limits.tokenLength - 1}}`;
  unicode ??= {
    run: new RegExp(`[\\p{L}\\p{N}]${rest}`, 'gu'),
    unspaced: new RegExp(UNSPACED_LETTER, 'u'),
    character: new RegExp(`${UNSPACED_LETTER}\\p{M}*|(?:(?!${UNSPACED_LETTER}).)+`, 'gu'),
  };
  return unicode;
}

/** Whether a text is ASCII but for quotes, dashes, £ and €, so that its tokens are runs of A–Z and 0–9. @internal */
export function isPlain(text: string): boolean {
  return !NOT_PLAIN.test(text);
}

/** Whether a text holds a script that is written without spaces between words. */
export function isUnspaced(text: string): boolean {
  return MAYBE_UNSPACED.test(text) && patterns().unspaced.test(text);
}

/** NFKC and case folding, without soft hyphens and other invisible marks. */
export function fold(text: string): string {
  return (
    text
      .replace(/\u00ad|\u200c|\u200d|\u2060|\ufeff/g, '')
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('ß', 'ss')
      .replaceAll('ς', 'σ')
      .replaceAll('i\u0307', 'i')
      // NFKC decomposes the Thai vowel "am", but the segmenter's dictionary has it composed.
      .replace(/\u0e4d\u0e32/g, '\u0e33')
  );
}

/** A text's runs of letters, marks and digits, folded. Unspaced scripts are segmented. */
export function tokenize(text: string, options?: Pick<Preprocessing, 'tokens'>): string[] {
  if (isPlain(text)) return text.toLowerCase().match(ASCII_RUN) ?? [];
  const { run, unspaced, character } = patterns();
  const folded = fold(text);
  const runs = folded.match(run) ?? [];
  if (!isUnspaced(folded)) return runs;
  return runs.flatMap((letters) => {
    if (!unspaced.test(letters)) return letters;
    if (options?.tokens === 'character') return letters.match(character) ?? [];
    return segment(letters).map((word) => word.segment);
  });
}

/** The segmenter's words in a short run of text. */
export function segment(run: string): Intl.SegmentData[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return [...segmenter.segment(run)].filter((word) => word.isWordLike);
}

/** Words as budgets count them: runs of non-space characters, or a segmenter's words. */
export function countWords(text: string): number {
  if (!isUnspaced(text)) return countRuns(text);
  const runs: string[] = text.match(/\S+/g) ?? [];

  return runs.reduce((sum, run) => sum + (isUnspaced(run) ? tokenize(run).length : 1), 0);
}

function countRuns(text: string): number {
  let runs = 0;
  for (let i = 0, inRun = false; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const space = code < 128 ? code === 32 || (code >= 9 && code <= 13) : /\s/.test(text[i]);
    if (!space && !inRun) runs++;
    inRun = !space;
  }
  return runs;
}
