/** A unit's term in 1 − JS. It is 0 unless p and q are both positive, so only the bag is summed. */
export function overlap(p: number, q: number): number {
  return p > 0 && q > 0 ? (p * Math.log2(1 + q / p) + q * Math.log2(1 + p / q)) / 2 : 0;
}

/** Overlaps are cached in a table for bags below this size. */
export const SMALL_BAG = 256;
/** The maximum number of cells in one table: 32 MB. */
const TABLE_SIZE = 2 ** 22;

/**
 * A cache that avoids logarithms: a row of `overlap` for each bag size, filled on demand. Units of
 * equal probability share a run of cells, one for each count that they can reach in a small bag.
 */
export class OverlapTable {
  /** Each item's distinct units and their counts, as pairs: unit, count, unit, count… */
  readonly entries: Int32Array;
  /** Where each item's entries begin, and where the last one's end. */
  readonly starts: Int32Array;
  /** Each item's number of units. */
  readonly sizes: Int32Array;
  /** Each unit's cell at a count of 0. */
  readonly origins: Int32Array;
  readonly target: Float64Array;
  readonly #rows = new Array<Float64Array | undefined>(SMALL_BAG).fill(undefined);
  readonly #width: number;
  #free = TABLE_SIZE;

  constructor(items: readonly Int32Array[], target: ArrayLike<number>) {
    this.target = Float64Array.from(target);
    this.sizes = Int32Array.from(items, (units) => units.length);
    this.starts = new Int32Array(items.length + 1);
    const entries = new Int32Array(2 * this.sizes.reduce((sum, size) => sum + size, 0));
    const totals = new Int32Array(target.length);
    const lastEntry = new Int32Array(target.length).fill(-1);
    let end = 0;
    for (const [item, units] of items.entries()) {
      for (const unit of units) {
        if (lastEntry[unit] < this.starts[item]) {
          lastEntry[unit] = end;
          entries[end] = unit;
          end += 2;
        }
        entries[lastEntry[unit] + 1]++;
        totals[unit]++;
      }
      this.starts[item + 1] = end;
    }
    this.entries = entries;

    const runs = new Map<number, number>();
    this.target.forEach((q, unit) => {
      runs.set(q, Math.max(runs.get(q) ?? 0, Math.min(totals[unit] + 1, SMALL_BAG)));
    });
    let width = 0;
    for (const [q, length] of runs) {
      runs.set(q, width);
      width += length;
    }
    this.#width = width;
    this.origins = Int32Array.from(this.target, (q) => runs.get(q) ?? 0);
  }

  /** The row for bags of this size, if there is one. A cell is NaN until `read` fills it. */
  row(size: number): Float64Array | undefined {
    if (size >= SMALL_BAG) return undefined;
    if (this.#rows[size] === undefined && this.#free >= this.#width) {
      this.#free -= this.#width;
      this.#rows[size] = new Float64Array(this.#width).fill(NaN);
    }
    return this.#rows[size];
  }

  /** The overlap of a unit at this cell, in a bag of this size. */
  read(size: number, unit: number, cell: number): number {
    const count = cell - this.origins[unit];
    const row = count < SMALL_BAG ? this.row(size) : undefined;
    if (row === undefined) return overlap(count / size, this.target[unit]);
    if (Number.isNaN(row[cell])) row[cell] = overlap(count / size, this.target[unit]);
    return row[cell];
  }
}

/** With these values the series is exact to rounding: 4⁻¹⁸ / (18 × 17) is below 10⁻¹³. */
const TERMS = 18;
const REACH = 1 / 4;

/**
 * A large bag's summed overlap as a Taylor series in the bag's size, around `centre`. A move then
 * updates a few coefficients, where the plain sum would read the whole vocabulary.
 */
export class OverlapSeries {
  readonly #coefficients = new Float64Array(TERMS);

  constructor(private readonly centre: number) {}

  /** Whether `size` is within `share` × `REACH` of the centre, relative to the centre. */
  reaches(size: number, share = 1): boolean {
    return Math.abs(size - this.centre) <= share * REACH * this.centre;
  }

  /** Adds the terms of a unit with this count and target probability, or with −1 removes them. */
  include(count: number, q: number, sign: number): void {
    if (count === 0 || !(q > 0)) return;
    const coefficients = this.#coefficients;
    const expected = q * this.centre;
    const slope = expected * Math.log1p(count / expected);
    coefficients[0] += sign * (count * Math.log1p(expected / count) + slope);
    coefficients[1] += sign * slope;
    const ratio = expected / (expected + count);
    for (let j = 2, power = ratio; j < TERMS; j++, power *= ratio) {
      coefficients[j] += sign * expected * (power - 1);
    }
  }

  at(size: number): number {
    const coefficients = this.#coefficients;
    const t = size / this.centre - 1;
    let sum = coefficients[0] + t * coefficients[1];
    for (let j = 2, power = t * t; j < TERMS; j++, power *= -t) {
      sum += (coefficients[j] * power) / (j * (j - 1));
    }
    return sum / (2 * Math.LN2 * size);
  }
}
