import { InputError } from '@theta/core';
import { peek } from '../files/peek.js';
import { limits, tooDeep, tooLarge, tooMany } from '../limits.js';
import { badEntry, type Entry } from './entry.js';

/** The records of JSON Lines, of a JSON array, or of indented objects one after another. */
export async function* jsonEntries(
  text: AsyncGenerator<string>,
  name: string,
): AsyncGenerator<Entry> {
  const [head, chunks] = await peek(text, (seen) => /\S/.test(seen.at(-1) ?? ''));
  // An array, or an object whose first line leaves it open for an indented or quoted second one.
  const spansLines = /^(\[|\{(.*[[{,])? *\n\s*?([ \t]\S|"))/.test(head.join('').trimStart());
  const splitter = new RecordSplitter(name, !spansLines);
  for await (const chunk of chunks) yield* splitter.cut(chunk);
  yield* splitter.end();
}

const [NEWLINE, QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = Array.from(
  '\n"\\,[]{}',
  (mark) => mark.charCodeAt(0),
);

const STRING_MARK = /["\\\n]/g;

/**
 * Splits JSON text into records, so that an array of any length streams. It also checks each
 * record's size and depth, since `JSON.parse` has no limits.
 */
class RecordSplitter {
  #line = 1;
  #inList = false;
  /** The record being read: where it began (0 between records), and its text in earlier chunks. */
  #firstLine = 0;
  #buffered = '';
  #depth = 0;
  #deepest = 0;
  #values = 0;
  #inString = false;
  #escaped = false;

  constructor(
    private readonly name: string,
    private readonly byLine: boolean,
  ) {}

  cut(chunk: string): Entry[] {
    const entries: Entry[] = [];
    let start = 0;
    for (let i = 0; i < chunk.length; i++) {
      // Most of a data set is inside strings, where only three characters matter.
      if (this.#inString && !this.#escaped) {
        STRING_MARK.lastIndex = i;
        if (!STRING_MARK.test(chunk)) break;
        i = STRING_MARK.lastIndex - 1;
      }
      const code = chunk.charCodeAt(i);
      if (this.#firstLine > 0 && this.#ends(code)) entries.push(this.#take(chunk.slice(start, i)));
      if (code === NEWLINE) this.#line++;
      if (this.#firstLine === 0) {
        if (this.#separates(code)) continue;
        this.#firstLine = this.#line;
        start = i;
      }
      this.#follow(code);
    }
    if (this.#firstLine > 0) this.#buffered += chunk.slice(start);
    if (this.#buffered.length > limits.bytes) throw tooLarge('This topic', this.#place());
    return entries;
  }

  *end(): Generator<Entry> {
    if (this.#firstLine > 0) yield this.#take('');
    if (!this.#inList) return;
    const place = `${this.name}:${this.#line}`;
    throw new InputError('The JSON array is never closed.', { place, cure: 'Is it cut short?' });
  }

  #ends(code: number): boolean {
    if (this.byLine) return code === NEWLINE;
    if (this.#inString || this.#depth > 0) return false;
    return this.#deepest > 0 || code === NEWLINE || code === COMMA || code === CLOSE_LIST;
  }

  /** Skips what lies between records: white space, byte-order marks, and the array's own syntax. */
  #separates(code: number): boolean {
    if (code <= 0x20 || code === 0xfeff) return true;
    if (this.byLine) return false;
    if (code !== (this.#inList ? CLOSE_LIST : OPEN_LIST)) return code === COMMA;
    this.#inList = !this.#inList;
    return true;
  }

  #follow(code: number): void {
    if (this.#escaped) this.#escaped = false;
    else if (code === QUOTE) this.#inString = !this.#inString;
    else if (this.#inString) this.#escaped = code === BACKSLASH;
    else if (code === COMMA) this.#values++;
    else if (code === CLOSE || code === CLOSE_LIST) this.#depth--;
    else if (code === OPEN || code === OPEN_LIST) {
      this.#values++;
      this.#deepest = Math.max(this.#deepest, ++this.#depth);
    }
  }

  #take(rest: string): Entry {
    const [place, text] = [this.#place(), this.#buffered + rest];
    let entry: Entry = { place, read: () => parse(text, place) };
    if (this.#deepest > limits.nesting) entry = badEntry(place, tooDeep(place));
    else if (this.#values > limits.elements) {
      entry = badEntry(place, tooMany('values', limits.elements, place));
    }
    this.#firstLine = this.#depth = this.#deepest = this.#values = 0;
    this.#inString = this.#escaped = false;
    this.#buffered = '';
    return entry;
  }

  #place(): string {
    return `${this.name}:${this.#firstLine}`;
  }
}

const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*")|\bNaN\b/g;

function parse(text: string, place: string): unknown {
  try {
    // Python writes a missing number as a bare NaN.
    const hasNaN = text.includes('NaN');
    return JSON.parse(hasNaN ? text.replace(STRING_OR_NAN, (_, string) => string ?? 'null') : text);
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\p{Cc}/gu, ' ').replace(' in JSON', '');
    const cure = /token '[NI]'/.test(reason)
      ? 'Write null for None and Infinity.'
      : 'Write each topic as one JSON object, with its strings in double quotes.';
    throw new InputError(`This is not valid JSON (${reason}).`, { place, cure, cause });
  }
}
