/** Distinct item numbers, in any order. */
export type Selection = readonly number[];

/** A set function to maximize. Only `evaluate` is required; optimizers use what else is there. */
export interface Objective {
  /** The plain definition. Finite for every selection, the empty one too. Higher is better. */
  evaluate(selection: Selection): number;
  /** A new incremental state, at the empty selection. */
  start?(): ObjectiveState;
  /** The same function in the form that an ILP can solve. Built only when called. */
  structure?(): Structure;
  /** True if `structure()` is cheap and has no pairwise terms, so a search may use it directly. */
  readonly isCoverage?: boolean;
  /** Gains never grow as the selection does, so a greedy search may be lazy. */
  readonly submodular?: boolean;
}

/** The incremental value of an objective at a selection. Each search has its own state. */
export interface ObjectiveState {
  value(): number;
  /** The change in value from adding an unselected item. */
  gain(item: number): number;
  /**
   * The change in value from swapping a selected item for an unselected one, if cheap to compute.
   */
  swapGain?(out: number, into: number): number;
  add(item: number): void;
  remove(item: number): void;
}

/** An objective as a sum of the terms that an ILP can express. Absent terms are zero. */
export interface Structure {
  readonly constant?: number;
  /** Each item's own weight. */
  readonly linear?: ArrayLike<number>;
  readonly pairwise?: readonly Pair[];
  readonly coverage?: Coverage;
}

/** A weight earned when both items are selected; negative for redundancy. Repeats add up. */
export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly weight: number;
}

/** Σ weight × min(occurrences in the selection, cap), over concepts. */
export interface Coverage {
  /** For each item, the concepts in it, once for each occurrence. */
  readonly concepts: readonly ArrayLike<number>[];
  readonly weights: ArrayLike<number>;
  /** How many occurrences of each concept count, as whole numbers. Default 1. */
  readonly caps?: ArrayLike<number>;
}
