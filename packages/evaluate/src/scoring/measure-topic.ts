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
import { type RunOptions, type SelectionOptions, selectSummaries } from './options.js';

/** What the scorers made of one topic. */
export interface TopicMeasurements {
  readonly language: string;
  /** By scorer, then by selected summary. A gap is a summary that the scorer had to leave out. */
  readonly measurements: readonly (readonly (Measurement | undefined)[])[];
}

/** Prepares a topic with only its selected summaries. */
export type Prepare = (topic: Topic) => PreparedTopic;

/** The `Prepare` for these scorers: wink-nlp's model is loaded only if one reads documents. */
export async function preparer(
  scorers: readonly Scorer[],
  options: SelectionOptions,
): Promise<Prepare> {
  const splits = scorers.some(({ needs, uses = [] }) => [...needs, ...uses].includes('documents'));
  const { prepare } = splits ? await import('@theta/text') : await import('@theta/text/light');
  const { language, tokens, sentencePerLine } = options;
  const settings = { language, tokens, sentencePerLine };
  return (topic) => {
    const summaries = selectSummaries(topic, options);
    const selected = summaries === topic.summaries ? topic : { ...topic, summaries };
    // The flag is copied onto the topic so that it reaches the cache's keys.
    return prepare(
      sentencePerLine ? Object.assign({ sentencePerLine }, selected) : selected,
      settings,
    );
  };
}

/**
 * Sets up the scoring of one topic at a time, as a worker thread needs it.
 * @internal
 */
export async function topicMeasurer(
  scorers: readonly Scorer[],
  options: RunOptions,
): Promise<(topic: Topic) => Promise<TopicMeasurements>> {
  const prepare = await preparer(scorers, options);
  return (topic) => measureTopic(prepare(topic), scorers, options);
}

/** Runs each scorer on one topic, with its cache if it has one in `caches`. */
export async function measureTopic(
  topic: PreparedTopic,
  scorers: readonly Scorer[],
  options: RunOptions,
  caches: readonly (ScoreCache | undefined)[] = [],
): Promise<TopicMeasurements> {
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

/** A topic with nothing to score need not have what the scorer needs. */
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
