import {
  batchScorer,
  extract,
  InputError,
  type Measurement,
  OptionError,
  type PreparedTopic,
  type Scorer,
} from '@theta/core';
import { defineScorer } from '../define.js';

/** What a scorer of the caller's own declares. It needs documents unless `needs` says otherwise. */
export type ScorerTraits = Partial<
  Pick<Scorer, 'name' | 'signature' | 'needs' | 'uses' | 'languages' | 'stopsEarly' | 'prefetch'>
>;

/** The options of `fromFunction`. */
export interface FunctionOptions extends ScorerTraits {
  /** The function returns a promise. Default: whether it is declared `async`. */
  readonly async?: boolean;
  /** The most calls of an asynchronous function that may be under way at once. Default 4. */
  readonly concurrency?: number;
}

type Score = (
  summary: string,
  topic: PreparedTopic,
  options?: { readonly signal?: AbortSignal },
) => number | Promise<number | Measurement>;

/**
 * A θ from a function of a summary's text, which has one sentence a line. Higher is better. A
 * search calls it for each summary that it tries, the empty one too. An asynchronous function
 * gives a scorer that evaluates and reranks, but that no search can call.
 */
export function fromFunction(score: Score, options: FunctionOptions = {}): Scorer {
  if (typeof score !== 'function') {
    throw new OptionError('fromFunction takes a function from a text to a number.');
  }
  const isDeclaredAsync = Object.prototype.toString.call(score) === '[object AsyncFunction]';
  const { name = 'function', async = isDeclaredAsync, concurrency = 4, ...traits } = options;
  const now = (summary: string, topic: PreparedTopic): number => {
    const value = score(summary, topic);
    if (!(value instanceof Promise)) return value;
    value.catch(() => {});
    throw new InputError(`${name} returned a promise, and is not declared async.`, {
      cure: 'Write "async" before the function, or give fromFunction the option async: true.',
    });
  };
  const scorer = defineScorer(name, {
    ...traits,
    bind: (topic) => ({
      score: (summary) => now(summary, topic),
      evaluate: (selection) => now(extract(topic, selection), topic),
    }),
  });
  if (!async) return scorer;

  const prefetched = new WeakMap<PreparedTopic, Promise<void> | undefined>();
  return batchScorer({
    ...scorer,
    // One text a batch, so that each answer is cached as soon as it comes.
    batchSize: 1,
    concurrency,
    measureBatch: (requests, settings) =>
      Promise.all(
        requests.map(async ({ text, topic }) => {
          if (!prefetched.has(topic)) prefetched.set(topic, traits.prefetch?.(topic));
          await prefetched.get(topic);
          const value = await score(text, topic, settings);
          return typeof value === 'object' && value !== null ? value : { score: value };
        }),
      ),
  });
}
