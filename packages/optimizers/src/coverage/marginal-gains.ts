import type { Selection, Structure } from '@theta/core';

/**
 * Every item's marginal gain under a coverage objective, kept up to date through an index from each
 * concept to the items that hold it. Items are numbered by their place in `items`.
 */
export class MarginalGains {
  /** What an item would add, or for a chosen one, what dropping it would lose. */
  readonly gains: Float64Array;
  readonly chosen: Uint8Array;
  /** What the chosen items add to the pinned ones. */
  value = 0;
  /** For each item, pairs of a concept that it shares with others and its count of it. */
  readonly #concepts: Int32Array[];
  /** For each concept, from its start to the next one's, pairs of a holder and its count. */
  readonly #holders: Int32Array;
  readonly #starts: Int32Array;
  /** Each concept's largest count in one item. */
  readonly #largest: Int32Array;
  readonly #weights: ArrayLike<number>;
  /** Each concept's cap, less its occurrences in the pinned and chosen items. */
  readonly #room: Int32Array;

  constructor({ linear, coverage }: Structure, items: Int32Array, pinned: Selection) {
    const { concepts = [], weights = [], caps } = coverage ?? {};
    const room = caps ? Int32Array.from(caps) : new Int32Array(weights.length).fill(1);
    const totals = new Int32Array(weights.length);
    const counts = new Int32Array(weights.length);
    const tally = (item: number, into: Int32Array, by: number): ArrayLike<number> => {
      const ids = concepts[item] ?? [];
      for (let i = 0; i < ids.length; i++) into[ids[i]] += by;
      return ids;
    };
    for (const item of pinned) tally(item, room, -1);
    for (const item of items) tally(item, totals, 1);

    const starts = new Int32Array(weights.length + 1);
    this.#largest = new Int32Array(weights.length);
    this.gains = Float64Array.from(items, (item) => linear?.[item] ?? 0);
    this.#concepts = Array.from(items, (item, place) => {
      const ids = tally(item, counts, 1);
      const shared: number[] = [];
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i];
        const count = counts[id];
        counts[id] = 0;
        if (count === 0 || weights[id] === 0 || room[id] <= 0) continue;
        this.gains[place] += weights[id] * Math.min(count, room[id]);
        if (count === totals[id] || totals[id] <= room[id]) continue;
        shared.push(id, count);
        starts[id] += 2;
        this.#largest[id] = Math.max(this.#largest[id], count);
      }
      return new Int32Array(shared);
    });
    // Each start begins at its concept's end, and moves back as the holders are filled in.
    for (let id = 1; id < starts.length; id++) starts[id] += starts[id - 1];
    this.#holders = new Int32Array(starts[weights.length]);
    this.#concepts.forEach((shared, place) => {
      for (let i = 0; i < shared.length; i += 2) {
        starts[shared[i]] -= 2;
        this.#holders[starts[shared[i]]] = place;
        this.#holders[starts[shared[i]] + 1] = shared[i + 1];
      }
    });
    this.chosen = new Uint8Array(items.length);
    [this.#starts, this.#weights, this.#room] = [starts, Float64Array.from(weights), room];
  }

  /** Adds the item, or drops it if it is chosen. Its own gain stays the same. */
  flip(item: number): void {
    const { gains, chosen } = this;
    const [shared, holders] = [this.#concepts[item], this.#holders];
    const sign = chosen[item] ? -1 : 1;
    const own = gains[item];
    for (let i = 0; i < shared.length; i += 2) {
      const id = shared[i];
      const weight = this.#weights[id];
      const before = this.#room[id];
      const after = before - sign * shared[i + 1];
      this.#room[id] = after;
      // A concept that is this far past its cap is worth nothing to any holder, before or after.
      if (Math.max(before, after) + this.#largest[id] <= 0) continue;
      for (let j = this.#starts[id], end = this.#starts[id + 1]; j < end; j += 2) {
        const holder = holders[j];
        const count = holders[j + 1];
        const taken = chosen[holder] * count;
        gains[holder] += weight * (clamp(after + taken, count) - clamp(before + taken, count));
      }
    }
    gains[item] = own;
    chosen[item] ^= 1;
    this.value += sign * own;
  }
}

/** The nearest whole number from 0 to `most`, without a branch. */
function clamp(value: number, most: number): number {
  const excess = (value & ~(value >> 31)) - most;
  return most + (excess & (excess >> 31));
}
