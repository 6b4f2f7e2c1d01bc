import type { FeasibleSet } from '../search/feasible-set.js';
import { beats } from '../search/values.js';
import { wholeCosts } from './whole-costs.js';

/** The most cells, items times units of budget, that the table may have. */
const CELLS = 20_000_000;

/**
 * The candidates with the greatest summed weight within the budget, by dynamic programming.
 * Undefined if the costs have no common unit or the table would be too large.
 */
export function knapsack(feasible: FeasibleSet, weights: Float64Array): number[] | undefined {
  const items = feasible.candidates.filter((item) => weights[item] > 0);
  const sizes = wholeCosts(feasible, CELLS / Math.max(items.length, 20));
  if (!sizes) return undefined;
  const { costs, room } = sizes;
  const best = new Float64Array(room + 1);
  const taken = new Uint8Array(items.length * best.length);
  for (let row = 0; row < items.length; row++) {
    const cost = costs[items[row]] | 0;
    const weight = weights[items[row]];
    for (let left = room; left >= cost; left--) {
      const value = best[left - cost] + weight;
      if (!beats(value, best[left])) continue;
      best[left] = value;
      taken[row * best.length + left] = 1;
    }
  }
  const chosen: number[] = [];
  for (let row = items.length - 1, left = room; row >= 0; row--) {
    if (!taken[row * best.length + left]) continue;
    chosen.push(items[row]);
    left -= costs[items[row]];
  }
  return chosen;
}
