import {
  type Measurement,
  measureAll,
  type PreparedTopic,
  type ScoreRequest,
  type Scorer,
} from '@theta/core';
import type { TrainOptions } from '../options.js';

/**
 * The options with each asynchronous scorer made to remember its work. Training meets a topic several
 * times: to learn from it, to test the model on it, and to test each baseline.
 */
export function scoringOnce(options: TrainOptions): TrainOptions {
  const wrappers = new Map<Scorer, Scorer>();
  const once = <Own extends Scorer>(scorer: Own): Own => {
    if (!scorer?.prefetch && !scorer?.measureBatch) return scorer;
    if (!wrappers.has(scorer)) wrappers.set(scorer, remembering(scorer, options));
    return wrappers.get(scorer) as Own;
  };
  const { target, metric, features, extraFeatures, baselines } = options;
  return {
    ...options,
    target: typeof target === 'string' ? target : once(target),
    metric: metric && once(metric),
    features: features?.map(once),
    extraFeatures: extraFeatures?.map(once),
    baselines: baselines?.map(once),
  };
}

function remembering(scorer: Scorer, { cache, timeout = scorer.timeout }: TrainOptions): Scorer {
  const prefetched = new WeakMap<PreparedTopic, Promise<void> | undefined>();
  const measured = new WeakMap<PreparedTopic, Map<string, Measurement>>();
  const keyOf = ({ text, summary }: ScoreRequest): string => JSON.stringify([text, summary?.units]);
  const known = (request: ScoreRequest): Measurement | undefined =>
    measured.get(request.topic)?.get(keyOf(request));
  const measureBatch: Scorer['measureBatch'] = async (requests, { signal } = {}) => {
    const missing = requests.filter((request) => !known(request));
    const answers = await measureAll(scorer, missing, { cache, timeout, signal });
    for (const [i, request] of missing.entries()) {
      const own = measured.get(request.topic) ?? new Map();
      measured.set(request.topic, own.set(keyOf(request), answers[i]));
    }
    return requests.map(known) as Measurement[];
  };
  return {
    ...scorer,
    timeout,
    bind: (topic) => scorer.bind(topic),
    async prefetch(topic, options) {
      if (!prefetched.has(topic)) prefetched.set(topic, scorer.prefetch?.(topic, options));
      await prefetched.get(topic);
    },
    measureBatch: scorer.measureBatch && measureBatch,
  };
}
