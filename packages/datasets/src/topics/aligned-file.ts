import { InputError } from '@theta/core';
import { extensionOf, nameOf } from '../files/bytes.js';
import { quote } from '../files/errors.js';
import { peek } from '../files/peek.js';
import { splitLines, streamText } from '../files/text.js';
import type { ReadOptions } from '../options.js';
import { findColumn } from '../tables/table.js';
import type { Entry } from './entry.js';
import { isFields } from './fields.js';
import { jsonEntries } from './json.js';
import { findRoles } from './roles.js';
import { eachText, oneText } from './texts.js';

/** The role of a file's texts in their topics. */
export type Part = 'candidate' | 'reference' | 'document';

/** A line of text, or what a JSON record holds. */
export type Item = string | { readonly id?: string; readonly texts: readonly string[] };

const BATCH = 1000;

/** The items of one of several aligned files, in batches: its lines or, if it is JSON, its records. */
export async function* itemsOf(
  path: string,
  part: Part,
  options: ReadOptions,
): AsyncGenerator<Item[]> {
  const name = nameOf(path);
  const extension = extensionOf(path);
  const [head, text] = await peek(streamText(path, options), (seen) =>
    /\S/.test(seen.at(-1) ?? ''),
  );
  const start = head.join('');
  if (!/json/.test(extension) && !/^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(start)) {
    if (/^[ct]sv$/.test(extension)) {
      options.onWarning?.(
        `${name}: Each line is read as one text, a header too. For a table, use --dataset.`,
      );
    }
    return yield* splitLines(text, name);
  }
  let batch: Item[] = [];
  for await (const entry of jsonEntries(text, name)) {
    if (batch.push(itemOf(entry, part)) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

function itemOf({ place, read }: Entry, part: Part): Item {
  const value = read();
  const record = isFields(value) ? value : { text: value };
  const roles = findRoles(Object.keys(record));
  // Fall back to the generic field names "summary" and "text".
  const generic = ['summary', 'text'].flatMap(
    (name) => findColumn(name, Object.keys(record)) ?? [],
  );
  const names = roles[part].length > 0 || part === 'document' ? roles[part] : generic.slice(0, 1);
  const separator = part === 'document' ? '\n\n' : '\n';
  const texts = names.flatMap((name) =>
    /^(references|refs|documents)$/i.test(name)
      ? eachText(record[name] ?? '', separator).map((text) => oneText(text, separator))
      : [oneText(record[name] ?? '', separator)],
  );
  if (
    names.length === 0 ||
    !texts.every((text) => typeof text === 'string') ||
    (part === 'candidate' && texts.length > 1)
  ) {
    const seen = Object.keys(record).slice(0, 8).map(quote).join(', ');
    throw new InputError(`Cannot tell which field holds the ${part} (it has ${seen}).`, {
      place,
      cure: `Call it "${part}", or join the files and use --dataset.`,
    });
  }
  const id = record[roles.id[0]];
  return { id: typeof id === 'string' || typeof id === 'number' ? String(id) : undefined, texts };
}
