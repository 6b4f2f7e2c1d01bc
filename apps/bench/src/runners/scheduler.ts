import { ThetaError } from '@theta/core';
import { fromFailure, toFailure } from '@theta/kit/errors';
import type { Versions } from '../results.js';
import { keyOf, type Outcome, type Output, type Task, type TaskKind } from '../tasks/task.js';
import { Backlog, type Scheduling } from './backlog.js';
import type { Runner } from './runner.js';
import type { Store } from './store.js';

/** A task with its scheduling fields. */
export interface Request<Name extends TaskKind = TaskKind> extends Task<Name>, Scheduling {}

/** Tasks so far, and the cost of those that were not in the store. */
export interface TaskCounts {
  computed: number;
  reused: number;
  failed: number;
  costAsked: number;
  costDone: number;
}

interface Pending extends Request {
  readonly key: string;
  readonly resolve: (outcome: Outcome) => void;
}

/** Gives each task's result, from the store or else from a runner, and computes none twice. */
export class Scheduler {
  readonly counts: TaskCounts = { computed: 0, reused: 0, failed: 0, costAsked: 0, costDone: 0 };
  /** Rejects when the run cannot go on: the disk is full, or the queue is gone. */
  readonly aborted: Promise<never>;
  #abort: (error: unknown) => void = () => {};
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  readonly #backlog = new Backlog<Pending>();
  /** For each worker, how many batches it is running. */
  readonly #running: number[];
  #isDispatchPlanned = false;

  constructor(
    private readonly store: Store,
    private readonly runner: Runner,
    private readonly versions: Versions,
    private readonly onProgress: (counts: TaskCounts) => void = () => {},
  ) {
    this.#running = Array(runner.workers).fill(0);
    this.aborted = new Promise((_, reject) => {
      this.#abort = reject;
    });
  }

  /** The task's result. It is on the disk by then. A failure is thrown, and never stored. */
  async compute<Name extends TaskKind>(request: Request<Name>): Promise<Output<Name>> {
    const key = keyOf(request, this.versions, request.topic);
    const pending = this.#outcomes.get(key) ?? this.#obtain(key, request);
    this.#outcomes.set(key, pending);
    const outcome = await pending;
    if ('failure' in outcome) throw fromFailure(outcome.failure);
    return JSON.parse(outcome.json);
  }

  async #obtain(key: string, request: Request): Promise<Outcome> {
    const json = this.store.get(key);
    if (json !== undefined) {
      this.counts.reused++;
      return { json };
    }
    this.counts.costAsked += request.cost;
    this.#dispatchSoon();
    return new Promise((resolve) => this.#backlog.add({ ...request, key, resolve }));
  }

  /**
   * Dispatches batches on the next turn of the event loop, once the studies have queued their
   * tasks.
   */
  #dispatchSoon(): void {
    if (this.#isDispatchPlanned) return;
    this.#isDispatchPlanned = true;
    setImmediate(() => {
      this.#isDispatchPlanned = false;
      for (;;) {
        const worker = this.#running.indexOf(Math.min(...this.#running));
        if (this.#running[worker] >= this.runner.capacity) return;
        const batch = this.#backlog.take(worker);
        if (batch.length === 0) return;
        this.#running[worker]++;
        this.#run(batch, worker).then(() => {
          this.#running[worker]--;
          this.#dispatchSoon();
        }, this.#abort);
      }
    });
  }

  async #run(batch: readonly Pending[], worker: number): Promise<void> {
    let outcomes: Outcome[];
    try {
      const tasks = batch.map(({ kind, input }) => ({ kind, input }));
      outcomes = await this.runner.run(
        { versions: this.versions, topic: batch[0].topic, tasks },
        worker,
      );
    } catch (error) {
      if (error instanceof ThetaError) throw error;
      if (batch.length > 1) return this.#bisect(batch, worker);
      const { name, problem } = toFailure(error);
      outcomes = [{ failure: { name, problem: `It crashed its worker (${problem}).` } }];
    }
    const results = outcomes.flatMap((outcome, i) =>
      'json' in outcome ? [{ key: batch[i].key, json: outcome.json }] : [],
    );
    await this.store.add(results);
    this.counts.computed += results.length;
    this.counts.failed += batch.length - results.length;
    for (const [i, { cost, resolve }] of batch.entries()) {
      this.counts.costDone += cost;
      resolve(outcomes[i]);
    }
    this.onProgress(this.counts);
  }

  /** Halves a batch that crashed its worker, so that only the task at fault fails. */
  async #bisect(batch: readonly Pending[], worker: number): Promise<void> {
    const half = batch.length >> 1;
    const halves = [batch.slice(0, half), batch.slice(half)];
    await Promise.all(halves.map((part) => this.#run(part, worker)));
  }
}
