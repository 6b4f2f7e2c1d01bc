import { InputError } from '../errors.js';
import { checkNumber } from '../options.js';
import {
  type BoundScorer,
  checkNeeds,
  type Measurement,
  type ScoreRequest,
  type Scorer,
} from '../scorer.js';
import type { PreparedTopic } from '../topic.js';
import { placeOf, type WaitOptions, waitFor } from './wait.js';

/** Stores measurements, so that none is computed twice. */
export interface ScoreCache {
  get(scorer: Scorer, request: ScoreRequest): Promise<Measurement | undefined>;
  set(scorer: Scorer, request: ScoreRequest, measurement: Measurement): Promise<void>;
}

/** How `measureAll` runs a scorer. */
export interface MeasureOptions extends WaitOptions {
  /** Read before a text is scored, and written as soon as each batch is done. */
  readonly cache?: ScoreCache;
  /** Called with the number of requests answered so far. */
  readonly onProgress?: (done: number) => void;
}

/**
 * Scores texts, in order, with any scorer: in batches if it has `measureBatch`, and otherwise bound
 * once to each topic. Batches span topics, and duplicate texts of a topic are scored once.
 */
export async function measureAll(
  scorer: Scorer,
  requests: readonly ScoreRequest[],
  options: MeasureOptions = {},
): Promise<Measurement[]> {
  if (options.timeout !== undefined) checkNumber('timeout', options.timeout, { above: 0 });
  for (const { topic } of requests) checkNeeds(scorer, topic);
  if (scorer.measureBatch) return inBatches(scorer, requests, options);

  const { cache, signal, onProgress } = options;
  let bound: BoundScorer | undefined;
  let boundTo: PreparedTopic | undefined;
  // Created lazily: most calls have one topic, and a map per call would be slow.
  let earlier: Map<PreparedTopic | undefined, BoundScorer> | undefined;
  const measurements: Measurement[] = [];
  for (const request of requests) {
    signal?.throwIfAborted();
    const { topic, text, summary } = request;
    let measurement = cache && (await cache.get(scorer, request));
    if (!measurement) {
      if (bound && boundTo !== topic) {
        earlier = (earlier ?? new Map()).set(boundTo, bound);
        bound = earlier.get(topic);
      }
      boundTo = topic;
      if (!bound) {
        if (scorer.prefetch) {
          await waitFor(
            scorer,
            [{ topic, text }],
            async (signal) => scorer.prefetch?.(topic, { signal }),
            options,
          );
        }
        bound = scorer.bind(topic);
      }
      measurement = bound.measure?.(text, summary) ?? { score: bound.score(text, summary) };
      checkScore(scorer, request, measurement);
      if (cache) await cache.set(scorer, request, measurement);
    }
    measurements.push(measurement);
    onProgress?.(measurements.length);
  }
  return measurements;
}

async function inBatches(
  scorer: Scorer,
  requests: readonly ScoreRequest[],
  options: MeasureOptions,
): Promise<Measurement[]> {
  const { cache, onProgress } = options;
  const whole = { min: 1, integer: true };
  const size = checkNumber(`The batchSize of ${scorer.name}`, scorer.batchSize ?? 32, whole);
  const { concurrency = 1 } = scorer;
  checkNumber(`The concurrency of ${scorer.name}`, concurrency, whole);

  const measurements = new Array<Measurement>(requests.length);
  let done = 0;
  const answer = (indices: readonly number[], measurement: Measurement): void => {
    for (const index of indices) measurements[index] = measurement;
    done += indices.length;
    onProgress?.(done);
  };

  const waiting: number[][] = [];
  for (const indices of groupEqual(requests)) {
    const kept = await cache?.get(scorer, requests[indices[0]]);
    if (kept) answer(indices, kept);
    else waiting.push(indices);
  }

  // After a failure no new batch starts. Running ones finish and are cached, as they may cost
  // money.
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    while (waiting.length > 0 && failures.length === 0) {
      const groups = waiting.splice(0, size);
      const batch = groups.map(([first]) => requests[first]);
      const answers = await measureBatch(scorer, batch, options);
      for (const [i, measurement] of answers.entries()) {
        if (!Number.isFinite(measurement?.score)) continue;
        await cache?.set(scorer, batch[i], measurement);
        answer(groups[i], measurement);
      }
      for (const [i, request] of batch.entries()) checkScore(scorer, request, answers[i]);
    }
  };
  await Promise.all(
    Array.from({ length: concurrency }, () => work().catch((error) => failures.push(error))),
  );
  if (failures.length > 0) throw failures[0];
  return measurements;
}

/** The indices of the requests, grouped by topic, text and annotated units. */
function groupEqual(requests: readonly ScoreRequest[]): Iterable<number[]> {
  const topics = new Map<PreparedTopic, number>();
  const groups = new Map<string, number[]>();
  for (const [index, { topic, text, summary }] of requests.entries()) {
    if (!topics.has(topic)) topics.set(topic, topics.size);
    const key = JSON.stringify([topics.get(topic), text, summary?.units]);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return groups.values();
}

async function measureBatch(
  scorer: Scorer,
  batch: readonly ScoreRequest[],
  options: WaitOptions,
): Promise<Measurement[]> {
  const ask = async (signal: AbortSignal): Promise<unknown> =>
    scorer.measureBatch?.(batch, { signal });
  const answers = await waitFor(scorer, batch, ask, options);
  if (Array.isArray(answers) && answers.length === batch.length) return answers;
  const got = Array.isArray(answers) ? `a list of ${answers.length}` : 'no list';
  throw new InputError(`${scorer.name} returned ${got} for a batch of ${batch.length}.`, {
    place: placeOf(batch),
    cure: 'measureBatch must return one { score } for each request, in order.',
  });
}

function checkScore(scorer: Scorer, request: ScoreRequest, measurement?: Measurement): void {
  if (Number.isFinite(measurement?.score)) return;
  const isObject = typeof measurement === 'object' && measurement !== null;
  const value = isObject ? measurement.score : measurement;
  throw new InputError(
    `${scorer.name} returned ${typeof value === 'string' ? `"${value}"` : value}.`,
    {
      place: placeOf([request]),
      cure: isObject
        ? 'A scorer must give every text a finite number.'
        : 'A measurement is an object, such as { score: 0.5 }.',
    },
  );
}
