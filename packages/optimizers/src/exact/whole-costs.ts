import type { FeasibleSet } from '../search/feasible-set.js';

/** Costs and the room for them, in some unit. */
export interface Sizes {
  readonly costs: Float64Array;
  readonly room: number;
}

/** The candidates' costs as the smallest whole numbers, unless the room would then pass `most`. */
export function wholeCosts(
  { costs, candidates, room }: FeasibleSet,
  most: number,
): Sizes | undefined {
  let unit = 0;
  for (const item of candidates) {
    // Euclid's algorithm, in which a remainder of mere rounding counts as none.
    let rest = costs[item];
    while (rest > 1e-9 * room) [unit, rest] = [rest, unit % rest];
  }
  const largest = candidates.reduce((cost, item) => Math.max(cost, costs[item]), 0);
  unit = unit > 0 ? largest / Math.round(largest / unit) : 1;
  const whole = costs.map((cost) => Math.round(cost / unit));
  const exact = (item: number): boolean =>
    Math.abs(whole[item] * unit - costs[item]) <= 1e-14 * room;
  const units = Math.floor(room / unit);
  return units <= most && candidates.every(exact) ? { costs: whole, room: units } : undefined;
}
