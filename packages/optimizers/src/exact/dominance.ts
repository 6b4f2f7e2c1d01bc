import type { FeasibleSet } from '../search/feasible-set.js';
import type { Concept, Terms } from './terms.js';

/** An item is compared with at most this many others. */
const RIVALS = 200;

/**
 * The candidates that some best selection is made of, where the budget need not be filled. Left
 * out are those that can earn nothing, and those whose concepts are all held by an item that
 * costs no more and has no penalty.
 */
export function usefulItems({ linear, pairs, concepts }: Terms, feasible: FeasibleSet): number[] {
  const { costs } = feasible;
  const gains = Array.from(costs, () => new Set<Concept>());
  const mayHarm = linear.map((weight) => Number(weight < 0));
  const needed = linear.map((weight) => Number(weight > 0));
  for (const { first, second, weight } of pairs) {
    const marks = weight > 0 ? needed : mayHarm;
    marks[first] = marks[second] = 1;
  }
  for (const concept of concepts) {
    for (const item of concept.holders) {
      if (concept.weight < 0) mayHarm[item] = 1;
      else if (concept.cap > 1) needed[item] = 1;
      else gains[item].add(concept);
    }
  }

  const dropped = new Set<number>();
  // From the last, so that of two equal items the earlier stays.
  for (const item of feasible.candidates.toReversed()) {
    if (needed[item]) continue;
    const own = [...gains[item]].sort((a, b) => a.holders.length - b.holders.length);
    const replaces = (rival: number): boolean =>
      rival !== item &&
      costs[rival] <= costs[item] &&
      !mayHarm[rival] &&
      !dropped.has(rival) &&
      own.every((concept) => gains[rival].has(concept));
    if (own.length === 0 || own[0].holders.slice(0, RIVALS).some(replaces)) dropped.add(item);
  }
  return Array.from(feasible.candidates).filter((item) => !dropped.has(item));
}
