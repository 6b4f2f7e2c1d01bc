import { type BoundScorer, coverageObjective, type PreparedTopic } from '@theta/core';
import { countWords, mapInSteps, readSummary, type Steps, type Terms } from '@theta/text/light';
import type { Adjustments } from './adjustments.js';

/** A topic's words or bigrams, and what covering each is worth. */
export interface WeightedTerms {
  readonly terms: Terms;
  readonly weights: Float64Array;
  /** What each occurrence of an n-gram after the first earns, and how many count in all. */
  readonly again: Float64Array;
  readonly caps: Int32Array;
}

/** What a summary earns by holding an n-gram `count` times. */
export function earnedBy(
  { weights, again, caps }: WeightedTerms,
  id: number,
  count: number,
): number {
  if (count === 0 || id >= weights.length) return 0;
  return weights[id] + again[id] * (Math.min(count, caps[id]) - 1);
}

/** The summed weight of each sentence's n-grams. */
export function worthOf(kinds: readonly WeightedTerms[]): Float64Array {
  const worth = new Float64Array(kinds[0].terms.sentences.length);
  for (const { terms, weights } of kinds) {
    terms.sentences.forEach((ids, item) => {
      for (let i = 0; i < ids.length; i++) worth[item] += weights[ids[i]];
    });
  }
  return worth;
}

/** Words, bigrams and adjustments as one coverage objective. `lengths` are the sentences' words. */
export function* coverageScorer(
  topic: PreparedTopic,
  kinds: readonly WeightedTerms[],
  adjustments: Adjustments,
  lengths: readonly number[],
): Steps<BoundScorer> {
  const { originals, linear, wordPrice, sentencePrice } = adjustments;
  const weights = [...adjustments.weights];
  const caps = weights.map(() => 1);
  const addConcept = (weight: number, cap: number): number => {
    caps.push(cap);
    return weights.push(weight) - 1;
  };
  const firstConcepts = kinds.map(({ terms }) => new Int32Array(terms.size).fill(-1));
  const concepts = yield* mapInSteps(originals, (first, item) => {
    const held = [...adjustments.concepts[first]];
    // What no other sentence can cover is one concept, which keeps the search's work small.
    let own = linear[first] - sentencePrice - wordPrice * lengths[item];
    kinds.forEach(({ terms, weights, again, caps }, n) => {
      const ids = terms.sentences[item];
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i];
        if (terms.counts[id] === 1) own += weights[id];
        if (terms.counts[id] === 1 || weights[id] === 0) continue;
        // An n-gram that counts again is two concepts in a row, of which the first is capped at 1.
        if (firstConcepts[n][id] < 0) {
          firstConcepts[n][id] = addConcept(weights[id] - again[id], 1);
          if (again[id] > 0) addConcept(again[id], caps[id]);
        }
        held.push(firstConcepts[n][id]);
        if (again[id] > 0) held.push(firstConcepts[n][id] + 1);
      }
    });
    held.push(addConcept(own, 1));
    return held;
  });
  return {
    ...coverageObjective({ concepts, weights, caps }),
    score: (summary) => scoreText(topic, kinds, adjustments, lengths, summary),
  };
}

/** The plain definition, for any text. Adjustments apply to the sentences that are the sources' own. */
function scoreText(
  topic: PreparedTopic,
  kinds: readonly WeightedTerms[],
  { linear, concepts, weights, wordPrice, sentencePrice }: Adjustments,
  lengths: readonly number[],
  summary: string,
): number {
  const sentences = readSummary(topic, summary);
  const items = sentences.flatMap(({ source }) => source ?? []);
  const others = sentences.flatMap(({ text, source }) => (source === undefined ? text : []));
  let total = -sentencePrice * sentences.length;
  for (const text of others) total -= wordPrice * countWords(text);
  for (const item of items) total += linear[item] - wordPrice * lengths[item];
  for (const concept of new Set(items.flatMap((item) => concepts[item]))) total += weights[concept];
  for (const kind of kinds) {
    const counts = new Map<number, number>();
    for (const ids of [
      ...items.map((item) => kind.terms.sentences[item]),
      ...kind.terms.encode(others),
    ]) {
      for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    for (const [id, count] of counts) total += earnedBy(kind, id, count);
  }
  return total;
}
