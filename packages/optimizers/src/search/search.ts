import {
  type Objective,
  type Problem,
  type Progress,
  Random,
  type SearchOptions,
  type SearchResult,
  type Solution,
} from '@theta/core';
import { CurrentSelection } from './current-selection.js';
import { FeasibleSet } from './feasible-set.js';
import { StoppingCriterion } from './stopping-criterion.js';
import { beats, notFinite } from './values.js';

/** An objective with no incremental state gets this many times fewer evaluations by default. */
const SLOWNESS = 5;
/** A trace is thinned to half when it has this many points. */
const TRACE_POINTS = 500;
/** Between improvements, progress is reported this often, in milliseconds. */
const REPORT_EVERY = 100;

/** Chosen candidates, without the pinned items, and the value of the whole selection. */
export interface Scored {
  readonly items: Int32Array;
  readonly value: number;
}

/** Everything that one run of an optimizer owns. Methods that take turns share it. */
export class Search {
  readonly objective: Objective;
  readonly feasible: FeasibleSet;
  readonly random: Random;
  readonly stopping: StoppingCriterion;
  readonly current: CurrentSelection;
  /** The candidates of the caller's starting selection. */
  readonly start?: readonly number[];
  /** The best valid selection so far. Its value is −∞ until there is one. */
  best: Scored = { items: new Int32Array(0), value: -Infinity };
  /** The best is a checkpoint, which gives way to any selection that is as good. */
  provisional = false;
  proved = false;
  /** What a population method ended with. */
  population: readonly Scored[] = [];
  trace: Progress[] = [];
  #reported = 0;
  /** The evaluations after which a limit only ends extra effort. */
  #planned = Infinity;
  readonly #hasLimit: boolean;

  /** An `endless` search uses up a time limit, where others only stop at it. */
  constructor(
    problem: Problem,
    readonly options: SearchOptions,
    endless = false,
  ) {
    const { seed, start, evaluations, timeLimit, onProgress } = options;
    this.stopping = new StoppingCriterion(options, onProgress && (() => this.#tick()));
    this.feasible = new FeasibleSet(problem);
    this.objective = problem.objective;
    this.random = new Random(seed);
    this.start = start && this.feasible.startFrom(start);
    this.current = new CurrentSelection(this.feasible, this.objective, this.stopping);
    this.#hasLimit = evaluations !== undefined || (endless && timeLimit !== undefined);
  }

  /** The caller's limit that ended the search before its default effort was spent, if one did. */
  get stopped(): SearchResult['stopped'] {
    const { reached, spent } = this.stopping;
    return this.proved || (spent >= this.#planned && reached !== 'signal') ? undefined : reached;
  }

  /** Runs `work` as a stage of the `usual` length, or a shorter one where evaluations are slow. */
  spend(usual: number, work: () => Promise<unknown>): Promise<unknown> {
    return this.stopping.stage(this.#scale(usual), work);
  }

  /** As `spend`, for a last stage, which goes on to the caller's limit if there is one. */
  spendRest(usual: number, work: () => Promise<unknown>): Promise<unknown> {
    this.#planned = this.stopping.spent + this.#scale(usual);
    return this.#hasLimit ? work() : this.spend(usual, work);
  }

  /** After the default effort, repeats `round` up to the caller's limit, if there is one. */
  async prolong(round: () => Promise<unknown>): Promise<void> {
    if (!this.#hasLimit || !this.stopping.open) return;
    this.#planned = this.stopping.spent;
    while (this.stopping.open) await round();
  }

  /** Keeps the current selection, which has this value, if it is valid and the best so far. */
  offer(value: number): void {
    const wins = this.provisional ? !beats(this.best.value, value) : beats(value, this.best.value);
    if (!wins || !this.current.valid) return;
    this.provisional = false;
    this.best = { items: this.current.items(), value };
    if (this.trace.length >= TRACE_POINTS) this.trace = this.trace.filter((_, i) => i % 2 === 0);
    this.trace.push(this.#report());
  }

  /** Fills the current selection if the problem asks for that, and offers it. No evaluation. */
  complete(): void {
    if (this.feasible.fill) this.current.pack(this.feasible.candidates);
    this.offer(this.current.value());
  }

  /** These candidates as a whole selection, valued by the objective's plain definition. */
  solution(items: Iterable<number>): Solution {
    const selection = this.feasible.selection(items);
    const value = this.objective.evaluate(selection);
    if (Number.isFinite(value)) return { selection, value };
    throw notFinite(value, selection);
  }

  #scale(evaluations: number): number {
    return Math.ceil(this.objective.start ? evaluations : evaluations / SLOWNESS);
  }

  #tick(): void {
    const due = this.stopping.milliseconds - this.#reported >= REPORT_EVERY;
    if (due && this.best.value > -Infinity) this.#report();
  }

  #report(): Progress {
    const { spent: evaluations, milliseconds } = this.stopping;
    const progress = { value: this.best.value, evaluations, milliseconds };
    this.#reported = milliseconds;
    this.options.onProgress?.(progress);
    return progress;
  }
}
