import type { PreparedTopic } from '@theta/core';
import type { Meter } from './meter.js';
import { type Packing, pack, withNeeds } from './pack.js';
import type { Part } from './parts/part.js';
import { shorten } from './parts/shorten.js';

/** A sentence is cut only where that adds this much to the chance of keeping the answer. */
const LEAST_GAIN = 0.02;

/** A selection of parts, of which one may be shorter than it was. */
export interface Selected {
  readonly parts: readonly Part[];
  readonly kept: ReadonlySet<number>;
}

/**
 * `pack`, and the fractional knapsack's last step: when a likely sentence is too long for the room
 * that is left, a stretch of it may be worth more than the unlikely sentences that took its place.
 */
export function packWithPartialSentence(
  topic: PreparedTopic,
  packing: Packing,
  meter: Meter,
  { required, order, chances }: { required: number[]; order: number[]; chances: Float64Array },
): Selected {
  const kept = pack(packing, required, order);
  const { parts, estimates, measure, limit } = packing;
  const at = order.findIndex((place) => !kept.has(place));
  const missed = order[at];
  const isProse = at >= 0 && !['code', 'table', 'heading'].includes(parts[missed].kind);
  if (!isProse || chances[missed] < LEAST_GAIN || meter.unit === 'sentences')
    return { parts, kept };

  const before = withNeeds(parts, [...required, ...order.slice(0, at), ...parts[missed].needs]);
  const gained = (selection: Iterable<number>): number =>
    [...selection].reduce((sum, place) => sum + chances[place], 0);
  let room = limit - measure(before, parts);
  // Marks and separators are known only once the text is written, so the first try can be too long.
  for (let tries = 0; tries < 3; tries++) {
    const { part, share = 0 } = shorten(topic, parts[missed], room, meter.estimate) ?? {};
    if (!part || gained(before) + share * chances[missed] < gained(kept) + LEAST_GAIN) break;
    const changed = parts.with(missed, part);
    const excess = measure([...before, missed], changed) - limit;
    if (excess <= 0) {
      const rest = pack({ parts: changed, estimates, measure, limit }, [...before, missed], order);
      return { parts: changed, kept: rest };
    }
    room -= Math.max(1, excess) + tries;
  }
  return { parts, kept };
}
