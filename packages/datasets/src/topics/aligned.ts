import { InputError, OptionError, type Reference, type Topic } from '@theta/core';
import { nameOf, statOf } from '../files/bytes.js';
import { quote } from '../files/errors.js';
import { checkOptions, type ReadOptions, type StreamOptions } from '../options.js';
import { type Item, itemsOf, type Part } from './aligned-file.js';
import { placed, report } from './place.js';
import { type Separator, untag } from './texts.js';

/** Files in which line n, or JSON record n, belongs to topic n. One of them may be `-`. */
export interface AlignedFiles {
  readonly candidates: string;
  /** Give references, documents or both. */
  readonly references?: string | readonly string[];
  readonly documents?: string | readonly string[];
}

/** What `readAligned` takes. */
export interface AlignedOptions extends StreamOptions {
  /** The summaries' system. Default: the path of the candidates. */
  readonly system?: string;
  /** The separator between the sentences of a line, such as `<n>`. Default: none. */
  readonly sentenceSeparator?: string;
}

interface File {
  readonly path: string;
  readonly part: Part;
}

/** One item of each file; nothing for a file that has ended. */
interface Row {
  readonly line: number;
  readonly cells: readonly (Item | undefined)[];
}

/**
 * One topic for each line, streamed. Its id is its number, or that of its JSON records. An empty
 * candidate is kept; an empty reference is left out, so topics may differ in how many they have.
 * Unless a file is a pipe, unequal lengths and incomplete lines are refused before the first topic.
 */
export async function* readAligned(
  { candidates, references = [], documents = [] }: AlignedFiles,
  options: AlignedOptions = {},
): AsyncGenerator<Topic> {
  checkOptions(options, ['system', 'sentenceSeparator']);
  const filesOf = (paths: string | readonly string[], part: Part): File[] =>
    [paths].flat().map((path) => ({ path, part }));
  const files = [
    ...filesOf(candidates, 'candidate'),
    ...filesOf(references, 'reference'),
    ...filesOf(documents, 'document'),
  ];
  if (files.length < 2) throw new OptionError('Name at least one file of references or documents.');
  if (files.filter(({ path }) => path === '-').length > 1) {
    throw new OptionError('Only one of the files can be stdin ("-").');
  }
  const stats = await Promise.all(files.map(({ path }) => statOf(path)));
  if (stats.every((file) => file?.isFile())) {
    const quiet = { encoding: options.encoding, onError: options.onError && ((): void => {}) };
    for await (const _ of checkedRows(files, quiet));
  }
  const name = nameOf(candidates);
  const { system = name, sentenceSeparator } = options;
  const unfold = (line: string, separator: Separator): string =>
    untag(sentenceSeparator ? line.replaceAll(sentenceSeparator, separator) : line, separator);
  const firstDocument = 1 + [references].flat().length;
  const textsOf = ({ cells }: Row, from: number, to: number, separator: Separator): Reference[] => {
    const texts: Reference[] = [];
    for (let i = from, id = 1; i < to; i++) {
      for (const text of textsIn(cells[i])) {
        if (text.trim() !== '') texts.push({ id: String(id), text: unfold(text, separator) });
        id++;
      }
    }
    return texts;
  };
  for await (const rows of checkedRows(files, options)) {
    for (const row of rows) {
      const topic: { -readonly [Field in keyof Topic]: Topic[Field] } = {
        id: idOf(row) ?? String(row.line),
      };
      if (firstDocument < files.length)
        topic.documents = textsOf(row, firstDocument, files.length, '\n\n');
      if (firstDocument > 1) topic.references = textsOf(row, 1, firstDocument, '\n');
      const [text] = textsIn(row.cells[0]);
      topic.summaries = [{ system, text: unfold(text, '\n') }];
      yield placed(topic, `${name}:${row.line}`);
    }
  }
}

function textsIn(item: Item = ''): readonly string[] {
  return typeof item === 'string' ? [item] : item.texts;
}

function hasText(item: Item = ''): boolean {
  return typeof item === 'string' ? item.trim() !== '' : item.texts.some(hasText);
}

function idOf({ cells }: Row): string | undefined {
  for (const cell of cells) if (typeof cell === 'object' && cell.id) return cell.id;
  return undefined;
}

/** The rows that make a topic. Blank lines at the ends of the files do not count. */
async function* checkedRows(files: readonly File[], options: StreamOptions): AsyncGenerator<Row[]> {
  const names = files.map(({ path }) => nameOf(path));
  const lengths = files.map(() => 0);
  const parts = [...new Set(files.slice(1).map(({ part }) => part))];
  let unequal = false;
  let last = 0;
  for await (const rows of zip(files, options)) {
    const good: Row[] = [];
    for (const row of rows) {
      const { line, cells } = row;
      for (let i = 0; i < cells.length; i++) if (cells[i] !== undefined) lengths[i] = line;
      if (unequal || !cells.some(hasText)) continue;
      unequal = cells.includes(undefined);
      if (unequal) continue; // Read on, to say how long each file is.
      if (line > last + 1) {
        options.onWarning?.(
          `${names[0]}:${last + 1}: This line is blank in every file, so it was skipped.`,
        );
      }
      last = line;
      checkIds(row, names);
      const lacking = cells.every(hasText)
        ? undefined
        : parts.find((part) => !cells.some((cell, i) => files[i].part === part && hasText(cell)));
      if (!lacking) good.push(row);
      else
        report(
          incomplete(lacking, `${names[files.findIndex(({ part }) => part === lacking)]}:${line}`),
          options,
        );
    }
    yield good;
  }
  if (unequal) throw unequalLengths(names, lengths);
  if (last === 0) throw new InputError('The files are empty.', { place: names.join(', ') });
}

async function* zip(files: readonly File[], options: ReadOptions): AsyncGenerator<Row[]> {
  const streams = files.map(({ path, part }) => itemsOf(path, part, options));
  const waiting: Item[][] = files.map(() => []);
  let line = 0;
  try {
    while (true) {
      for (const [i, stream] of streams.entries()) {
        if (waiting[i].length === 0) waiting[i] = (await stream.next()).value ?? [];
      }
      const length = Math.min(...waiting.map((items) => items.length || Infinity));
      if (length === Infinity) return;
      const taken = waiting.map((items) => items.splice(0, length));
      yield Array.from({ length }, (_, i) => ({
        line: ++line,
        cells: taken.map((items) => items[i]),
      }));
    }
  } finally {
    await Promise.all(streams.map((stream) => stream.return(undefined)));
  }
}

function checkIds(row: Row, names: readonly string[]): void {
  const id = idOf(row);
  for (let i = 0; id && i < row.cells.length; i++) {
    const cell = row.cells[i];
    if (typeof cell !== 'object' || !cell.id || cell.id === id) continue;
    throw new InputError(
      `Record ${row.line} has the id ${quote(cell.id)} here, and ${quote(id)} in another file.`,
      {
        place: names[i],
        cure: 'Put the records of every file in the same order.',
      },
    );
  }
}

function incomplete(part: Part, place: string): InputError {
  return new InputError(`This line has no ${part}.`, {
    place,
    cure: 'Fill it in, or remove the line from every file.',
  });
}

function unequalLengths(names: readonly string[], lengths: readonly number[]): InputError {
  const counts = names.map(
    (name, i) => `${name} has ${lengths[i]} line${lengths[i] === 1 ? '' : 's'}`,
  );
  return new InputError(`The files differ in length: ${counts.join(', ')}.`, {
    cure: 'Give each one summary a line, in the same order.',
  });
}
