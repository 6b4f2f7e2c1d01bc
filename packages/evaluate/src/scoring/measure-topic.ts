import {
  InputError,
  type Measurement,
  measureAll,
  type PreparedTopic,
  type ScoreCache,
  type ScoreRequest,
  type Scorer,
  summaryRequests,
  ThetaError,
  type Topic,
} from '@theta/core';
import { prepare } from '@theta/text/light';
import { type RunOptions, type SelectionOptions, selectSummaries } from './options.js';

/** The scorers' results for one topic. */
export interface TopicMeasurements {
  readonly language: string;
  /** By scorer, then by selected summary. A gap is a summary that the scorer had to leave out. */
  readonly measurements: readonly (readonly (Measurement | undefined)[])[];
}

/** A topic, prepared, with only its selected summaries. */
export function prepareSelected(topic: Topic, options: SelectionOptions): PreparedTopic {
  const { language, tokens, sentencePerLine } = options;
  const summaries = selectSummaries(topic, options);
  // `sentencePerLine` is copied onto the topic so that it reaches the cache's keys.
  const isWhole = summaries === topic.summaries && !sentencePerLine;
  const selected = isWhole ? topic : { ...topic, summaries, ...{ sentencePerLine } };
  return prepare(selected, { language, tokens, sentencePerLine });
}

/**
 * Runs each scorer on one topic, with its cache if it has one in `caches`.
 * @internal
 */
export async function measureTopic(
  input: Topic,
  scorers: readonly Scorer[],
  options: RunOptions,
  caches: readonly (ScoreCache | undefined)[] = [],
): Promise<TopicMeasurements> {
  const topic = prepareSelected(input, options);
  const { signal, timeout } = options;
  const measurements = [];
  for (let i = 0; i < scorers.length; i++) {
    const requests = requestsOf(scorers[i], topic, options);
    try {
      const answers = await measureAll(scorers[i], requests, { cache: caches[i], signal, timeout });
      measurements.push(bySummary(topic, requests, answers));
    } catch (cause) {
      if (cause instanceof ThetaError || signal?.aborted) throw cause;
      const problem = `${scorers[i].name} failed: ${cause instanceof Error ? cause.message : cause}`;
      throw new InputError(problem, { place: `topic "${topic.id}"`, cause });
    }
  }
  return { language: topic.language, measurements };
}

/** A scorer's requests for a topic. Its needs are not checked if the topic has no summaries. */
export function requestsOf(
  scorer: Scorer,
  topic: PreparedTopic,
  { humanSummaries }: SelectionOptions,
): ScoreRequest[] {
  return topic.summaries.length > 0 ? summaryRequests(scorer, topic, humanSummaries) : [];
}

function bySummary(
  { summaries }: PreparedTopic,
  requests: readonly ScoreRequest[],
  answers: readonly (Measurement | undefined)[],
): readonly (Measurement | undefined)[] {
  if (requests.length === summaries.length) return answers;
  let next = 0;
  return summaries.map((summary) =>
    requests[next]?.summary === summary ? answers[next++] : undefined,
  );
}
