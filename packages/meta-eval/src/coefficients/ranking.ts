/** The order of a list of values, with equal values in one group. */
export class Ranking {
  /** The points from the lowest value to the highest. */
  readonly order: Int32Array;
  /** Each point's group, counted from the lowest value. */
  readonly group: Int32Array;
  /** Each group's weight at the last call of `weigh`. */
  readonly sizes: Int32Array;

  constructor(values: Float64Array) {
    this.order = new Int32Array(values.length)
      .map((_, i) => i)
      .sort((a, b) => values[a] - values[b]);
    this.group = new Int32Array(values.length);
    let groups = 0;
    let last = Number.NaN;
    for (const point of this.order) {
      if (values[point] !== last) groups++;
      last = values[point];
      this.group[point] = groups - 1;
    }
    this.sizes = new Int32Array(groups);
  }

  /** Adds the weights up by group, and returns how many groups have any. */
  weigh(weights: Int32Array): number {
    const { group, sizes } = this;
    // A loop, since `fill` is slower on the few points of one topic.
    for (let g = 0; g < sizes.length; g++) sizes[g] = 0;
    for (let i = 0; i < group.length; i++) sizes[group[i]] += weights[i];
    let distinct = 0;
    for (let g = 0; g < sizes.length; g++) distinct += -sizes[g] >>> 31;
    return distinct;
  }

  /** Writes each point's rank, from 1, into `ranks`. Tied points share the mean of their places. */
  midRanks(weights: Int32Array, ranks: Float64Array): Float64Array {
    const { order, group, sizes } = this;
    this.weigh(weights);
    let below = 0;
    let current = 0;
    for (let i = 0; i < order.length; i++) {
      if (group[order[i]] !== current) below += sizes[current++];
      ranks[order[i]] = below + (sizes[current] + 1) / 2;
    }
    return ranks;
  }

  /** The number of pairs within groups at the last call of `weigh`. */
  tiedPairs(): number {
    const { sizes } = this;
    let pairs = 0;
    for (let g = 0; g < sizes.length; g++) pairs += (sizes[g] * (sizes[g] - 1)) / 2;
    return pairs;
  }
}
