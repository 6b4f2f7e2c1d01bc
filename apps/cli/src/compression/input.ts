import type { Chunk, Message } from '@theta/compress';
import { checkChoice, InputError } from '@theta/core';
import { readDocuments, readText, type TopicOptions } from '@theta/datasets';

/** What `theta compress` was given. */
export type Input = { readonly chunks: Chunk[] } | { readonly messages: Message[] };

/** Reads files as chunks. Markdown and text stay as they are, and JSON may list chunks or messages. */
export async function readInput(paths: readonly string[], options: TopicOptions): Promise<Input> {
  const found: Chunk[][] = [];
  for (const path of paths) {
    const isJson = /\.(jsonl?|ndjson)$/i.test(path) && !options.columns?.document;
    const documents = isJson
      ? [{ id: path, text: await readText(path, { encoding: options.encoding }) }]
      : await readDocuments([path], { ...options, verbatim: true });
    const records = (isJson || path === '-') && recordsIn(documents[0].text);
    if (!records) found.push(documents);
    else if (records.length > 0 && records.every((record) => typeof record?.role === 'string')) {
      if (paths.length === 1) return { messages: records };
      throw new InputError(
        'This is a chat, which cannot be compressed together with other files.',
        {
          place: path,
          cure: 'Leave out the other files.',
        },
      );
    } else found.push(chunksIn(records, path) ?? documents);
  }
  return { chunks: found.flat() };
}

/** Marks the chunks that have these ids as pinned. */
export function withPins(chunks: readonly Chunk[], ids: readonly string[] = []): Chunk[] {
  const known = chunks.map(({ id }, i) => String(id ?? i + 1));
  for (const id of ids) checkChoice('id in --pin', id, known);
  return chunks.map((chunk, i) => (ids.includes(known[i]) ? { ...chunk, pinned: true } : chunk));
}

// biome-ignore lint/suspicious/noExplicitAny: parsed JSON, which the library checks
type Parsed = any;

/** The items of a JSON list, of JSON Lines, or under the key `messages` or `chunks`. */
function recordsIn(text: string): Parsed[] | undefined {
  const parse = (json: string): Parsed => {
    try {
      return JSON.parse(json);
    } catch {
      return undefined;
    }
  };
  if (!/^\s*[[{]/.test(text)) return undefined;
  const value = parse(text) ?? parse(`[${text.trim().replace(/\s*\n\s*/g, ',')}]`);
  return value && [value.messages ?? value.chunks ?? value].flat();
}

/**
 * The records as chunks. Undefined for other JSON, which is then one chunk that is cut by records.
 */
function chunksIn(records: Parsed[], path: string): Chunk[] | undefined {
  if (records.some((record) => Array.isArray(record?.documents))) {
    throw new InputError('This is a data set.', { place: path, cure: 'Name it with --dataset.' });
  }
  const chunks = records.map((record) =>
    typeof record === 'string' ? { text: record } : { text: record?.pageContent, ...record },
  );
  return chunks.every(({ text }) => typeof text === 'string') ? chunks : undefined;
}
