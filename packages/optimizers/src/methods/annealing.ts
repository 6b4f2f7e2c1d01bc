import type { Problem, SearchResult } from '@theta/core';
import { CoolingSchedule } from '../search/cooling-schedule.js';
import { mutate } from '../search/moves.js';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';
import { NONE } from '../search/subset.js';
import { begin, type WarmStartOptions } from './warm-start.js';

/** The first and last temperatures, as shares of the loss that a typical move brings. */
const HOT = 0.25;
const COLD = 0.1;
/** The share of moves that trade one item for one, which an objective evaluates fastest. */
const SWAPS = 0.96;

/**
 * Simulated annealing (Peyrard's Algorithm 11), from the `greedyM` selection. The temperature is
 * derived from sampled score differences, so the objective's scale does not matter.
 * Default: 100,000 evaluations beyond the greedy ones.
 */
export async function annealing(
  problem: Problem,
  options: WarmStartOptions = {},
): Promise<SearchResult> {
  return run(problem, options, {
    name: 'annealing',
    settings: { warmStart: options.warmStart },
    endless: true,
    async explore(search) {
      await begin(search);
      await search.spendRest(100_000, () => anneal(search));
    },
  });
}

/** Cools from the best selection so far, in rounds that grow, so that a short search cools too. */
export async function anneal(search: Search): Promise<void> {
  const { stopping, feasible } = search;
  const longest = Math.max(100_000, 10 * feasible.candidates.length * feasible.typicalSize);
  for (let length = 640; stopping.open; length = Math.min(5 * length, longest)) {
    await stopping.stage(length, () => cool(search));
  }
}

async function cool(search: Search): Promise<void> {
  const { current, random, stopping, feasible } = search;
  const schedule = new CoolingSchedule(search, HOT, COLD);
  current.set(search.best.items);
  let { value } = search.best;

  const trySwap = (): boolean => {
    const out = current.at(random.int(current.size));
    const room = current.room + feasible.costs[out];
    // With `fill`, the newcomer must leave room for nothing, not even for the item that it replaces.
    const above = feasible.fill ? room - Math.min(current.leastCost, feasible.costs[out]) : -1;
    const into = current.draw(random, room, above);
    if (into === NONE) return false;
    const gain = current.swapGain(out, into, value);
    if (schedule.accepts(gain)) {
      current.swap(out, into);
      value += gain;
    }
    return true;
  };
  const tryMutation = (): void => {
    current.mark();
    mutate(current, random);
    const next = current.evaluate();
    if (schedule.accepts(next - value)) value = next;
    else current.undo();
  };
  await stopping.repeat(() => {
    const swapped = current.size > 0 && random.next() < SWAPS && (trySwap() || trySwap());
    if (!swapped) tryMutation();
    search.offer(value);
    return true;
  });
}
