import type { Part } from './parts/part.js';

/** Parts to fit into a budget. */
export interface Packing {
  readonly parts: readonly Part[];
  /** About what each part adds to the cost. */
  readonly estimates: ArrayLike<number>;
  /** The exact cost of the final text of these parts. */
  readonly measure: (kept: Iterable<number>, parts: readonly Part[]) => number;
  readonly limit: number;
}

/** Until this many parts have proved too long, those that seem just too long are tried as well. */
const NEAR_MISSES = 4;
const MARGIN = 4;
/** After this many, the rest of the budget is given up. */
const MOST_MISSES = 24;

/**
 * Takes parts in order, each with those that it needs, and passes over those that do not fit.
 * Tokens, labels and marks do not add up, so estimates only say when to measure the real text: each
 * time that half of the remaining room seems used. That takes O(log limit) measurements.
 */
export function pack(
  { parts, estimates, measure, limit }: Packing,
  required: readonly number[],
  order: readonly number[],
): Set<number> {
  const kept = new Set(required);
  /** What was added since the last measurement, which the budget is known to hold. */
  let steps: { at: number; added: number[] }[] = [];
  let measured = measure(kept, parts);
  let [expected, misses] = [measured, 0];

  for (let at = 0; at < order.length && misses < MOST_MISSES; at++) {
    const added = withNeeds(parts, [order[at]], kept);
    const cost = added.reduce((sum, part) => sum + estimates[part], 0);
    const fits = expected + cost <= limit + (misses < NEAR_MISSES ? MARGIN : 0);
    if (fits && added.length > 0) {
      for (const part of added) kept.add(part);
      steps.push({ at, added });
      expected += cost;
    }
    const isDue = expected > (measured + limit) / 2 || at === order.length - 1;
    if (steps.length === 0 || !isDue) continue;

    // Take back half of the steps at a time. One that is too long alone is passed over.
    for (expected = measure(kept, parts); expected > limit && steps.length > 0; ) {
      const undone = steps.splice(steps.length >> 1);
      for (const step of undone) for (const part of step.added) kept.delete(part);
      at = steps.length > 0 ? undone[0].at - 1 : undone[0].at;
      if (steps.length === 0) misses++;
      expected = steps.length > 0 ? measure(kept, parts) : measured;
    }
    [measured, steps] = [expected, []];
  }
  return kept;
}

/** These parts and all that they need, but for what is already kept. */
export function withNeeds(
  parts: readonly Part[],
  wanted: readonly number[],
  kept?: ReadonlySet<number>,
): number[] {
  const found = new Set(wanted.filter((part) => !kept?.has(part)));
  for (const part of found) {
    for (const need of parts[part].needs) if (!kept?.has(need)) found.add(need);
  }
  return [...found];
}
