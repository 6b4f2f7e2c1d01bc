import type { Random } from '@theta/core';
import type { FeasibleSet } from './feasible-set.js';

/** What a draw gives when no candidate qualifies. */
export const NONE = -1;

/** A changing set of candidates within the budget. It knows nothing of the objective. */
export class Subset {
  size = 0;
  /** What is left of the budget. */
  room: number;
  readonly #items: Int32Array;
  /** Each item's place in `#items`, or NONE. */
  readonly #places: Int32Array;
  /** Every candidate before this place in `byCost` is chosen. */
  #cheapest = 0;
  readonly #ranks: Int32Array;

  constructor(readonly feasible: FeasibleSet) {
    this.room = feasible.room;
    this.#items = new Int32Array(feasible.candidates.length);
    this.#places = new Int32Array(feasible.costs.length).fill(NONE);
    this.#ranks = new Int32Array(feasible.costs.length);
    for (let rank = 0; rank < feasible.byCost.length; rank++)
      this.#ranks[feasible.byCost[rank]] = rank;
  }

  /** A copy of the chosen candidates, in no order. */
  items(): Int32Array {
    return this.#items.slice(0, this.size);
  }

  at(place: number): number {
    return this.#items[place];
  }

  has(item: number): boolean {
    return this.#places[item] !== NONE;
  }

  /** Whether `item` is not chosen yet and there is room for it. */
  fits(item: number): boolean {
    return this.#places[item] === NONE && this.feasible.costs[item] <= this.room;
  }

  /** The cost of the cheapest candidate that is not chosen. */
  get leastCost(): number {
    const { byCost, costs } = this.feasible;
    while (this.#cheapest < byCost.length && this.has(byCost[this.#cheapest])) this.#cheapest++;
    return this.#cheapest < byCost.length ? costs[byCost[this.#cheapest]] : Infinity;
  }

  /** Whether no further candidate fits. */
  get full(): boolean {
    return this.leastCost > this.room;
  }

  /** Whether a search may return it. */
  get valid(): boolean {
    return this.room >= 0 && (!this.feasible.fill || this.full);
  }

  add(item: number): void {
    this.#places[item] = this.size;
    this.#items[this.size++] = item;
    this.room -= this.feasible.costs[item];
  }

  remove(item: number): void {
    const last = this.#items[--this.size];
    this.#items[this.#places[item]] = last;
    this.#places[last] = this.#places[item];
    this.#places[item] = NONE;
    this.room += this.feasible.costs[item];
    this.#cheapest = Math.min(this.#cheapest, this.#ranks[item]);
  }

  swap(out: number, into: number): void {
    this.remove(out);
    this.add(into);
  }

  /** Becomes exactly these candidates. */
  set(items: ArrayLike<number>): void {
    while (this.size > 0) this.remove(this.#items[this.size - 1]);
    for (let i = 0; i < items.length; i++) this.add(items[i]);
  }

  /** Adds each of these candidates in turn, if it fits. */
  pack(items: ArrayLike<number>): void {
    for (let i = 0; i < items.length && !this.full; i++) {
      if (this.fits(items[i])) this.add(items[i]);
    }
  }

  /** A random candidate that is not chosen and costs over `above`, up to `most`; or NONE. */
  draw(random: Random, most = this.room, above = -1): number {
    const { feasible } = this;
    const first = Math.max(this.#cheapest, feasible.within(above));
    const count = feasible.within(most) - first;
    let offset = 0;
    // Where nearly all are chosen, a scan ends the drawing.
    for (let tries = 0; count > 0 && tries < count + 8; tries++) {
      offset = tries < 8 ? random.int(count) : (offset + 1) % count;
      const item = feasible.byCost[first + offset];
      if (!this.has(item)) return item;
    }
    return NONE;
  }
}
