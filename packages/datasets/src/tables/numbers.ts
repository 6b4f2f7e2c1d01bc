import { InputError } from '@theta/core';
import { quote } from '../files/errors.js';

type Mark = '.' | ',';

/** Reads a cell as a number; nothing for a missing one. */
export type NumberReader = (cell: string, place: string, column: string) => number | undefined;

const MISSING = /^(|na|n\/a|#n\/a|nan|null|none|<na>|\\n|[-–—.])$/i;

// Digits may be grouped in threes, by spaces, apostrophes or the other mark.
const NUMBER = {
  '.': /^[+-]?(\d+(\.\d*)?|[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d+(,\d*)?|[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?|,\d+)(e[+-]?\d+)?$/i,
};

/** 1 for true, "yes" and the like; 0 for their opposites; undefined for any other value. */
export function yesOrNo(value: unknown): number | undefined {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || value.length > 20) return undefined;
  if (/^\s*(yes|true|correct|consistent|faithful)\s*$/i.test(value)) return 1;
  return /^\s*(no|false|incorrect|inconsistent|unfaithful)\s*$/i.test(value) ? 0 : undefined;
}

function parse(cell: string, mark: Mark): number | undefined {
  if (cell.length > 400) return undefined;
  const text = cell
    .normalize('NFKC')
    .trim()
    .replace(/^'?[−–-]/, '-');
  const digits = text.endsWith('%') ? text.slice(0, -1).trimEnd() : text;
  if (!NUMBER[mark].test(digits)) return yesOrNo(cell);
  const plain = digits.replace(mark === '.' ? /[,\s'’]/g : /[.\s'’]/g, '').replace(',', '.');
  // Shifting the exponent keeps 7.1% exactly 0.071, which dividing does not.
  const value = Number(digits === text ? plain : `${plain}e-2`);
  return Number.isFinite(value) ? value : undefined;
}

/** Whether most of a column's values are numbers, so that any other is a mistake. */
export function isNumeric(cells: readonly string[]): boolean {
  const given = cells.filter((cell) => !MISSING.test(cell.trim()));
  const numbers = given.filter((cell) => (parse(cell, '.') ?? parse(cell, ',')) !== undefined);
  return numbers.length > given.length / 2;
}

/**
 * A reader for the numbers among `cells`. "1,234" is ambiguous, so the decimal mark is inferred
 * from the other cells. If they do not settle it, a point is decimal and a comma is an error.
 */
export function numberReader(cells: Iterable<string>): NumberReader {
  const proved = new Set<Mark>();
  for (const cell of cells) {
    const [point, comma] = [parse(cell, '.'), parse(cell, ',')];
    if ((point === undefined) !== (comma === undefined))
      proved.add(point === undefined ? ',' : '.');
  }
  return (cell, place, column) => {
    if (MISSING.test(cell.trim())) return undefined;
    const [point, comma] = [parse(cell, '.'), parse(cell, ',')];
    const what = (): string => `${quote(cell)} in the column ${quote(column)}`;
    if (point === undefined && comma === undefined) {
      const cure = 'Write a number, or leave the cell empty.';
      throw new InputError(`${what()} is not a number.`, { place, cure });
    }
    if (point === undefined || comma === undefined || point === comma) return point ?? comma;
    if (proved.size === 1) return proved.has('.') ? point : comma;
    if (proved.size === 0 && !cell.includes(',')) return point;
    throw new InputError(`${what()} could be ${point} or ${comma}.`, {
      place,
      cure: 'Use a decimal point throughout, and no thousands separator.',
    });
  };
}
