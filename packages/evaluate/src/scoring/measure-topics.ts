import {
  InputError,
  LimitError,
  measureAll,
  type PreparedTopic,
  type ScoreCache,
  type ScoreRequest,
  type Scorer,
  type Topic,
} from '@theta/core';
import { keyOf, scoreCache } from '../cache/score-cache.js';
import {
  measureTopic,
  prepareSelected,
  requestsOf,
  type TopicMeasurements,
} from './measure-topic.js';
import { type RunOptions, type SelectionOptions, selectSummaries } from './options.js';
import type { Topics } from './topics.js';
import { windowsOf } from './windows.js';

/** A topic with the scorers' results. */
export interface MeasuredTopic {
  readonly topic: Topic;
  readonly result: TopicMeasurements;
}

/** How many summaries are read ahead to fill batches. Only a window's last batch can be short. */
const WINDOW = 2048;

/** Runs the scorers on a stream of topics, and yields the results in order. */
export async function* measureTopics(
  topics: Topics,
  scorers: readonly Scorer[],
  options: RunOptions,
): AsyncGenerator<MeasuredTopic> {
  // A batch scorer may cost money, so its answers are kept for the run even without a cache.
  const caches = scorers.map((scorer) => options.cache ?? (scorer.measureBatch && scoreCache()));
  const batched = scorers.some(({ measureBatch }) => measureBatch);
  const total = Array.isArray(topics) ? countSummaries(topics, options) : undefined;
  let done = 0;
  for await (const topic of batched ? prefilled(topics, scorers, caches, options) : topics) {
    let result: TopicMeasurements | undefined;
    try {
      result = await measureTopic(topic, scorers, options, caches);
    } catch (error) {
      report(error, topic, options);
    }
    done += result?.measurements[0]?.length ?? 0;
    if (!batched) options.onProgress?.(done, total);
    if (result) yield { topic, result };
  }
}

/**
 * Fills the batch scorers' caches, then yields the topics. It reads ahead, so that batches are full
 * and span topics.
 */
async function* prefilled(
  topics: Topics,
  scorers: readonly Scorer[],
  caches: readonly (ScoreCache | undefined)[],
  options: RunOptions,
): AsyncGenerator<Topic> {
  const { signal, timeout, maxWait } = options;
  const batched = scorers.filter(({ measureBatch }) => measureBatch);
  let total = Array.isArray(topics) ? countSummaries(topics, options) : undefined;
  let done = 0;
  for await (const window of windowsOf(topics, WINDOW, maxWait)) {
    const ready = window.flatMap((topic) => checked(topic, scorers, options));
    const size = countSummaries(window, options);
    if (maxWait === undefined && countSummaries(window, {}) < WINDOW) total ??= done + size;
    for (const [i, scorer] of batched.entries()) {
      const all = ready.flatMap(({ prepared }) => requestsOf(scorer, prepared, options));
      const requests = await distinct(all);
      const onProgress = (answered: number): void => {
        const share = (i + answered / requests.length) / batched.length;
        options.onProgress?.(done + Math.floor(size * share), total);
      };
      const cache = caches[scorers.indexOf(scorer)];
      await measureAll(scorer, requests, { cache, signal, timeout, onProgress }).catch((error) => {
        // With `onError`, what is missing is tried again topic by topic, so only bad ones are lost.
        if (!options.onError || !(error instanceof InputError)) throw error;
      });
    }
    done += size;
    for (const { topic } of ready) yield topic;
  }
}

async function distinct(requests: readonly ScoreRequest[]): Promise<ScoreRequest[]> {
  const keys = await Promise.all(requests.map(keyOf));
  const seen = new Set<string>();
  return requests.filter((_, i) => !seen.has(keys[i]) && seen.add(keys[i]));
}

function countSummaries(topics: readonly Topic[], options: SelectionOptions): number {
  return topics.reduce((sum, topic) => sum + selectSummaries(topic, options).length, 0);
}

/** The prepared topic in a list of one, or an empty list if it lacks what a scorer needs. */
export function checked(
  topic: Topic,
  scorers: readonly Scorer[],
  options: RunOptions,
): { topic: Topic; prepared: PreparedTopic }[] {
  try {
    const prepared = prepareSelected(topic, options);
    for (const scorer of scorers) requestsOf(scorer, prepared, options);
    return [{ topic, prepared }];
  } catch (error) {
    report(error, topic, options);
    return [];
  }
}

/** Adds the topic's place to an error about its input, and hands it to `onError` or throws it. */
function report(cause: unknown, topic: Topic, { onError, placeOf }: RunOptions): void {
  if (!(cause instanceof InputError)) throw cause;
  const place = [placeOf?.(topic), cause.place ?? `topic "${topic.id}"`].filter(Boolean).join(', ');
  const details = { place, cure: cause.cure, cause: cause.cause };
  const error = new (cause instanceof LimitError ? LimitError : InputError)(cause.problem, details);
  if (!onError) throw error;
  onError(error);
}
