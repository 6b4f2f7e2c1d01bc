import type { Vectors } from '@theta/core';
import { getLanguage, tokenize, Vocabulary } from '@theta/text/light';
import { directionOf, dot } from '../directions.js';

/**
 * For each proposition of a sentence, how fully it expresses each unit, from 0 to 1.
 * @internal
 */
export type Comparer = (propositions: readonly string[], sentence: string) => Float64Array[];

/** Below this cosine two words are unrelated. */
const UNRELATED = 0.3;
/** How much a word counts when it is in the proposition's sentence, but not in the proposition. */
const CONTEXT = 0.7;

/**
 * The default similarity: the share of a unit's content words that a proposition holds, as the
 * same stem or, in part, as a word with a near vector. A word that k units share counts 1/k in
 * each, so that naming their common subject expresses none of them.
 * @internal
 */
export function wordOverlap(labels: readonly string[], code: string, vectors?: Vectors): Comparer {
  const { stem, stopwords } = getLanguage(code);
  const stems = new Vocabulary();
  const directions: (Float64Array | undefined)[] = [];
  const direction = (word: string): Float64Array | undefined =>
    vectors && !stopwords.has(word) ? directionOf(vectors, word) : undefined;
  const holders: number[] = [];
  const units = labels.map((label) => {
    const words = tokenize(label);
    const content = words.filter((word) => !stopwords.has(word));
    const ids = new Set<number>();
    for (const word of content.length > 0 ? content : words) {
      const id = stems.add(stem(word));
      directions[id] ??= direction(word);
      ids.add(id);
    }
    for (const id of ids) holders[id] = (holders[id] ?? 0) + 1;
    return [...ids];
  });
  const totals = units.map((ids) => ids.reduce((sum, id) => sum + 1 / holders[id], 0));

  const known = new Map<string, [id: number, similarity: number][]>();
  const similarStems = (word: string): [id: number, similarity: number][] => {
    const same = stems.find(stem(word));
    const own = direction(word);
    const found: [number, number][] = same === undefined ? [] : [[same, 1]];
    directions.forEach((other, id) => {
      const cosine = own && other && id !== same ? dot(own, other) : 0;
      if (cosine > UNRELATED) found.push([id, (cosine - UNRELATED) / (1 - UNRELATED)]);
    });
    known.set(word, found);
    return found;
  };
  const hold = (held: Float64Array, text: string, share: number): Float64Array => {
    for (const word of tokenize(text)) {
      for (const [id, similarity] of known.get(word) ?? similarStems(word)) {
        held[id] = Math.max(held[id], share * similarity);
      }
    }
    return held;
  };

  return (propositions, sentence) => {
    const context = hold(new Float64Array(holders.length), sentence, CONTEXT);
    return propositions.map((proposition) => {
      const held = hold(context.slice(), proposition, 1);
      const row = new Float64Array(units.length);
      units.forEach((ids, unit) => {
        for (const id of ids) row[unit] += held[id] / holders[id] / totals[unit];
      });
      return row;
    });
  };
}
