import type { Problem, SearchOptions, SearchResult } from '@theta/core';
import { Heap } from '../search/heap.js';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';

/** The gain of an item that was never evaluated: it is taken, in order, after those known to gain. */
const UNKNOWN = 1e-300;

/**
 * Ranks the items by their own score and takes each that fits (Peyrard's thesis, appendix B).
 * It is blind to redundancy and has no guarantee. One evaluation for each item.
 */
export async function greedy(problem: Problem, options: SearchOptions = {}): Promise<SearchResult> {
  return run(problem, options, { name: 'greedy', explore });
}

async function explore(search: Search): Promise<void> {
  const { current } = search;
  current.set([]);
  const gains = await ownGains(search);
  current.set(search.start ?? []);
  takeInOrder(search, gains);
}

/** Called before the first evaluation of a pass and after each, with the scores known so far. */
export type Checkpoint = (scores: Float64Array) => void;

/** What each candidate would add to the current selection, by item; 0 where it does not fit. */
export async function ownGains(search: Search, checkpoint?: Checkpoint): Promise<Float64Array> {
  const { current, feasible, stopping } = search;
  const gains = new Float64Array(feasible.costs.length);
  const fitting = feasible.candidates.filter((item) => current.fits(item));
  for (const item of fitting) gains[item] = UNKNOWN;
  checkpoint?.(gains);
  await stopping.each(fitting, (item) => {
    gains[item] = current.gain(item);
    checkpoint?.(gains);
  });
  return gains;
}

/** Completes and offers the current selection by known scores alone, with no evaluation. */
export function takeInOrder(search: Search, scores: Float64Array): void {
  const { current, feasible } = search;
  const heap = new Heap(feasible.candidates, scores);
  while (heap.size > 0 && !current.full && (feasible.fill || scores[heap.top] > 0)) {
    const item = heap.pop();
    if (current.fits(item)) current.add(item);
  }
  search.complete();
}
