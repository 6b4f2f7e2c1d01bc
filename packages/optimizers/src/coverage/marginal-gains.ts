import type { Selection, Structure } from '@theta/core';

/**
 * Every item's marginal gain under a coverage objective, kept up to date through an index from each
 * concept to the items that hold it. Items are numbered by their place in `items`.
 */
export class MarginalGains {
  /** What each item that is not chosen would add. */
  readonly gains: Float64Array;
  readonly chosen: Uint8Array;
  /** What the chosen items add to the pinned ones. */
  value = 0;
  /** For each item, pairs of a concept that it shares with others and its count of it. */
  readonly #concepts: Int32Array[];
  /** For each concept, from its start to the next one's, pairs of a holder and its count. */
  readonly #holders: Int32Array;
  readonly #starts: Int32Array;
  /** Each item's worth apart from the concepts that it shares. */
  readonly #own: Float64Array;
  readonly #weights: Float64Array;
  /** Each concept's cap, less its occurrences in the pinned and chosen items. */
  readonly #room: Int32Array;

  constructor({ linear, coverage }: Structure, items: Int32Array, pinned: Selection) {
    const { concepts = [], weights = [], caps } = coverage ?? {};
    const room = caps ? new Int32Array(caps) : new Int32Array(weights.length).fill(1);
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
    this.gains = Float64Array.from(items, (item) => linear?.[item] ?? 0);
    this.#own = this.gains.slice();
    this.#concepts = Array.from(items, (item, place) => {
      const ids = tally(item, counts, 1);
      const shared: number[] = [];
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i];
        const count = counts[id];
        counts[id] = 0;
        if (count === 0 || weights[id] === 0 || room[id] <= 0) continue;
        const worth = weights[id] * Math.min(count, room[id]);
        this.gains[place] += worth;
        if (count === totals[id] || totals[id] <= room[id]) {
          this.#own[place] += worth;
          continue;
        }
        shared.push(id, count);
        starts[id] += 2;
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
    [this.#starts, this.#weights, this.#room] = [starts, new Float64Array(weights), room];
  }

  /** What dropping a chosen item would lose. */
  loss(item: number): number {
    const shared = this.#concepts[item];
    let loss = this.#own[item];
    for (let i = 0; i < shared.length; i += 2) {
      const count = shared[i + 1];
      const room = this.#room[shared[i]] + count;
      if (room > 0) loss += this.#weights[shared[i]] * Math.min(room, count);
    }
    return loss;
  }

  /** Adds the item, or drops it if it is chosen. */
  flip(item: number): void {
    const { gains, chosen } = this;
    const shared = this.#concepts[item];
    const holders = this.#holders;
    const sign = chosen[item] ? -1 : 1;
    this.value += chosen[item] ? -this.loss(item) : gains[item];
    chosen[item] ^= 1;
    for (let i = 0; i < shared.length; i += 2) {
      const id = shared[i];
      const before = Math.max(0, this.#room[id]);
      this.#room[id] -= sign * shared[i + 1];
      const after = Math.max(0, this.#room[id]);
      if (after === before) continue;
      const weight = this.#weights[id];
      const end = this.#starts[id + 1];
      if (after + before === 1) {
        // The last place under the cap is worth the same to every holder, whatever its count.
        const change = weight * (after - before);
        for (let j = this.#starts[id]; j < end; j += 2) gains[holders[j]] += change;
        continue;
      }
      for (let j = this.#starts[id]; j < end; j += 2) {
        const count = holders[j + 1];
        gains[holders[j]] += weight * (Math.min(after, count) - Math.min(before, count));
      }
    }
  }
}
