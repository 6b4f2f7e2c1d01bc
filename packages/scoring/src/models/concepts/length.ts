import type { PreparedTopic } from '@theta/core';
import { countWords } from '@theta/text/light';

/** The sentences of a short abstract. A reference is taken to have these, or the summary's count. */
const ABSTRACT = 3;

/**
 * What each word of a summary costs. A count of sentences sets no limit on words, so coverage alone
 * would take the longest. A word raises the F-measure when it brings L / (L + R) of what the others
 * do, for a summary of length L and a reference of length R. The densest sentences stand for those.
 */
export function wordPrice(topic: PreparedTopic, worth: Float64Array): number {
  const count = topic.budget?.sentences;
  if (count === undefined) return 0;
  const reference = Math.max(count, ABSTRACT);
  const densest = topic
    .sentences()
    .map(({ text }, item) => worth[item] / (countWords(text) + 2))
    .sort((a, b) => b - a)
    .slice(0, count);
  const mean = densest.reduce((sum, density) => sum + density / densest.length, 0);
  return (mean * count) / (count + reference);
}
