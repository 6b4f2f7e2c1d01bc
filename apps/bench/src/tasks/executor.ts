import {
  type BoundScorer,
  checkChoice,
  measureAll,
  type PreparedTopic,
  type ScoreRequest,
  type Scorer,
} from '@theta/core';
import { toFailure } from '@theta/kit/errors';
import { prepare } from '@theta/text';
import type { TaskContext } from './context.js';
import type { Environment } from './environment.js';
import { taskKinds } from './kinds.js';
import { makeOptimizer, makeScorer, type ScorerSpec } from './specs.js';
import { type Batch, namedScorerOf, type Outcome, type Task, type TaskKind } from './task.js';

/** The cache sizes of a thread, for prepared topics and for scorers. */
const [TOPICS, SCORERS] = [32, 256];

/** The requests that wait to go to a batch scorer together, and their scores. */
interface OpenBatch {
  readonly requests: ScoreRequest[];
  readonly scores: Promise<number[]>;
}

/** Runs tasks. Those of one topic share its prepared text, within a batch and across batches. */
export class Executor {
  readonly #topics = new Map<string, PreparedTopic>();
  readonly #scorers = new Map<string, Promise<Scorer>>();
  readonly #open = new Map<Scorer, OpenBatch>();

  constructor(private readonly environment: Environment) {}

  /** One outcome for each task. An error in one task does not affect the others. */
  async run(batch: Batch): Promise<Outcome[]> {
    const outcomes: Promise<Outcome>[] = [];
    for (const task of batch.tasks) {
      const outcome = this.#perform(task, batch).then(
        (result): Outcome => ({ json: JSON.stringify(result) }),
        (error): Outcome => ({ failure: toFailure(error) }),
      );
      outcomes.push(outcome);
      // Searches are timed, so tasks run in turn. Only those that can share a batch run together.
      if (!namedScorerOf(task)?.batched) await outcome;
    }
    return Promise.all(outcomes);
  }

  async #perform({ kind, input }: Task, batch: Batch): Promise<unknown> {
    this.environment.checkVersions(batch.versions);
    const work = taskKinds[checkChoice('kind of task', kind, Object.keys(taskKinds) as TaskKind[])];
    const { hash = '', content = { id: 'none', language: 'en' } } = batch.topic ?? {};
    const scorer = (spec: ScorerSpec): Promise<Scorer> =>
      cached(this.#scorers, SCORERS, JSON.stringify(spec), async () =>
        bindingOnce(await makeScorer(spec, this.environment)),
      );
    const context: TaskContext = {
      topic: cached(this.#topics, TOPICS, hash, () => prepare(content)),
      scorer,
      optimizer: (spec) => makeOptimizer(spec, this.environment),
      measure: async (spec, requests) => this.#measure(await scorer(spec), requests),
    };
    return work(input as never, context);
  }

  async #measure(scorer: Scorer, requests: readonly ScoreRequest[]): Promise<number[]> {
    const scoresOf = async (some: readonly ScoreRequest[]): Promise<number[]> =>
      (await measureAll(scorer, some)).map(({ score }) => score);
    if (!scorer.measureBatch) return scoresOf(requests);
    if (!this.#open.has(scorer)) {
      const waiting: ScoreRequest[] = [];
      const scores = new Promise(setImmediate).then(() => {
        this.#open.delete(scorer);
        return scoresOf(waiting);
      });
      this.#open.set(scorer, { requests: waiting, scores });
    }
    const open = this.#open.get(scorer) as OpenBatch;
    const end = open.requests.push(...requests);
    return (await open.scores).slice(end - requests.length, end);
  }
}

/** The same scorer, but the tasks of a topic share one binding of it. */
function bindingOnce(scorer: Scorer): Scorer {
  if (scorer.measureBatch) return scorer;
  const bound = new WeakMap<PreparedTopic, BoundScorer>();
  return {
    ...scorer,
    prefetch: scorer.prefetch?.bind(scorer),
    bind(topic) {
      const binding = bound.get(topic) ?? scorer.bind(topic);
      bound.set(topic, binding);
      return binding;
    },
  };
}

/** Reads through a cache that drops its least recently used entry. */
function cached<Value>(
  cache: Map<string, Value>,
  size: number,
  key: string,
  make: () => Value,
): Value {
  const value = cache.get(key) ?? make();
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > size) cache.delete(cache.keys().next().value as string);
  return value;
}
