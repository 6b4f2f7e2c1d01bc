import type { TextSpan } from '@theta/core';
import { isPlain, splitSummary } from '@theta/text/light';
import { type Analyzer, type Kind, type Lexeme, numberLexeme } from './analyzer.js';

/** A word in a sentence. A number of several words, such as "4.5 million", is one. */
export interface Word {
  readonly key: string;
  readonly kind: Kind;
  readonly role: Lexeme['role'];
  readonly value: number | undefined;
  /** A number without its scale: 4.5 for "4.5 million". */
  readonly figure: number | undefined;
  readonly start: number;
  readonly end: number;
}

/** A date, a number with its ending, "n't", letters with stops between them, a word, or a symbol. */
const pattern = (letter: string, digit: string): RegExp =>
  new RegExp(
    [
      String.raw`\d{4}-[01]\d-[0-3]\d`,
      String.raw`${digit}{1,30}(?:[.,]${digit}{1,30}|[ \xa0\u202f]\d00(?!\d)){0,9}(?:(?:st|nd|rd|th|s)\b)?`,
      String.raw`n ?['’] ?t\b|per cent\b`,
      String.raw`(?:[A-Za-z]\.){2,9}`,
      String.raw`[A-Za-z]{1,6}(?=n ?['’] ?t\b)|${letter}{1,256}`,
      '[%$€£]',
    ].join('|'),
    letter.includes('\\p') ? 'gu' : 'g',
  );
const PLAIN = /* @__PURE__ */ pattern('[A-Za-z]', '\\d');
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;
let unicode: RegExp | undefined;
let segmenter: Intl.Segmenter | undefined;

/** The words of one sentence. */
export function readWords(text: string, analyzer: Analyzer): Word[] {
  const words: Word[] = [];
  const { code } = analyzer.language;
  // A headline capitalizes every word, and so does a label in bold.
  const marksNames = /(?:^| )[^\p{Lu}\d\s]{4}/u.test(text);
  const label = /^\*\*[^*]{1,80}(?::\*\*|\*\*:)/.exec(text)?.[0].length ?? 0;
  const add = (lexeme: Lexeme, start: number, end: number): void => {
    const last = words[words.length - 1];
    if (
      last?.value !== undefined &&
      start - last.end < 4 &&
      /^( ?- ?| )?$/.test(text.slice(last.end, start))
    ) {
      const value = compound(last.value, lexeme, text[last.start] > '9' && text[start] > '9');
      if (value !== undefined) {
        const figure = lexeme.scale ? last.figure : value;
        words[words.length - 1] = {
          ...last,
          key: numberLexeme(value).key,
          kind: 'number',
          value,
          figure,
          end,
        };
        return;
      }
    }
    const { key, role, value } = lexeme;
    words.push({ key, kind: kindOf(lexeme, start, end), role, value, figure: value, start, end });
  };
  const kindOf = ({ key, kind, value }: Lexeme, start: number, end: number): Kind => {
    const isCapital =
      text[start] < 'a' ? text[start] >= 'A' : text[start] > 'z' && /\p{Lu}/u.test(text[start]);
    if (kind === 'content') {
      const opens =
        words.length === 0 ||
        (start < label + 2 && label > 0) ||
        /[:"“‘]\W?$/.test(text.slice(Math.max(0, start - 2), start));
      // German capitalizes every noun, but seldom has two in a row.
      const isNoun =
        code === 'de' &&
        !(
          words.length > 1 &&
          /\p{Lu}\p{Ll}+ $/u.test(text.slice(words[words.length - 1].start, start))
        );
      return isCapital && marksNames && !isNoun && !opens && key !== 'quarter' ? 'name' : kind;
    }
    if (code !== 'en') return kind;
    if (kind === 'negation')
      return /^ (?:only|just|\d)|^\. ?\d/.test(text.slice(end, end + 5)) ? 'function' : kind;
    if (kind === 'month')
      return key === 'mai' && (!isCapital || words.length === 0) ? 'function' : kind;
    // "One" is as often a pronoun.
    return value === 1 && end - start === 3 && text[start] > '9' ? 'function' : kind;
  };

  if (!isPlain(text)) unicode ??= pattern('[\\p{L}\\p{M}\\xad]', '[\\d０-９٠-٩]');
  const finder = unicode && !isPlain(text) ? unicode : PLAIN;
  for (let match = finder.exec(text); match; match = finder.exec(text)) {
    const { 0: written, index: start } = match;
    const end = start + written.length;
    if (/^[\d０-９٠-٩]/.test(written)) {
      for (const part of numbersIn(written, analyzer)) add(part, start, end);
    } else if (finder === unicode && UNSPACED.test(written)) {
      segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
      for (const { segment, index } of segmenter.segment(written)) {
        add(analyzer.lookUp(segment), start + index, start + index + segment.length);
      }
    } else if (
      !/^(?:ca|wo|sha|ai)$/i.test(written) ||
      !/^ ?n ?['’]/.test(text.slice(end, end + 4))
    ) {
      add(analyzer.lookUp(written), start, end);
    }
  }
  return words;
}

/** The value of "4 million" or "twenty-five", if the two words make one number. */
function compound(first: number, second: Lexeme, areSpelled: boolean): number | undefined {
  if (second.scale) return first * second.scale;
  const { value = Infinity } = second;
  const isRound = first >= 20 && first % (value < 10 ? 10 : 100) === 0;
  return areSpelled && isRound && value < 100 ? first + value : undefined;
}

/** A number in figures, or the three parts of an ISO date. */
function numbersIn(written: string, analyzer: Analyzer): Lexeme[] {
  if (written[4] === '-') {
    const [year, month, day] = written.split('-').map(Number);
    return [
      numberLexeme(year),
      analyzer.lookUp(analyzer.months[month - 1] ?? 'month'),
      numberLexeme(day),
    ];
  }
  const figures = written
    .replace(/[０-９٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[^\d.,]/g, '');
  // Three figures after a mark are thousands, unless it is the language's decimal mark.
  const plain = figures.replace(/[.,](?=\d{3}(?!\d))/g, (mark) =>
    mark === analyzer.decimalMark ? mark : '',
  );
  const value = Number(plain.replace(',', '.'));
  return Number.isNaN(value)
    ? plain.split(/[.,]/).map((part) => numberLexeme(Number(part)))
    : [numberLexeme(value)];
}

/**
 * The sentences of a summary, with their offsets. The marks that open a list's items are left out.
 * @internal
 */
export function summarySentences(summary: string, language: string): TextSpan[] {
  let end = 0;
  return summary
    .split(/[\n\r]+/)
    .flatMap((line) => splitSummary(line.replace(/^\s*(?:[-*•#]{1,6}|\d\d?[.)])\s+/, ''), language))
    .map((text) => {
      const start = summary.indexOf(text, end);
      end = start + text.length;
      return { text, start, end };
    });
}
