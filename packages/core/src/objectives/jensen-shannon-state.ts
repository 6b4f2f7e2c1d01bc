import type { ObjectiveState } from '../objective.js';
import { OverlapSeries, type OverlapTable, SMALL_BAG } from './overlap.js';

/**
 * Incremental −JS of the selection's bag of units. A move changes the bag's size, and so every
 * term. The sum over the present units at the new size comes from a table for a small bag and from
 * a Taylor series for a large one; the terms of the moved units are then added.
 */
export class JensenShannonState implements ObjectiveState {
  /** Each unit's cell in the table: its origin plus its count. */
  readonly #cells: Int32Array;
  /** The units in the bag, and each unit's index in that list. */
  readonly #present: Int32Array;
  readonly #places: Int32Array;
  #distinct = 0;
  #size = 0;
  /** Cached sums by bag size. One is valid while its stamp equals `#stamp`. */
  readonly #sums: Float64Array;
  readonly #stamps: Float64Array;
  #stamp = 1;
  #series: OverlapSeries | undefined;

  constructor(private readonly table: OverlapTable) {
    this.#cells = table.origins.slice();
    this.#present = new Int32Array(table.origins.length);
    this.#places = new Int32Array(table.origins.length);
    this.#sums = new Float64Array(table.entries.length / 2 + 1);
    this.#stamps = new Float64Array(this.#sums.length);
  }

  value(): number {
    return this.#sumAt(this.#size) - 1;
  }

  gain(item: number): number {
    const size = this.#size + this.table.sizes[item];
    return this.#sumAt(size) - this.#sumAt(this.#size) + this.#change(item, 1, size);
  }

  swapGain(out: number, into: number): number {
    const size = this.#size - this.table.sizes[out] + this.table.sizes[into];
    if (size === 0) return -this.#sumAt(this.#size);
    const vacated = this.#sumAt(size) - this.#sumAt(this.#size) + this.#change(out, -1, size);
    this.#shift(out, -1);
    const gain = this.#change(into, 1, size);
    this.#shift(out, 1);
    return vacated + gain;
  }

  add(item: number): void {
    this.#move(item, 1);
  }

  remove(item: number): void {
    this.#move(item, -1);
  }

  #move(item: number, sign: number): void {
    const { entries, starts, origins, target, sizes } = this.table;
    this.#size += sign * sizes[item];
    this.#stamp++;
    if (!this.#series?.reaches(this.#size, 0.5)) this.#series = undefined;
    const series = this.#series;
    for (let i = starts[item], end = starts[item + 1]; i < end; i += 2) {
      const unit = entries[i];
      const before = this.#cells[unit] - origins[unit];
      const after = before + sign * entries[i + 1];
      this.#cells[unit] += after - before;
      series?.include(before, target[unit], -1);
      series?.include(after, target[unit], 1);
      if (before === 0) {
        this.#places[unit] = this.#distinct;
        this.#present[this.#distinct++] = unit;
      } else if (after === 0) {
        const last = this.#present[--this.#distinct];
        this.#present[this.#places[unit]] = last;
        this.#places[last] = this.#places[unit];
      }
    }
  }

  #shift(item: number, sign: number): void {
    const { entries, starts } = this.table;
    const cells = this.#cells;
    for (let i = starts[item], end = starts[item + 1]; i < end; i += 2) {
      cells[entries[i]] += sign * entries[i + 1];
    }
  }

  /** The table row for this size, if the bag is small enough to index it without bounds checks. */
  #row(size: number): Float64Array | undefined {
    return this.#size < SMALL_BAG ? this.table.row(size) : undefined;
  }

  /** The change in overlap from adding or removing the item's units, in a bag of this size. */
  #change(item: number, sign: number, size: number): number {
    const { table } = this;
    const { entries, starts } = table;
    const cells = this.#cells;
    const row = this.#row(size);
    const end = starts[item + 1];
    let change = 0;
    if (row) {
      for (let i = starts[item]; i < end; i += 2) {
        const cell = cells[entries[i]];
        change += row[cell + sign * entries[i + 1]] - row[cell];
      }
      if (!Number.isNaN(change)) return change;
      change = 0;
    }
    for (let i = starts[item]; i < end; i += 2) {
      const unit = entries[i];
      const moved = cells[unit] + sign * entries[i + 1];
      change += table.read(size, unit, moved) - table.read(size, unit, cells[unit]);
    }
    return change;
  }

  /** The summed overlap of the present units if the bag had this size. */
  #sumAt(size: number): number {
    if (this.#stamps[size] !== this.#stamp) {
      this.#sums[size] = this.#sum(size);
      this.#stamps[size] = this.#stamp;
    }
    return this.#sums[size];
  }

  #sum(size: number): number {
    const cells = this.#cells;
    const present = this.#present;
    const distinct = this.#distinct;
    const row = this.#row(size);
    let sum = 0;
    if (row) {
      for (let i = 0; i < distinct; i++) sum += row[cells[present[i]]];
      if (!Number.isNaN(sum)) return sum;
      sum = 0;
    } else if (this.#size >= SMALL_BAG / 2) {
      this.#series ??= this.#expand();
      if (this.#series.reaches(size)) return this.#series.at(size);
    }
    for (let i = 0; i < distinct; i++) sum += this.table.read(size, present[i], cells[present[i]]);
    return sum;
  }

  #expand(): OverlapSeries {
    const { origins, target } = this.table;
    const series = new OverlapSeries(this.#size);
    for (const unit of this.#present.subarray(0, this.#distinct)) {
      series.include(this.#cells[unit] - origins[unit], target[unit], 1);
    }
    return series;
  }
}
