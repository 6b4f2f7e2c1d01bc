import type { Terms } from '@theta/text/light';
import { emptyColumns } from './features/table.js';
import type { Ngrams } from './ngrams.js';

/**
 * What training showed of each common n-gram, as runs of whole numbers: the step from the key before
 * to its key, then `LEXICON_FEATURES`. Keys are hashes, so a model holds no text.
 */
export type NgramLexicon = readonly number[];

/**
 * How many sources held an n-gram; how often references did, as it is and beside n-grams as frequent
 * as it; and how good the sentences were that held it. All are 0 for an n-gram that is not listed.
 */
export const LEXICON_FEATURES = ['familiarity', 'rate', 'uptake', 'cue'] as const;

export type LexiconColumns = Record<(typeof LEXICON_FEATURES)[number], Float32Array>;

const RUN = 1 + LEXICON_FEATURES.length;
const KEY_BITS = 26;

/** The keys of a topic's words, and of its bigrams. Speech is summed up unlike prose, so has its own. */
export function keysOf({ words, first, second, isSpoken }: Ngrams): [Int32Array, Int32Array] {
  const hashes = stemHashes(words);
  const keyOf = (hash: number): number =>
    Math.imul(isSpoken ? ~hash : hash, 0x85ebca6b) >>> (32 - KEY_BITS);
  return [
    hashes.map(keyOf),
    first.map((word, id) => keyOf(Math.imul(hashes[word], 0x9e3779b1) + hashes[second[id]])),
  ];
}

/** 30 bits of each stem's FNV-1a hash, which engines keep as a small integer. */
export function stemHashes({ size, label }: Terms): Int32Array {
  return new Int32Array(size).map((_, id) => {
    const stem = label(id);
    let hash = 0x811c9dc5;
    for (let i = 0; i < stem.length; i++) hash = Math.imul(hash ^ stem.charCodeAt(i), 0x01000193);
    return hash >>> 2;
  });
}

export function lookUp(lexicon: NgramLexicon, keys: Int32Array): LexiconColumns {
  const places = placesIn(lexicon);
  const columns = emptyColumns(keys.length, LEXICON_FEATURES);
  const inOrder = Object.values(columns);
  for (let id = 0; id < keys.length; id++) {
    const at = places.get(keys[id]);
    if (at === undefined) continue;
    for (let j = 0; j < inOrder.length; j++) inOrder[j][id] = lexicon[at + 1 + j];
  }
  return columns;
}

const indexes = new WeakMap<NgramLexicon, Map<number, number>>();

function placesIn(lexicon: NgramLexicon): Map<number, number> {
  const known = indexes.get(lexicon);
  if (known) return known;
  const places = new Map<number, number>();
  for (let at = 0, key = 0; at + RUN <= lexicon.length; at += RUN) {
    key += lexicon[at];
    places.set(key, at);
  }
  indexes.set(lexicon, places);
  return places;
}
