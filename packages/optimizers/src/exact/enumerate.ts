import type { FeasibleSet } from '../search/feasible-set.js';
import type { Search } from '../search/search.js';

/** Whether at most `most` subsets are within the budget. Counting them needs no evaluation. */
export function isTiny(feasible: FeasibleSet, most: number): boolean {
  const { byCost, costs } = feasible;
  // If each k of the n cheapest items fit, that is already n choose k subsets: no need to count them.
  for (let n = 2; n <= byCost.length; n *= 2) {
    let subsets = 1;
    for (let k = 1; k <= n / 2 && k * costs[byCost[n - 1]] <= feasible.room; k++) {
      subsets *= (n - k + 1) / k;
      if (subsets > most) return false;
    }
  }
  let count = 0;
  const walk = (from: number, room: number, depth: number): boolean => {
    if (++count > most || 2 ** depth > most) return false;
    for (let rank = from; rank < byCost.length && costs[byCost[rank]] <= room; rank++) {
      if (!walk(rank + 1, room - costs[byCost[rank]], depth + 1)) return false;
    }
    return true;
  };
  return walk(0, feasible.room, 0);
}

/** Offers every valid selection, those with earlier items first. */
export async function enumerate(search: Search): Promise<void> {
  const { current, stopping } = search;
  const { candidates } = search.feasible;
  /** The places in `candidates` of the chosen items. */
  const path: number[] = [];
  let next = 0;
  current.set([]);
  search.proved = await stopping.repeat(() => {
    if (current.full) next = candidates.length;
    while (next < candidates.length && !current.fits(candidates[next])) next++;
    if (next < candidates.length) {
      current.add(candidates[next]);
      path.push(next++);
      if (current.valid) search.offer(current.evaluate());
      return true;
    }
    const last = path.pop();
    if (last === undefined) return false;
    current.remove(candidates[last]);
    next = last + 1;
    return true;
  });
}
