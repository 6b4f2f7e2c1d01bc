import { characters, commonest } from '../commonest.js';
import { oneLine, superscript, withoutNoteMarks } from '../strings.js';
import { accented } from './accents.js';
import type { Run } from './runs.js';

/** The runs on one baseline. Its font and size are those of most of its text. */
export interface Line extends Run {
  /** It has a gap too wide for a space, as a table's row does. */
  hasCells: boolean;
  /** Where its text starts again after a gap, unless only a bullet, a number or a label is before it. */
  stops: number[];
  /** The raised number that opens it, if it is a footnote. The text is without it. */
  note?: string;
}

/** How many lines after its own line a footnote mark may be stored in the file. */
const LATEST_MARK = 200;

/** A page's lines, in the order in which they are stored. */
export function linesOf(runs: readonly Run[]): Line[] {
  const rows: Row[] = [];
  for (const run of runs) {
    const row = rows.at(-1);
    const isOnRow =
      row &&
      row.main.isTurned === run.isTurned &&
      Math.abs(row.main.y - run.y) < 0.6 * Math.max(run.size, row.main.size);
    if (run.text.trim() === '') row?.runs.push(run);
    else if (placeLateMark(run, rows)) continue;
    else if (!isOnRow) rows.push({ runs: [run], main: run, right: run.right });
    else {
      row.runs.push(run);
      row.right = Math.max(row.right, run.right);
      if (run.text.length > row.main.text.length || run.size > 1.2 * row.main.size) row.main = run;
    }
  }
  const lines = rows.map(lineOf);
  const notes = new Set(lines.map(({ note }) => note && superscript(note)));
  for (const line of lines) {
    // After a short word or a bracket, a superscript is an exponent unless the page has that
    // footnote.
    const text = line.text.replace(/(?<=\p{L}{2}|[)\]])(?<!\b[kcm]m)[⁰¹²³⁴-⁹]+/gu, (mark) =>
      notes.has(mark) ? '' : mark,
    );
    // A font with no character map gives control characters for its bullets.
    line.text = withoutNoteMarks(
      oneLine(text)
        .replace(/(?<=[.,;]) (?=[⁰¹²³⁴-⁹]+( |$))/g, '')
        .replace(/^\p{Cc} /u, '• ')
        .replace(/ ?\p{Cc}+/gu, ''),
    );
  }
  return lines;
}

interface Row {
  readonly runs: Run[];
  /** The run that sets its baseline. */
  main: Run;
  right: number;
}

function isRaised(run: Run, line: Run): boolean {
  return (
    run.size < 0.9 * line.size &&
    run.y > line.y + 0.2 * line.size &&
    run.y < line.y + 0.7 * line.size
  );
}

/** Some programs store a raised mark after its line or page. This puts it after the nearest word. */
function placeLateMark(mark: Run, rows: readonly Row[]): boolean {
  if (!/^[\d,*∗†‡]{1,7}$/.test(mark.text)) return false;
  const row = rows
    .slice(-LATEST_MARK)
    .findLast(
      ({ main, runs, right }) =>
        isRaised(mark, main) && mark.left > runs[0].left && mark.left < right + main.size,
    );
  if (!row || (row === rows.at(-1) && mark.left > row.right - 0.5 * mark.size)) return false;
  const host =
    row.runs
      .slice(0, LATEST_MARK)
      .findLast(({ left, text }) => left < mark.left - 1 && text.trim() !== '') ?? row.main;
  const estimate = (host.text.length * (mark.left - host.left)) / (host.right - host.left);
  const ends = Array.from(host.text.matchAll(/\S(?=\s|$)/g), ({ index }) => index + 1);
  const at = ends.reduce(
    (best, end) => (Math.abs(end - estimate) < Math.abs(best - estimate) ? end : best),
    host.text.length,
  );
  host.text = host.text.slice(0, at) + raised(mark.text) + host.text.slice(at);
  return true;
}

/** Superscript text, without footnote marks: symbols, and letters after punctuation. */
function raised(text: string, before = ''): string {
  const isMark =
    /^[*∗†‡§,]+$/.test(text) ||
    (/^[a-z]{1,4}$/.test(text) && /\p{L}{2}[.,;]$/u.test(before.slice(-3)));
  return isMark ? '' : superscript(text);
}

function lineOf({ runs }: Row): Line {
  const printed = runs.filter(({ text }) => text.trim() !== '');
  const type = commonest(printed, ({ font, size }) => `${font} ${size}`, characters);
  const main = printed.find(({ font, size }) => `${font} ${size}` === type) ?? printed[0];
  const [first] = printed;
  const isNote = isRaised(first, main) && /^(\d{1,3}|[ivx]{1,4}|[*∗†‡]) ?$/.test(first.text);
  const pieces: string[] = [];
  const stops: number[] = [];
  let [right, hasCells] = [first.left, false];
  for (const run of runs.slice(isNote ? 1 : 0)) {
    const isBlank = run.text.trim() === '';
    const text = isRaised(run, main) ? raised(run.text, pieces.at(-1)) : run.text;
    const overlap = right - run.left;
    if (!isBlank && overlap > 0.15 * run.size && pieces.length > 0) {
      pieces.push(
        overlay(pieces.splice(-3).join(''), text, overlap / ((run.right - run.left) / text.length)),
      );
    } else pieces.push(text);
    if (isBlank) continue;
    const isAfterLabel = run === printed[1] && /^.{0,5}$|:$/.test(first.text.trim());
    if (-overlap > 0.55 * run.size && !isAfterLabel) stops.push(Math.round(run.left));
    hasCells ||= -overlap > (stops.length > 2 ? 1.2 : 1.5) * run.size && pieces.length > 2;
    right = run.right;
  }
  const isMonospace =
    printed.every((run) => run.isMonospace || run.text.length < 4) && main.isMonospace;
  return {
    ...main,
    text: pieces.join(''),
    left: first.left,
    right,
    isMonospace,
    hasCells,
    stops,
    note: isNote ? first.text.trim() : undefined,
  };
}

/** Joins texts that are drawn over each other by about `count` characters: an accent, or a repeat. */
function overlay(before: string, after: string, count: number): string {
  const end = before.trimEnd();
  const [last, next] = [end.slice(-1), after.slice(0, 1)];
  const letter = accented(next, last) ?? accented(last, next);
  if (letter) return end.slice(0, -1) + letter + after.slice(1);
  for (
    let length = Math.min(after.length, 200, Math.ceil(1.3 * count + 1));
    length >= Math.max(1, 0.4 * count);
    length--
  ) {
    if (end.endsWith(after.slice(0, length))) return end + after.slice(length);
  }
  return before + after;
}
