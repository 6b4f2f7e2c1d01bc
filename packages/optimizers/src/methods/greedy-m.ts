import type { Problem, SearchOptions, SearchResult } from '@theta/core';
import { Heap } from '../search/heap.js';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';
import { NONE } from '../search/subset.js';
import { density, outranks } from '../search/values.js';
import { type Checkpoint, ownGains, takeInOrder } from './greedy.js';

/** How a pass ranks an item, from its gain and its cost. */
type Rule = (gain: number, cost: number) => number;

/**
 * Adds the item with the best marginal gain, again and again (Peyrard's Algorithm 8): once by gain
 * per cost and once by gain, keeping the better. On a monotone submodular objective it is lazy and
 * reaches (1 − 1/e) / 2 of the optimum, or 1 − 1/e with equal costs. Where its evaluations would
 * not last, each step looks at a sample of the items.
 */
export async function greedyM(
  problem: Problem,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const explore = (search: Search): Promise<unknown> =>
    buildGreedily(search, options.evaluations ?? greedyEvaluations(search));
  return run(problem, options, { name: 'greedy-m', explore });
}

/** Enough for exact passes on all but huge problems; far less where each evaluation is slow. */
export function greedyEvaluations({ objective, feasible }: Search): number {
  const { length } = feasible.candidates;
  return objective.start ? 500_000 + 20 * length : 20_000 + 3 * length;
}

/**
 * Runs the greedy passes in at most `most` evaluations, from the caller's start and from nothing.
 * Returns what each candidate adds to the pinned items alone.
 */
export function buildGreedily(
  search: Search,
  most: number,
  checkpoint?: Checkpoint,
): Promise<Float64Array> {
  const { start, stopping } = search;
  return stopping.stage(most, async () => {
    if (start?.length)
      await stopping.stage(most / 2, () => extendGreedily(search, start, checkpoint));
    return extendGreedily(search, [], checkpoint);
  });
}

/** Runs the passes from `base`, and returns what each candidate adds to it. */
export async function extendGreedily(
  search: Search,
  base: ArrayLike<number>,
  checkpoint?: Checkpoint,
): Promise<Float64Array> {
  const { current, feasible, stopping } = search;
  const { costs, byCost } = feasible;
  const equalCosts = costs[byCost[0]] === costs[byCost[byCost.length - 1]];
  // By gain first, so that it wins a tie: weights that stand for an order soon pass rounding.
  const rules: Rule[] = equalCosts ? [(gain) => gain] : [(gain) => gain, density];
  const pass = search.objective.submodular ? lazyPass : scanningPass;
  current.set(base);
  // With checkpoints, only they and finished passes offer selections: a longer search makes the same.
  const isCut = (): boolean => checkpoint !== undefined && stopping.reached !== undefined;
  if (isCut() && stopping.spent > 0) return new Float64Array(costs.length);
  const gains = await ownGains(search, checkpoint);
  for (const [index, rule] of rules.entries()) {
    current.set(base);
    const scores = gains.map((gain, item) => rule(gain, costs[item]));
    const share = stopping.evaluationsLeft / (rules.length - index);
    await stopping.stage(share, () => pass(search, rule, scores, checkpoint));
    if (!isCut()) takeInOrder(search, scores);
  }
  return gains;
}

/** Gains only fall, so an old score bounds the new, and few need evaluating again (Minoux, 1978). */
async function lazyPass(
  search: Search,
  rule: Rule,
  scores: Float64Array,
  checkpoint?: Checkpoint,
): Promise<void> {
  const { current, feasible } = search;
  const heap = new Heap(feasible.candidates, scores);
  /** The selection's size when each item was evaluated. */
  const evaluatedAt = new Int32Array(scores.length).fill(current.size);
  await search.stopping.repeat(() => {
    const item = heap.top;
    if (current.full || (!feasible.fill && scores[item] <= 0)) return false;
    if (!current.fits(item)) heap.pop();
    else if (evaluatedAt[item] === current.size) current.add(heap.pop());
    else {
      evaluatedAt[item] = current.size;
      heap.rescoreTop(rule(current.gain(item), feasible.costs[item]));
      checkpoint?.(scores);
    }
    return true;
  });
}

/**
 * Evaluates every item at every step or, if the evaluations would not last, the next few in a random
 * cycle (Mirzasoleiman et al., 2015). Gains may rise again, so it goes on past a loss.
 */
async function scanningPass(
  search: Search,
  rule: Rule,
  scores: Float64Array,
  checkpoint?: Checkpoint,
): Promise<void> {
  const { current, feasible, stopping } = search;
  const cycle = search.random.shuffle(feasible.candidates.slice());
  let place = 0;
  let best = NONE;
  const consider = (item: number): void => {
    if (best === NONE || outranks(item, scores[item], best, scores[best])) best = item;
  };
  for (const item of cycle) if (current.fits(item)) consider(item);
  let unseen = 0;
  let quota = 0;

  await stopping.repeat(() => {
    if (unseen > 0 && quota > 0) {
      unseen--;
      place = (place + 1) % cycle.length;
      const item = cycle[place];
      if (!current.fits(item)) return true;
      quota--;
      scores[item] = rule(current.gain(item), feasible.costs[item]);
      consider(item);
      return true;
    }
    if (best === NONE) return false;
    current.add(best);
    if (!feasible.fill) search.offer(current.value());
    checkpoint?.(scores);
    best = NONE;
    unseen = cycle.length;
    quota = stopping.evaluationsLeft / (stepsLeft(search) + 1);
    return !current.full;
  });
}

/** How many more items will fit, going by those chosen so far and by the average candidate. */
function stepsLeft({ current, feasible }: Search): number {
  const meanCost =
    (feasible.room - current.room + feasible.total / feasible.candidates.length) /
    (current.size + 1);
  return Math.min(feasible.candidates.length - current.size, density(current.room, meanCost));
}
