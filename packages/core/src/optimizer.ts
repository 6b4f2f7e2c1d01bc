import type { Objective, Selection } from './objective.js';
import type { Solver } from './solver.js';

/** Choose the items that maximize `objective` while their costs stay within `budget`. */
export interface Problem {
  readonly costs: ArrayLike<number>;
  readonly budget: number;
  readonly objective: Objective;
  /** Items that must be selected. */
  readonly pinned?: Selection;
  /** Items that must not be selected. */
  readonly banned?: Selection;
  /** Accept only selections to which no further item fits. Default false. */
  readonly fill?: boolean;
}

/** The options common to all optimizers. */
export interface SearchOptions {
  /** Default 1. Equal input and seed give equal output, unless a time limit or signal stops it. */
  readonly seed?: number;
  /** Stop after this many evaluations. Each optimizer has its own default. */
  readonly evaluations?: number;
  /** Stop after this many milliseconds. */
  readonly timeLimit?: number;
  /** Stop when aborted. The best selection so far is returned. */
  readonly signal?: AbortSignal;
  /** A selection to start from. */
  readonly start?: Selection;
  readonly onProgress?: (progress: Progress) => void;
  /** For the optimizers that solve an ILP. */
  readonly solver?: Solver;
}

/** The best value known at a moment of a search. */
export interface Progress {
  readonly value: number;
  readonly evaluations: number;
  readonly milliseconds: number;
}

/** A selection, in ascending order, with its value. */
export interface Solution {
  readonly selection: Selection;
  readonly value: number;
}

/** What a search found. */
export interface SearchResult extends Solution {
  readonly cost: number;
  readonly evaluations: number;
  /** One point for each improvement. */
  readonly trace: readonly Progress[];
  /** The selection is proved optimal. */
  readonly proved: boolean;
  /** The caller's limit or signal that ended the search before it was done, if one did. */
  readonly stopped?: 'evaluations' | 'timeLimit' | 'signal';
  /** The distinct selections that a population method ended with, best first, when asked for. */
  readonly population?: readonly Solution[];
  readonly signature: string;
}

/** The O of (θ, O). It is asynchronous so that a long search can be aborted. */
export type Optimizer = (problem: Problem, options?: SearchOptions) => Promise<SearchResult>;
