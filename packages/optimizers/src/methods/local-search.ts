import { suitsTabuSearch, tabuSearch } from '../coverage/tabu-search.js';
import { CoolingSchedule } from '../search/cooling-schedule.js';
import { drop, grow } from '../search/moves.js';
import type { Search } from '../search/search.js';
import { NONE } from '../search/subset.js';
import { density } from '../search/values.js';
import { capBySize } from './population.js';

const HOT = 0.25;
const COLD = 0.08;
/** How many items are evaluated for each one that is added. */
const TRIES = 16;

/** A short local search from the best selection so far, of the kind that suits the objective. */
export async function improve(search: Search, gains: Float64Array): Promise<void> {
  if (suitsTabuSearch(search)) {
    await tabuSearch(search, gains);
    // Tabu search fills the budget last and blindly, which is safe only where no item can lose.
    if (!search.feasible.fill || (search.objective.submodular && gains.every((gain) => gain >= 0)))
      return;
  }
  await ruinAndRecreate(search, gains);
}

/**
 * Ruin and recreate (Schrimpf et al., 2000) from the best selection so far: drop a few items, force
 * a promising one in, and refill greedily. `gains` holds what each item is worth on its own.
 */
export async function ruinAndRecreate(
  search: Search,
  gains: Float64Array,
  usual = search.objective.submodular || search.objective.structure ? 10_000 : 20_000,
): Promise<void> {
  const { current, random, stopping, feasible } = search;
  if (!stopping.open) return;
  const shortlist = feasible.byDensity(gains).subarray(0, 1000 + 3 * feasible.typicalSize);
  const favourites = Math.min(shortlist.length, 100 + 3 * feasible.typicalSize);
  const schedule = new CoolingSchedule(search, HOT, COLD);
  current.set(search.best.items);
  let { value } = search.best;

  const step = (): boolean => {
    current.mark();
    const dropped = current.size > 0 ? current.at(random.int(current.size)) : NONE;
    if (dropped !== NONE) current.remove(dropped);
    while (random.next() < 0.45) drop(current, random, 1);
    const forced = shortlist[Math.floor(favourites * random.next() ** 2)];
    if (random.next() < 0.8 && !current.has(forced)) {
      while (!current.fits(forced)) drop(current, random, 1);
      current.add(forced);
    }
    while (!current.full) {
      const item = bestOfFew(search, shortlist, gains, dropped);
      if (item !== NONE) current.add(item);
      else if (feasible.fill) grow(current, random, 1);
      else break;
    }
    if (!stopping.open) return false;
    const next = current.evaluate();
    search.offer(next);
    if (schedule.accepts(next - value)) value = next;
    else current.undo();
    return true;
  };
  await search.spend(capBySize(search, usual), () => stopping.repeat(step));
}

/** The best addition among the first few of the shortlist that fit, or NONE. */
function bestOfFew(
  search: Search,
  shortlist: Int32Array,
  gains: Float64Array,
  skip: number,
): number {
  const { current, stopping, feasible } = search;
  const { submodular } = search.objective;
  const { room, leastCost } = current;
  let best = NONE;
  let bestScore = feasible.fill ? -Infinity : 0;
  // One evaluation is kept for the finished move.
  let tries = Math.min(TRIES, stopping.evaluationsLeft - 1);
  for (let rank = 0; rank < shortlist.length && tries > 0; rank++) {
    const item = shortlist[rank];
    if (item === skip || !current.fits(item)) continue;
    // An item that leaves room for no other is charged for all the room.
    const cost = room - feasible.costs[item] < leastCost ? room : feasible.costs[item];
    if (submodular && density(gains[item], cost) <= bestScore) continue;
    if (!stopping.open) break;
    tries--;
    const score = density(current.gain(item), cost);
    if (score <= bestScore) continue;
    best = item;
    bestScore = score;
  }
  return best;
}
