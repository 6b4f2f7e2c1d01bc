import type { SearchOptions } from '@theta/core';
import { sample } from '../search/moves.js';
import type { Search } from '../search/search.js';
import { type Checkpoint, takeInOrder } from './greedy.js';
import { buildGreedily, greedyEvaluations } from './greedy-m.js';

/** The options of the optimizers that improve a first selection. */
export interface WarmStartOptions extends SearchOptions {
  /** Start from the `greedyM` selection. If false, start from a random one. Default true. */
  readonly warmStart?: boolean;
}

/**
 * The `greedyM` selection, for a search that may be stopped at any moment. It offers full selections
 * on the way, at the same counts of evaluations whatever the limits. Returns the items' own gains.
 */
export function startWarm(search: Search, most = greedyEvaluations(search)): Promise<Float64Array> {
  const { current, stopping, feasible } = search;
  let due = 0;
  const checkpoint: Checkpoint = (scores) => {
    if (stopping.spent < due) return;
    // One falls at the moment when every candidate has been evaluated once.
    const { length } = feasible.candidates;
    due = stopping.spent < length ? Math.min(length, 64 + 8 * stopping.spent) : 3 * stopping.spent;
    const partial = current.items();
    const { best } = search;
    takeInOrder(search, scores);
    search.provisional ||= search.best !== best;
    current.set(partial);
  };
  return buildGreedily(search, most, checkpoint);
}

/** Gives the search its first selection, as `warmStart` asks. */
export async function begin(search: Search, most?: number): Promise<void> {
  const { warmStart = true }: WarmStartOptions = search.options;
  if (warmStart) await startWarm(search, most);
  else if (!search.start) {
    sample(search.current, search.random);
    search.complete();
  }
}
