const NONE = -1;

/** A row's edges: the columns that it may take, and what each would earn. */
export interface Row {
  readonly columns: readonly number[];
  readonly weights: readonly number[];
}

/** A row with an edge for each positive weight. */
export function rowOf(dense: Float64Array): Row {
  const columns = [...dense.keys()].filter((column) => dense[column] > 0);
  return { columns, weights: columns.map((column) => dense[column]) };
}

/**
 * A maximum-weight bipartite matching that grows a row at a time, by the Hungarian method
 * (Kuhn, 1955) with shortest augmenting paths. Rows and columns may stay unmatched.
 */
export class Matching {
  /** The matched weight. */
  total = 0;
  /** By column: the row that it is matched with, and the weight of that edge. */
  readonly owners: (Row | undefined)[];
  readonly earned: Float64Array;
  readonly #prices: Float64Array;
  /** By column: the best gain of a path that takes it, its edge, and the column given up for it. */
  readonly #gains: Float64Array;
  readonly #edges: Float64Array;
  readonly #from: Int32Array;
  /** The columns with a gain. Those whose gain is final come first. */
  readonly #reached: Int32Array;

  constructor(columns: number) {
    this.owners = new Array(columns).fill(undefined);
    this.earned = new Float64Array(columns);
    this.#prices = new Float64Array(columns);
    this.#gains = new Float64Array(columns);
    this.#edges = new Float64Array(columns);
    this.#from = new Int32Array(columns);
    this.#reached = new Int32Array(columns);
  }

  clear(): void {
    this.total = 0;
    this.owners.fill(undefined);
    this.earned.fill(0);
    this.#prices.fill(0);
  }

  add(row: Row): void {
    const { owners, earned } = this;
    const prices = this.#prices;
    const gains = this.#gains;
    const from = this.#from;
    const reached = this.#reached;
    let count = 0;
    let settled = 0;
    let best = 0;
    let end = NONE;
    let left = NONE;
    let carried = 0;
    for (let taker: Row | undefined = row; taker; taker = owners[left]) {
      const { columns, weights } = taker;
      const ceiling = left === NONE ? Infinity : gains[left];
      for (let i = 0; i < columns.length; i++) {
        const column = columns[i];
        // Clamp the gain: it cannot grow along a path, and if rounding let it, paths could loop.
        const gain = Math.min(ceiling, carried + weights[i] - prices[column]);
        if (gain <= best || gain <= gains[column]) continue;
        if (gains[column] === 0) reached[count++] = column;
        gains[column] = gain;
        from[column] = left;
        this.#edges[column] = weights[i];
      }
      let next = settled;
      for (let i = settled; i < count; i++) if (gains[reached[i]] > gains[reached[next]]) next = i;
      if (next === count || gains[reached[next]] <= best) break;
      left = reached[next];
      reached[next] = reached[settled];
      reached[settled++] = left;
      // The path may end here: the column is free, or its owner drops out.
      carried = gains[left] - (earned[left] - prices[left]);
      if (carried > best) {
        best = carried;
        end = left;
      }
    }
    for (let column = end; column !== NONE; column = from[column]) {
      owners[column] = from[column] === NONE ? row : owners[from[column]];
      earned[column] = this.#edges[column];
    }
    for (let i = 0; i < count; i++) {
      if (i < settled) prices[reached[i]] += gains[reached[i]] - best;
      gains[reached[i]] = 0;
    }
    this.total += best;
  }
}
