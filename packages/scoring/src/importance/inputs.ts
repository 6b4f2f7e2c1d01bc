import type { PreparedTopic } from '@theta/core';
import { ngramsOf } from '@theta/text/light';
import { backgroundCounts, joined, sharedOnly, termsIn } from '../statistics/units.js';
import { interestIn } from './knowledge.js';
import { speller } from './spelling.js';

/**
 * What θ_I reads of a topic, whatever its parameters. Each list has an entry for each stem.
 * @internal
 */
export interface ImportanceInputs {
  readonly stems: readonly string[];
  /** The word that the sources most often have for the stem. */
  readonly words: readonly string[];
  /** Counts in the sources, and in the background. */
  readonly sources: ArrayLike<number>;
  readonly background: ArrayLike<number>;
  /** From 0 to 1: how near it stands to the query. */
  readonly interest: ArrayLike<number>;
  /** A text's stems that the sources have too, as places in these lists, with repeats. */
  read(text: string): number[];
}

/**
 * Reads a topic for learning θ_I.
 * @internal
 */
export function importanceInputs(topic: PreparedTopic): ImportanceInputs {
  const terms = ngramsOf(topic, 1);
  const stems = Array.from(terms.counts, (_, id) => terms.label(id));
  return {
    stems,
    words: stems.map(speller(topic)),
    sources: terms.counts,
    background: backgroundCounts(topic, terms).slice(0, terms.size),
    interest: interestIn(topic, terms),
    read: (text) => joined(sharedOnly(terms, termsIn(topic, terms, text))),
  };
}
