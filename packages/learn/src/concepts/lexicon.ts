import { conceptsOf, type Lexicon, type LexiconLookup } from '@theta/scoring';
import type { TrainingData } from './training-data.js';

/** Rarer n-grams are not listed. */
const LEAST_TOPICS = 6;

/**
 * Counts how often references take up each common n-gram, and gives the training data again with those
 * counts among their features. Each topic sees only the other topics' counts, as a new topic will.
 * Lessons with one id are versions of one topic.
 */
export function learnLexicon(given: readonly TrainingData[]): {
  lexicon: Lexicon;
  data: TrainingData[];
} {
  const uptakes = new Map<string, Map<number, number>>();
  for (const { topic, labelled } of given) {
    const uptake = uptakes.get(topic.id) ?? new Map<number, number>();
    uptakes.set(topic.id, uptake);
    for (const { concepts, shares } of labelled) {
      for (const [id, key] of concepts.keys.entries()) uptake.set(key, Number(shares[id] > 0));
    }
  }
  const counts = new Map<number, [number, number]>();
  for (const uptake of uptakes.values()) {
    for (const [key, taken] of uptake) {
      const [topics, total] = counts.get(key) ?? [0, 0];
      counts.set(key, [topics + 1, total + taken]);
    }
  }

  const data = given.map(({ topic, labelled }) => {
    const own = uptakes.get(topic.id);
    const others: LexiconLookup = (key) => {
      const [topics, total] = counts.get(key) ?? [0, 0];
      return topics > LEAST_TOPICS ? [topics - 1, total - (own?.get(key) ?? 0)] : undefined;
    };
    return {
      topic,
      labelled: conceptsOf(topic, others).map((concepts, kind) => ({
        ...labelled[kind],
        concepts,
      })),
    };
  });
  const listed = [...counts].filter(([, [topics]]) => topics >= LEAST_TOPICS);
  return { lexicon: listed.sort(([a], [b]) => a - b).flat(2), data };
}
