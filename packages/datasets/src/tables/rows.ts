import { InputError } from '@theta/core';
import { limits, tooLarge, tooMany } from '../limits.js';

/** A row of a table, with the line on which it starts. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Why it cannot be used. A reader may still go on to the next. */
  readonly error?: InputError;
}

/** Cuts a row into cells. Its last quoted cell may still be `open`, or have closed too soon. */
export type Splitter = (text: string, delimiter: string) => string[] | 'open' | 'malformed';

/** Papa Parse, one row at a time, so that a stray quote spoils no other row. */
export async function loadSplitter(): Promise<Splitter> {
  const { default: Papa } = await import('papaparse');
  return (text, delimiter) => {
    if (!text.includes('"')) return text.split(delimiter, limits.columns + 1);
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    if (errors.length === 0) return data[0];
    return errors[0].code === 'MissingQuotes' ? 'open' : 'malformed';
  };
}

/** Gathers lines into rows, since a quoted cell may span several. */
export class RowReader {
  #buffered: string[] = [];
  #size = 0;
  #line = 1;

  constructor(
    private readonly split: Splitter,
    private readonly delimiter: string,
    private readonly name: string,
  ) {}

  /** The rows that some more lines complete. */
  *read(lines: readonly string[]): Generator<Row> {
    for (const line of lines) {
      if (line === '' && this.#buffered.length === 0) this.#line++;
      else yield* this.#push(line);
    }
  }

  *#push(line: string): Generator<Row> {
    if (
      line.length > limits.elements &&
      line.split(this.delimiter, limits.elements + 1).length > limits.elements
    ) {
      throw tooMany('separators in one row', limits.elements, `${this.name}:${this.#line}`);
    }
    this.#buffered.push(line);
    this.#size += line.length + 1;
    if (this.#size > limits.bytes || this.#buffered.length > limits.rowLines) {
      return yield* this.#recover();
    }
    const continued = this.#buffered.length > 1;
    if (continued && !line.replaceAll('""', '').includes('"')) return;
    // Earlier lines matter only as an open cell, so parse just this line, with an opening quote.
    const last = this.split(continued ? `"${line}` : line, this.delimiter);
    if (last === 'open') return;
    const cells = continued ? this.split(this.#buffered.join('\n'), this.delimiter) : last;
    // Tabs and line breaks inside one cell are two rows that stray quotes have joined.
    const joined = (cell: string): boolean => cell.includes('\t') && cell.includes('\n');
    if (typeof cells === 'string' || (this.delimiter === '\t' && cells.some(joined))) {
      return yield* this.#recover();
    }
    yield { line: this.#line, cells };
    this.#release(this.#buffered.length);
  }

  /** The rows still held, whose quotes were never closed. */
  *flush(): Generator<Row> {
    while (this.#buffered.length > 0) yield* this.#recover();
  }

  /**
   * Recovers from a stray quote: parses each buffered line alone, and restarts from the last one.
   */
  *#recover(): Generator<Row> {
    const [buffered, first] = [this.#buffered, this.#line];
    if (this.#size > limits.bytes) throw tooLarge('This row', `${this.name}:${first}`);
    const last = buffered.length > 1 ? buffered.pop() : undefined;
    this.#release(buffered.length);
    for (const [i, text] of buffered.entries()) yield this.#alone(text, first + i);
    if (last !== undefined) yield* this.#push(last);
  }

  #alone(text: string, line: number): Row {
    const cells = this.split(text, this.delimiter);
    if (typeof cells !== 'string') return { line, cells };
    // TSV is often written without quoting, and then a quote is just text.
    if (this.delimiter === '\t') return { line, cells: text.split('\t', limits.columns + 1) };
    const error = new InputError('A quote is unmatched.', {
      place: `${this.name}:${line}`,
      cure: 'Close the cell with a quote, and double each quote inside it.',
    });
    return { line, cells: [], error };
  }

  #release(lines: number): void {
    this.#line += lines;
    this.#buffered = [];
    this.#size = 0;
  }
}
