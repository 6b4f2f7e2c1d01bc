import { logOf } from '../../numbers.js';

/**
 * How often references took up a common n-gram in training, as runs of three numbers: its key, the
 * topics whose sources held it, and how many of those had it in a reference too. Keys are hashes,
 * so a model holds no text.
 */
export type Lexicon = readonly number[];

/** A key's two counts, if it is listed. */
export type LexiconLookup = (key: number) => readonly [topics: number, taken: number] | undefined;

export const UPTAKE = ['uptake', 'familiarity'] as const;

const lookups = new WeakMap<Lexicon, LexiconLookup>();

export function lookupIn(lexicon: Lexicon): LexiconLookup {
  const known = lookups.get(lexicon);
  if (known) return known;
  const places = new Map<number, number>();
  for (let i = 0; i + 2 < lexicon.length; i += 3) places.set(lexicon[i], i);
  const lookup: LexiconLookup = (key) => {
    const at = places.get(key);
    return at === undefined ? undefined : [lexicon[at + 1], lexicon[at + 2]];
  };
  lookups.set(lexicon, lookup);
  return lookup;
}

export function bigramKeys(words: Int32Array, first: Int32Array, second: Int32Array): Int32Array {
  return first.map((word, id) => (Math.imul(words[word], 0x9e3779b1) + words[second[id]]) >>> 2);
}

/** A row of `UPTAKE` for each key. The rate is drawn toward `typical` when there are few topics. */
export function uptakeOf(keys: Int32Array, lookup: LexiconLookup, typical: number): Float32Array {
  const rows = new Float32Array(keys.length * UPTAKE.length);
  for (let id = 0; id < keys.length; id++) {
    const counts = lookup(keys[id]);
    if (!counts) continue;
    rows[2 * id] = Math.log(counts[1] / typical + 4) - logOf(counts[0] + 4);
    rows[2 * id + 1] = logOf(counts[0] + 4) - logOf(4);
  }
  return rows;
}
