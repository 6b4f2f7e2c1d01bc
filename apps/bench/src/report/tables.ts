// Formats a table for display, and as CSV and Markdown.
import { type Cell as CsvCell, formatRow } from '@theta/datasets';
import { printable } from '@theta/kit/terminal';
import type { Cell, Column, Estimate, Table } from '../results.js';

/** A cell for display: its value, and its interval if it has one. */
export function formatCell(cell: Cell, { digits = 3 }: Column): [value: string, interval?: string] {
  if (cell === undefined || cell === null) return ['–'];
  if (typeof cell === 'string') return [cell];
  const { value, low, high } = typeof cell === 'number' ? ({ value: cell } as Estimate) : cell;
  if (digits === 'p') return [value < 0.001 ? '<0.001' : value.toFixed(3)];
  const round = (number: number): string => number.toFixed(digits).replace(/^-(?=[0.]+$)/, '');
  const hasInterval = low !== undefined && high !== undefined;
  return [round(value), hasInterval ? `[${round(low)}, ${round(high)}]` : undefined];
}

/** Whether each column holds numbers. */
export function numericColumns({ columns, rows }: Table): boolean[] {
  return columns.map((_, c) => rows.every((row) => typeof row[c] !== 'string'));
}

/** Whether so many columns have intervals that these must go below their values to fit a page. */
export function stacksIntervals({ columns, rows }: Table): boolean {
  const hasInterval = (cell: Cell): boolean => typeof cell === 'object' && cell?.low !== undefined;
  return columns.filter((_, c) => rows.some((row) => hasInterval(row[c]))).length > 3;
}

/** In full precision. An interval gets two columns of its own. */
export function toCsv({ columns, rows }: Table): string {
  const wide = columns.map((_, c) => rows.some((row) => row[c] && typeof row[c] === 'object'));
  const header = columns.flatMap(({ name }, c) =>
    wide[c] ? [name, `${name} low`, `${name} high`] : [name],
  );
  const cellsOf = (cell: Cell, c: number): CsvCell[] => {
    if (cell && typeof cell === 'object') return [cell.value, cell.low, cell.high];
    return wide[c] ? [cell, undefined, undefined] : [cell];
  };
  const lines = [header, ...rows.map((row) => row.flatMap(cellsOf))];
  return lines.map((cells) => `${formatRow(cells, 'csv')}\n`).join('');
}

/** Escapes a text for Markdown, and puts it on one line. */
export function escapeMarkdown(text: string): string {
  const marks = /[\\`*[\]<>|&~$]|(?<![\p{L}\p{M}\p{N}])_|_(?![\p{L}\p{N}])/gu;
  return oneLine(text).replace(marks, '\\$&');
}

export function toMarkdown(table: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const write = (cell: Cell, c: number): string =>
    typeof cell === 'string'
      ? escapeMarkdown(cell)
      : formatCell(cell, table.columns[c]).join(' ').trim();
  return [
    `**${escapeMarkdown(table.title)}**\n`,
    line(table.columns.map(({ name }) => escapeMarkdown(name))),
    line(numericColumns(table).map((isNumeric) => (isNumeric ? '---:' : '---'))),
    ...table.rows.map((row) => line(row.map(write))),
    `\n${escapeMarkdown(table.reading)}\n`,
  ].join('\n');
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ');
}
