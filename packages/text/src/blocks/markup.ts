import type { Block } from '@theta/core';
import type { Line } from './lines.js';

/** A block with explicit markup, and the index of the line after it. */
export interface Marked extends Pick<Block, 'kind' | 'level'> {
  readonly next: number;
}

/** Every block with markup has one of these at the start of its first or second line. */
const MARKS = [...'`~-=_*#+|:'];
const FENCE = /^(`{3,})[^`]*$|^(~{3,})\w*$/;
const RULE = /^[-=_*~#+][-=_*~#+ ]{2,}$/;
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,})$/;
/** The row of dashes under a table's header, and the border of a drawn table. */
const DELIMITER_ROW = /^(?=.*[|+])[|+]?[ :]*[-=]{2}[-=:|+ ]*$/;
/** A longer run of tildes is a horizontal rule, not a code fence. */
const LONGEST_TILDE_FENCE = 6;

/** The heading, fenced code, table, rule or front matter that starts at a line, if one does. */
export function markupAt(lines: readonly Line[], at: number): Marked | undefined {
  const { text, opens } = lines[at];
  const below = lines[at + 1]?.opens === false ? lines[at + 1].text : '';
  if (!MARKS.includes(text[0]) && !MARKS.includes(below[0])) return undefined;
  const fence = FENCE.exec(text);
  const marks = fence?.[1] ?? fence?.[2];
  if (marks && (marks[0] === '`' || marks.length <= LONGEST_TILDE_FENCE)) {
    const close = find(
      lines,
      at,
      (line) => line.text.startsWith(marks) && /^[`~]+$/.test(line.text),
    );
    // A truncated text can end inside a code block.
    if (close < lines.length) return { kind: 'code', next: close + 1 };
    if (marks[0] === '`') return { kind: 'code', next: close };
  }
  if (at === 0 && text === '---' && /^[\w-]+:/.test(below)) {
    const close = find(lines, at, (line) => line.text === '---');
    if (close < lines.length) return { kind: 'boilerplate', next: close + 1 };
  }
  const isRow = (row: string): boolean => row.includes('|') || DELIMITER_ROW.test(row);
  if (
    (text[0] === '|' && below[0] === '|') ||
    (isRow(text) && isRow(below) && [text, below].some((row) => DELIMITER_ROW.test(row)))
  ) {
    return { kind: 'table', next: find(lines, at, (line) => line.opens || !isRow(line.text)) };
  }
  if (RULE.test(text)) return { kind: 'boilerplate', next: at + 1 };
  const hashes = /^(#{1,6})\s/.exec(text);
  if (hashes) return { kind: 'heading', level: hashes[1].length, next: at + 1 };
  if (
    opens &&
    text.length < 100 &&
    UNDERLINE.test(below) &&
    below.length < text.length + 30 &&
    /^[^-].*[^.,!]$/.test(text)
  ) {
    return { kind: 'heading', level: 1 + '=-~'.indexOf(below[0]), next: at + 2 };
  }
  return undefined;
}

function find(lines: readonly Line[], after: number, test: (line: Line) => boolean): number {
  let at = after + 1;
  while (at < lines.length && !test(lines[at])) at++;
  return at;
}

const STATEMENT =
  /[{}]$|[)\]'"\w];$(?<=[=(].{0,200})|^(?:[})\]][,;)]*$|\/\/|\/\*|#include|\$ \w|>>> |<\/?[a-z!?][^@]*>$|(?:def|class|if|for|while) .*[)\w]:$(?<=[(=].{0,200})|(?:import|from) [\w.]+(?: import .*)?$|return \S+$|(?:const |let |var )?[\w.[\]]+ [-+:]?= \S|[\w.]+\(.*\)$)/;
/** A tab, or a gap too wide to follow a sentence. */
const COLUMN_GAP = /\S(?: *\t\s*| {3,})(?=\S)/g;

/** Detects code, or a table in columns, in lines without markup. */
export function unmarkedKind(lines: readonly Line[]): 'code' | 'table' | undefined {
  const indented = lines[0].indent >= 4;
  if ((lines.length < 2 && !indented) || /[.?]['"”]*$/.test(lines[lines.length - 1].text.slice(-3)))
    return undefined;
  const sample = lines.slice(0, 40).map(({ text }) => text.slice(0, 200));
  const share = (test: (line: string) => boolean): number =>
    sample.filter(test).length / sample.length;
  if (share((line) => STATEMENT.test(line)) >= (indented ? 0.5 : 0.6)) return 'code';
  const isRow = (line: string): boolean =>
    !/[.!?]$/.test(line) && (line.match(COLUMN_GAP)?.length ?? 0) >= 2;
  return lines.length > 1 && share(isRow) >= 0.75 ? 'table' : undefined;
}
