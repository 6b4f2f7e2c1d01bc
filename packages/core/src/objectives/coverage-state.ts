import type { Coverage, ObjectiveState } from '../objective.js';

/** A `Coverage` in flat arrays. An item's entries run from its start to the next item's start. */
export interface CoverageIndex {
  readonly weights: Float64Array;
  readonly caps: Int32Array;
  /** For each item, the total weight of the concepts that occur only in it (most concepts). */
  readonly own: Float64Array;
  /** The shared concepts that occur once in an item. */
  readonly singleStarts: Int32Array;
  readonly singles: Int32Array;
  /** The shared concepts that occur more than once in an item, each followed by its count. */
  readonly repeatStarts: Int32Array;
  readonly repeats: Int32Array;
}

export function indexCoverage({ concepts, ...given }: Coverage): CoverageIndex {
  const weights = new Float64Array(given.weights);
  const caps = given.caps ? new Int32Array(given.caps) : new Int32Array(weights.length).fill(1);
  const totals = new Int32Array(weights.length);
  for (const ids of concepts) for (let i = 0; i < ids.length; i++) totals[ids[i]]++;

  const own = new Float64Array(concepts.length);
  const singleStarts = new Int32Array(concepts.length + 1);
  const repeatStarts = new Int32Array(concepts.length + 1);
  const singles: number[] = [];
  const repeats: number[] = [];
  const counts = new Int32Array(weights.length);
  concepts.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) counts[ids[i]]++;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const count = counts[id];
      counts[id] = 0;
      if (count === 0 || weights[id] === 0) continue;
      if (count === totals[id]) own[item] += weights[id] * Math.min(count, caps[id]);
      else if (count === 1) singles.push(id);
      else repeats.push(id, count);
    }
    singleStarts[item + 1] = singles.length;
    repeatStarts[item + 1] = repeats.length;
  });
  const lists = { singles: new Int32Array(singles), repeats: new Int32Array(repeats) };
  return { weights, caps, own, singleStarts, repeatStarts, ...lists };
}

export class CoverageState implements ObjectiveState {
  #value = 0;
  /** Per concept: its cap minus its occurrences so far, and the gain from one more occurrence. */
  readonly #remaining: Int32Array;
  readonly #nextGain: Float64Array;

  constructor(private readonly index: CoverageIndex) {
    this.#remaining = index.caps.slice();
    this.#nextGain = index.weights.slice();
    for (let id = 0; id < this.#remaining.length; id++)
      if (this.#remaining[id] < 1) this.#nextGain[id] = 0;
  }

  value(): number {
    return this.#value;
  }

  gain(item: number): number {
    const { weights, own, singleStarts, singles, repeatStarts, repeats } = this.index;
    const nextGain = this.#nextGain;
    let gain = own[item];
    for (let i = singleStarts[item], end = singleStarts[item + 1]; i < end; i++)
      gain += nextGain[singles[i]];
    for (let i = repeatStarts[item], end = repeatStarts[item + 1]; i < end; i += 2) {
      const remaining = this.#remaining[repeats[i]];
      if (remaining > 0) gain += weights[repeats[i]] * Math.min(remaining, repeats[i + 1]);
    }
    return gain;
  }

  swapGain(out: number, into: number): number {
    this.#shift(out, 1);
    const gain = this.gain(into) - this.gain(out);
    this.#shift(out, -1);
    return gain;
  }

  add(item: number): void {
    this.#value += this.gain(item);
    this.#shift(item, -1);
  }

  remove(item: number): void {
    this.#shift(item, 1);
    this.#value -= this.gain(item);
  }

  /** Updates the remaining capacity of an item's shared concepts: 1 on removal, −1 on addition. */
  #shift(item: number, sign: number): void {
    const { singleStarts, singles, repeatStarts, repeats } = this.index;
    for (let i = singleStarts[item], end = singleStarts[item + 1]; i < end; i++)
      this.#move(singles[i], sign);
    for (let i = repeatStarts[item], end = repeatStarts[item + 1]; i < end; i += 2) {
      this.#move(repeats[i], sign * repeats[i + 1]);
    }
  }

  #move(id: number, by: number): void {
    this.#remaining[id] += by;
    this.#nextGain[id] = this.#remaining[id] > 0 ? this.index.weights[id] : 0;
  }
}
