import type { PreparedTopic } from '@theta/core';
import type { Steps } from '../steps.js';

const memos = new WeakMap<object, Map<string, unknown>>();

/**
 * Memoizes work on a topic's sources, across all scorers. `key` names the work and its settings.
 * The result lives as long as the topic, and copies of the topic share it.
 */
export function oncePerTopic<Result>(
  topic: PreparedTopic,
  key: string,
  work: () => Result,
): Result {
  const memo = memoOf(topic);
  if (!memo.has(key)) memo.set(key, work());
  return memo.get(key) as Result;
}

/** `oncePerTopic` for work that can pause. The two share their results. @internal */
export function* onceInSteps<Result>(
  topic: PreparedTopic,
  key: string,
  work: () => Steps<Result>,
): Steps<Result> {
  const memo = memoOf(topic);
  if (memo.has(key)) return memo.get(key) as Result;
  const result = yield* work();
  // Another caller may have finished the same work during a pause.
  return oncePerTopic(topic, key, () => result);
}

function memoOf({ sentences }: PreparedTopic): Map<string, unknown> {
  const memo = memos.get(sentences) ?? new Map<string, unknown>();
  memos.set(sentences, memo);
  return memo;
}
