import { InputError, type Vectors } from '@theta/core';
import { nameOf } from './files/bytes.js';
import { readLines } from './files/text.js';
import type { ReadOptions } from './options.js';

const CURE = 'Give a GloVe or word2vec text file: on each line, a word and then its numbers.';
/** word2vec and fastText open with the counts of words and dimensions. */
const HEADER = /^\d+[ \t]+\d+$/;

/**
 * Word vectors from a GloVe, word2vec or fastText text file, gzipped or not. Words are folded as
 * metrics fold them; if several fold to the same key, the first (the most frequent) is kept.
 */
export async function readVectors(path: string, options: ReadOptions = {}): Promise<Vectors> {
  const table = new Map<string, Float32Array>();
  // Loaded only here, since it would slow the start of every command.
  const hash = (await import('node:crypto')).createHash('sha256');
  let dimensions = 0;
  let number = 0;
  for await (const written of readLines(path, options)) {
    number++;
    const line = written.replace(/^[ \t]+/, '').trimEnd();
    if (line === '') continue;
    hash.update(`${line}\n`);
    const fields = line.split(/[ \t]+/);
    if (dimensions === 0 && HEADER.test(line)) {
      dimensions = Number(fields[1]);
      continue;
    }
    dimensions ||= fields.length - 1;
    const vector = vectorOf(fields, dimensions, `${nameOf(path)}:${number}`);
    // Joining also makes a copy: a slice would keep the whole of its line in memory.
    const word = ['', ...fields.slice(0, -dimensions)].join(' ').slice(1);
    const key = keyOf(word);
    if (!table.has(key)) table.set(key, vector);
  }
  if (table.size === 0) {
    throw new InputError('There is no vector in it.', { place: nameOf(path), cure: CURE });
  }
  return Object.assign((word: string) => table.get(word) ?? table.get(keyOf(word)), {
    id: hash.digest('hex').slice(0, 8),
  });
}

/** Folds a word as the metrics do: "Straße" becomes "strasse", and "οδός" becomes "οδόσ". */
function keyOf(word: string): string {
  return word
    .replace(/\u00ad|\u200c|\u200d|\u2060|\ufeff/g, '')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i');
}

/** A line's last fields. Some published files have words with spaces in them, such as ". . .". */
function vectorOf(fields: readonly string[], dimensions: number, place: string): Float32Array {
  const start = fields.length - dimensions;
  const hasMore = start > 1 && fields.slice(1, start).every((field) => /^-?\d*\.?\d+$/.test(field));
  if (dimensions === 0 || start < 1 || hasMore) {
    const problem = `This word has ${fields.length - 1} numbers, not ${dimensions || 'one or more'}.`;
    throw new InputError(problem, { place, cure: CURE });
  }
  const vector = new Float32Array(dimensions);
  for (let i = 0; i < dimensions; i++) {
    vector[i] = Number(fields[start + i]);
    if (Number.isFinite(vector[i])) continue;
    const field = JSON.stringify(fields[start + i].slice(0, 20));
    throw new InputError(`${field} is not a finite number.`, { place, cure: CURE });
  }
  return vector;
}
