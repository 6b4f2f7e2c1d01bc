import { alignColumns, type Grid } from '@theta/evaluate';
import { printable } from './terminal.js';

/** An aligned table for a terminal: text columns to the left, columns of numbers to the right. */
export function formatTable(header: readonly string[], rows: Grid): string {
  return alignColumns([header, ...rows].map((row) => row.map(printable)));
}
