import { InputError } from '@theta/core';
import { extensionOf, nameOf } from '../files/bytes.js';
import { quote } from '../files/errors.js';
import { lengthOf, peek } from '../files/peek.js';
import { splitLines } from '../files/text.js';
import { limits, tooMany } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { loadSplitter, type Row, RowReader, type Splitter } from './rows.js';

/** A CSV or TSV file whose header has been found. */
export interface Table {
  readonly header: readonly string[];
  readonly delimiter: string;
  /**
   * The rows below the header, padded to its width. Empty rows and repeated headers are skipped.
   */
  readonly rows: AsyncGenerator<Row>;
}

/** What a reader looks for in a header. */
export interface HeaderRule {
  /** The number of recognized column names; 0 if these cannot be the header. */
  readonly rate: (names: readonly string[]) => number;
  /** The advice in the error when no header is found. */
  readonly cure: string;
}

/** How many lines are searched for the header. */
const SEARCHED = 50;

/** An empty cell, or the fence around a table that was copied from a chat. */
const BLANK = /^\s*(```\w*\s*)?$/;

/** A column's name, normalized: lower case, without spaces or punctuation. */
export function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.-]+/g, '');
}

/** The column with exactly this name, else the first that matches after `keyOf`. */
export function findColumn(wanted: string, names: readonly string[]): string | undefined {
  return names.includes(wanted) ? wanted : names.find((name) => keyOf(name) === keyOf(wanted));
}

/** Opens a table, choosing the header line and the delimiter that `rule` rates highest. */
export async function openTable(
  text: AsyncGenerator<string>,
  path: string,
  rule: HeaderRule,
  options: ReadOptions,
): Promise<Table> {
  const name = nameOf(path);
  const split = await loadSplitter();
  const [head, batches] = await peek(splitLines(text, name), (seen) => lengthOf(seen) >= SEARCHED);
  const top = head.flat().slice(0, SEARCHED);
  const delimiters = extensionOf(path) === 'tsv' ? '\t,;|' : ',;\t|';
  const found = findHeader(top, delimiters, split, rule);
  try {
    if (!found) throw noHeader(top, name, rule);
    checkHeader(found.header, `${name}:${found.line}`);
  } catch (error) {
    await text.return(undefined); // Closes the file.
    throw error;
  }
  const { header, delimiter, line } = found;

  async function* rows(): AsyncGenerator<Row> {
    const reader = new RowReader(split, delimiter, name);
    const fit = fitter(header, name, options);
    let count = 0;
    for await (const lines of batches) {
      // Blank the lines above the first row instead of dropping them, to keep the line numbers.
      lines.fill('', 0, Math.max(0, line - count));
      count += lines.length;
      for (const row of reader.read(lines)) if (isData(row)) yield fit(row);
    }
    for (const row of reader.flush()) if (isData(row)) yield fit(row);
  }
  const isData = ({ cells, error }: Row): boolean =>
    error !== undefined ||
    (cells.some((cell) => !BLANK.test(cell)) && !header.every((h, i) => h === cells[i]?.trim()));
  return { header, delimiter, rows: rows() };
}

function findHeader(
  lines: readonly string[],
  delimiters: string,
  split: Splitter,
  { rate }: HeaderRule,
): { header: string[]; delimiter: string; line: number } | undefined {
  let best: ReturnType<typeof findHeader>;
  let most = 0;
  let widest = 0;
  for (const [i, line] of lines.entries()) {
    const above = widest;
    for (const delimiter of line.length > 2 ** 20 ? '' : delimiters) {
      const cells = split(line, delimiter);
      if (typeof cells === 'string') continue;
      const header = cells.map((cell) => cell.trim());
      const width = header.filter(Boolean).length;
      widest = Math.max(widest, width);
      const rating = rate(header);
      // A line with one known name, below a line at least as wide, is data or prose.
      if (rating === 1 && width <= above) continue;
      if (rating > most) [best, most] = [{ header, delimiter, line: i + 1 }, rating];
    }
  }
  return best;
}

function noHeader(lines: readonly string[], place: string, { cure }: HeaderRule): InputError {
  const first = lines.find((line) => line.trim() !== '');
  if (first === undefined) return new InputError('It is empty.', { place, cure });
  const problem = `No header names the columns that are needed; the file begins ${quote(first)}.`;
  return new InputError(problem, { place, cure });
}

function checkHeader(header: readonly string[], place: string): void {
  if (header.length > limits.columns) throw tooMany('columns', limits.columns, place);
  const seen = new Set<string>();
  for (const name of header.filter(Boolean)) {
    if (seen.has(name)) {
      throw new InputError(`Two columns are named ${quote(name)}.`, { place, cure: 'Rename one.' });
    }
    seen.add(name);
  }
}

/** Pads short rows (editors trim empty cells) and rejects long ones (their cells have shifted). */
function fitter(header: readonly string[], name: string, options: ReadOptions): (row: Row) => Row {
  const width = header.findLastIndex(Boolean) + 1;
  let warned = false;
  return (row) => {
    const { line, cells } = row;
    if (row.error || cells.length === width) return row;
    const place = `${name}:${line}`;
    const counts = `This row has ${cells.length} cell(s), and the header ${width}.`;
    if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
      const cure = 'Put quotes around each cell that holds the separator.';
      return { ...row, error: new InputError(counts, { place, cure }) };
    }
    if (cells.length === 1) {
      const cure = 'Remove the row, or put quotes around a cell that spans lines.';
      return { ...row, error: new InputError(counts, { place, cure }) };
    }
    if (cells.length < width && !warned) {
      warned = true;
      options.onWarning?.(`${place}: ${counts} Here and below, the missing ones count as empty.`);
    }
    return { line, cells: header.map((_, i) => cells[i] ?? '') };
  };
}
