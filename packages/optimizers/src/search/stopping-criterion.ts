import { checkNumber, type SearchOptions, type SearchResult } from '@theta/core';

/** A search that can be aborted lets the event loop run this often, in milliseconds. */
const YIELD_EVERY = 15;

/**
 * When a search stops. Its stages have lengths of their own, which the caller's limits cut off but
 * never change, so a longer search retraces a shorter one and cannot end lower.
 */
export class StoppingCriterion {
  /** Evaluations so far. */
  spent = 0;
  readonly #origin = performance.now();
  readonly #evaluations: number;
  readonly #timeLimit: number;
  readonly #signal?: AbortSignal;
  readonly #onTick?: () => void;
  /** The counts of evaluations at which the present stage began and will end. */
  #stage = { first: 0, last: Infinity };
  /** Reading the clock is slow beside a fast evaluation, so it is done every `#stride` of them. */
  #stride = 1;
  #nextReading: number;
  #now = 0;
  #lastYield = 0;

  constructor({ evaluations, timeLimit, signal }: SearchOptions, onTick?: () => void) {
    if (evaluations !== undefined)
      checkNumber('evaluations', evaluations, { min: 1, integer: true });
    if (timeLimit !== undefined) checkNumber('timeLimit', timeLimit, { min: 0 });
    this.#evaluations = evaluations ?? Infinity;
    this.#timeLimit = timeLimit ?? Infinity;
    this.#signal = signal;
    this.#onTick = onTick;
    this.#nextReading = timeLimit !== undefined || signal || onTick ? 0 : Infinity;
  }

  get milliseconds(): number {
    return performance.now() - this.#origin;
  }

  get millisecondsLeft(): number {
    return this.#timeLimit - this.milliseconds;
  }

  /** What is left of the present stage. */
  get evaluationsLeft(): number {
    return this.#stage.last - this.spent;
  }

  /** How much of the present stage is done, from 0 to 1. */
  get progress(): number {
    const { first, last } = this.#stage;
    return (this.spent - first) / (last - first);
  }

  /** The caller's limit that has been reached, if any. */
  get reached(): SearchResult['stopped'] {
    if (this.spent >= this.#nextReading) this.#readClock();
    if (this.#signal?.aborted) return 'signal';
    if (this.spent >= this.#evaluations) return 'evaluations';
    return this.#now >= this.#timeLimit ? 'timeLimit' : undefined;
  }

  /** Whether one more evaluation is allowed. */
  get open(): boolean {
    return this.spent < this.#stage.last && this.reached === undefined;
  }

  /** Calls `step` until it returns false or no evaluation is left. True if `step` ended it. */
  async repeat(step: () => boolean): Promise<boolean> {
    while (this.open) {
      if (!step()) return true;
      if (this.#signal && this.#now - this.#lastYield > YIELD_EVERY) await this.pause();
    }
    return false;
  }

  /** Calls `visit` on each entry while evaluations are left. True if it reached them all. */
  async each<Entry>(list: ArrayLike<Entry>, visit: (entry: Entry) => void): Promise<boolean> {
    let next = 0;
    const step = (): boolean => {
      visit(list[next++]);
      return next < list.length;
    };
    return list.length === 0 || this.repeat(step);
  }

  /** Runs `work` as a stage of at most `length` evaluations, within the present one. */
  async stage<Result>(length: number, work: () => Promise<Result>): Promise<Result> {
    const outer = this.#stage;
    this.#stage = {
      first: this.spent,
      last: Math.min(outer.last, this.spent + Math.floor(length)),
    };
    const result = await work();
    this.#stage = outer;
    return result;
  }

  /** Lets timers and messages run, since one of them may abort the search, and reads the clock. */
  async pause(): Promise<void> {
    if (this.#signal) await new Promise((resume) => setTimeout(resume));
    this.#now = this.#lastYield = this.milliseconds;
  }

  #readClock(): void {
    const now = this.milliseconds;
    this.#stride = now - this.#now < 0.5 ? Math.min(2 * this.#stride, 64) : 1;
    this.#nextReading = this.spent + this.#stride;
    this.#now = now;
    this.#onTick?.();
  }
}
