import { type Span, trim } from '../span.js';

/** A line that is not blank, without the white space at its ends. */
export interface Line extends Span {
  readonly text: string;
  readonly indent: number;
  /** It is the first line, or follows a blank one. */
  readonly opens: boolean;
}

const LINE = /[^\n\r\v\f\x85\u2028\u2029]*(\r\n|[\s\S]|$)/g;

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let opens = true;
  for (const match of text.matchAll(LINE)) {
    const raw = { start: match.index, end: match.index + match[0].length - match[1].length };
    const { start, end } = trim(text, raw);
    if (start < end) {
      lines.push({ start, end, text: text.slice(start, end), indent: start - raw.start, opens });
    }
    opens = start === end || match[1] === '\u2029';
  }
  return lines;
}
