import { type Cell, formatRow } from '@theta/datasets';
import { formatTable } from '@theta/kit/table';
import { note, print, toJson } from '@theta/kit/terminal';

const FORMATS = ['table', 'tsv', 'json', 'jsonl'] as const;

/** The formats that hold a list of records. */
export type SheetFormat = (typeof FORMATS)[number];

export function isSheetFormat(format: string): format is SheetFormat {
  return FORMATS.includes(format as SheetFormat);
}

/** Writes records a page at a time. JSON has all their fields, the other formats only `columns`. */
export class Sheet {
  #pages = 0;

  constructor(
    private readonly format: SheetFormat,
    private readonly columns: readonly string[],
  ) {}

  async write(records: readonly Readonly<Record<string, unknown>>[]): Promise<void> {
    if (records.length === 0) return;
    const { format, columns } = this;
    const first = this.#pages++ === 0;
    if (format === 'jsonl') return print(records.map((record) => toJson(record)).join('\n'));
    if (format === 'json') {
      return print(`${first ? '[' : ','}\n${records.map((record) => toJson(record)).join(',\n')}`);
    }
    const rows = records.map((record) => columns.map((column) => record[column] as Cell));
    if (format === 'tsv') {
      const lines = (first ? [columns, ...rows] : rows).map((row) => formatRow(row, 'tsv'));
      return print(lines.join('\n'));
    }
    const shown = columns.filter((column) =>
      records.some((record) => record[column] !== undefined),
    );
    const cells = records.map((record) =>
      shown.map((column) => formatCell(column, record[column])),
    );
    return print(`${first ? '' : '\n'}${formatTable(shown, cells)}`);
  }

  /** The signatures follow a table, and go to stderr beside TSV. JSON records hold their own. */
  async close(signatures: readonly string[]): Promise<void> {
    if (this.#pages === 0) return;
    if (this.format === 'json') await print(']');
    else if (this.format === 'table') await print(`\n${signatures.join('\n')}`);
    else if (this.format === 'tsv') note(signatures.join('\n'));
  }
}

function formatCell(column: string, value: unknown): string {
  return typeof value === 'number' && column !== 'summaries'
    ? value.toFixed(4)
    : String(value ?? '');
}
