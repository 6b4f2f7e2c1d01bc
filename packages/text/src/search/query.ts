import type { PreparedTopic } from '@theta/core';
import type { Steps } from '../steps.js';
import { type Words, wordSteps } from '../terms/words.js';

/**
 * A sentence matches a query if it has 1/`STEMS_PER_MATCH` of the query's stems, and at least one.
 */
const STEMS_PER_MATCH = 4;

/** The stems of a text's content words. */
export function stemsIn(words: Words, text = ''): Set<string> {
  return new Set(words.read(text).flatMap(({ stem, stop }) => (stop ? [] : stem)));
}

/** Returns a predicate: whether a sentence matches the topic's query. */
export function* queryMatcher(topic: PreparedTopic): Steps<(item: number) => boolean> {
  if (!topic.query) return () => false;
  const words = yield* wordSteps(topic);
  const queryStems = stemsIn(words, topic.query);
  const needed = Math.max(1, Math.floor(queryStems.size / STEMS_PER_MATCH));
  return (item) => {
    const stems = Array.from(words.sentences[item], (id) =>
      words.stop[id] ? '' : words.stems[id],
    );
    return new Set(stems.filter((stem) => queryStems.has(stem))).size >= needed;
  };
}
