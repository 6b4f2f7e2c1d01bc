import type { Topic } from '@theta/core';
import { type Fold, type FoldOptions, foldsOf } from './folds.js';

/**
 * As `foldsOf`, but topics that share a document, as a source or as background, stay in one fold:
 * the stages of an update task, say, or the questions on one meeting. If all the topics are linked
 * in that way, they are dealt one by one.
 */
export function foldsBySource<Item>(
  items: readonly Item[],
  topicOf: (item: Item) => Pick<Topic, 'documents' | 'background'>,
  options?: FoldOptions,
): Fold<Item>[] {
  const groups = sourceGroups(items.map(topicOf));
  const distinct = [...new Set(groups)];
  if (distinct.length < 2) return foldsOf(items, options);
  return foldsOf(distinct, options).map(({ test }) => {
    const heldOut = new Set(test);
    return {
      train: items.filter((_, i) => !heldOut.has(groups[i])),
      test: items.filter((_, i) => heldOut.has(groups[i])),
    };
  });
}

/** For each topic, the first topic that it is linked to by shared documents (union-find). */
function sourceGroups(topics: readonly Pick<Topic, 'documents' | 'background'>[]): number[] {
  const parents = [...topics.keys()];
  function rootOf(topic: number): number {
    while (parents[topic] !== topic) topic = parents[topic] = parents[parents[topic]];
    return topic;
  }
  const holders = new Map<string, number>();
  topics.forEach(({ documents = [], background = [] }, t) => {
    for (const { text } of [...documents, ...background]) {
      if (!holders.has(text)) holders.set(text, t);
      const [a, b] = [rootOf(t), rootOf(holders.get(text) ?? t)];
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  });
  return parents.map((_, t) => rootOf(t));
}
