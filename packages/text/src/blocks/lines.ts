import { limits, tooLarge } from '../limits.js';
import type { Span } from '../span.js';
import type { Steps } from '../steps.js';

/** A line that is not blank, without the white space at its ends. */
export interface Line extends Span {
  readonly text: string;
  readonly indent: number;
  /** It is the first line, or follows a blank one. */
  readonly opens: boolean;
}

const LINE_END = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;

/** The non-blank lines of a text that starts at `offset` in its document. */
export function* linesOf(text: string, offset = 0): Steps<Line[]> {
  const lines: Line[] = [];
  for (let from = 0, opens = true; from < text.length; ) {
    LINE_END.lastIndex = from;
    const lineEnd = LINE_END.exec(text);
    const raw = text.slice(from, lineEnd?.index);
    const trimmed = raw.trim();
    if (trimmed !== '') {
      const indent = raw.indexOf(trimmed[0]);
      const start = offset + from + indent;
      lines.push({ start, end: start + trimmed.length, text: trimmed, indent, opens });
      if (lines.length > limits.lines) throw tooLarge('lines');
    }
    opens = trimmed === '' || lineEnd?.[0] === '\u2029';
    from += raw.length + (lineEnd?.[0].length ?? 0);
    if (!opens && lines.length % 1024 === 0) yield;
  }
  return lines;
}

/** Whether a text ends as a sentence does, perhaps before closing quotes or a citation mark. */
export function hasEndMark(text: string): boolean {
  return END_MARK.test(text.slice(-24));
}

const END_MARK =
  /(?:[.!?…。！？．।؟۔։።]|[ա-և]:)[\s"'”’»«“‘)\]」』）*_]{0,6}(?:(?<!\d\.)\d[\d,–-]{0,12}|[⁰¹²³⁴-⁹˒]+|(?: ?\[[^\]]{1,16}\])+)?$/;
