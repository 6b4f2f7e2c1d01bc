import type { Search } from '../search/search.js';
import { NONE } from '../search/subset.js';
import { beats, density } from '../search/values.js';
import { MarginalGains } from './marginal-gains.js';

/** An item that was added, or dropped, stays so for a random number of steps up to this. */
const TENURE = { added: 10, dropped: 20 };
/** A step looks at every item of the shortlist, so larger selections are left to other searches. */
const LARGEST_SELECTION = 250;

/** Whether `tabuSearch` can improve the best selection so far. */
export function suitsTabuSearch({ objective, best }: Search): boolean {
  return (
    Boolean(objective.isCoverage && objective.structure) && best.items.length <= LARGEST_SELECTION
  );
}

/**
 * Tabu search with strategic oscillation (Glover and Kochenberger, 1996), for coverage objectives.
 * Within the budget it adds the item with the best gain per cost, fit or not; over the budget it
 * drops the worst. Each step is one evaluation. `ownGains` holds what each item is worth alone.
 */
export async function tabuSearch(search: Search, ownGains: Float64Array): Promise<void> {
  const { current, feasible, objective, random, stopping } = search;
  if (!stopping.open) return;
  const size = search.best.items.length;
  const shortlist = feasible.byDensity(ownGains).subarray(0, 100 + 25 * size);
  const items = Int32Array.from(new Set([...search.best.items, ...shortlist]));
  const costs = Float64Array.from(items, (item) => feasible.costs[item]);
  const state = new MarginalGains(objective.structure?.() ?? {}, items, feasible.pinned);
  const { gains, chosen } = state;
  const tabuUntil = new Int32Array(items.length);
  for (let place = 0; place < size; place++) state.flip(place);
  let room = feasible.room - feasible.cost(search.best.items);
  let record = state.value;
  let steps = 0;

  const step = (): boolean => {
    const dropping = room < 0 ? 1 : 0;
    const sign = dropping ? -1 : 1;
    // Besides the move to make, find the best one that would end within the budget.
    let [move, moveScore, last, lastGain] = [NONE, -Infinity, NONE, dropping ? -Infinity : 0];
    let moves = 0;
    for (let i = 0; i < items.length; i++) {
      if (chosen[i] !== dropping) continue;
      moves++;
      const gain = dropping ? -state.loss(i) : gains[i];
      if (gain > lastGain && sign * costs[i] <= room) {
        last = i;
        lastGain = gain;
      }
      const score = density(gain, costs[i]);
      if (score > moveScore && tabuUntil[i] <= steps) {
        move = i;
        moveScore = score;
      }
    }
    if (beats(state.value + lastGain, record)) {
      record = state.value + lastGain;
      current.set(items.filter((_, i) => chosen[i] !== Number(i === last)));
      search.complete();
    }
    steps++;
    stopping.spent++;
    if (move === NONE) return moves > 0;
    state.flip(move);
    room -= sign * costs[move];
    tabuUntil[move] = steps + 1 + random.int(dropping ? TENURE.dropped : TENURE.added);
    return true;
  };
  await search.spend(600 + 20 * size, () => stopping.repeat(step));
}
