/**
 * An oblivious decision tree (Kohavi, 1994): all nodes of a level ask the same question, so the
 * answers spell the number of a leaf, and no branch is taken. It has at most eight levels.
 */
export interface Tree {
  /** Level d sets bit d of the leaf's number where feature `features[d]` is above `thresholds[d]`. */
  readonly features: readonly number[];
  readonly thresholds: readonly number[];
  readonly leaves: readonly number[];
}

/** Predicts `link`(offset + the sum of one leaf of each tree). */
export interface BoostedTrees {
  readonly link: 'logistic' | 'identity';
  readonly offset: number;
  /** Together they have at most 127 different thresholds for one feature. */
  readonly trees: readonly Tree[];
}

/** For each feature, its value in every row. */
export type Columns = readonly ArrayLike<number>[];

/** The plain definition, for one row. */
export function predictRow(model: BoostedTrees, row: ArrayLike<number>): number {
  const sum = model.trees.reduce((total, { features, thresholds, leaves }) => {
    const bits = features.map((feature, level) =>
      row[feature] > thresholds[level] ? 2 ** level : 0,
    );
    return total + leaves[bits.reduce((leaf, bit) => leaf + bit, 0)];
  }, model.offset);
  return linked(model, sum);
}

/** @internal Every row's prediction. Values become one-byte bins, compared four rows at a time. */
export function predictTrees(model: BoostedTrees, columns: Columns): Float64Array {
  const { thresholds, trees } = compile(model);
  const rows = columns[0]?.length ?? 0;
  const bins = thresholds.map((own, feature) => binsOf(columns[feature], own));
  const sums = new Float64Array(4 * Math.ceil(rows / 4)).fill(model.offset);
  const none = new Int32Array(sums.length / 4);
  for (const tree of trees) addTree(tree, bins, none, sums);
  for (let row = 0; row < rows; row++) sums[row] = linked(model, sums[row]);
  return sums.subarray(0, rows);
}

/** As `findLeaves`, with the eight levels written out. A level that a tree lacks reads `none`. */
function addTree(
  { features, margins, leaves }: Compiled['trees'][number],
  bins: readonly Int32Array[],
  none: Int32Array,
  sums: Float64Array,
): void {
  // biome-ignore format: the levels side by side
  const a = bins[features[0]] ?? none, b = bins[features[1]] ?? none, c = bins[features[2]] ?? none,
        d = bins[features[3]] ?? none, e = bins[features[4]] ?? none, f = bins[features[5]] ?? none,
        g = bins[features[6]] ?? none, h = bins[features[7]] ?? none;
  // biome-ignore format: the levels side by side
  const ma = margins[0], mb = margins[1], mc = margins[2], md = margins[3],
        me = margins[4], mf = margins[5], mg = margins[6], mh = margins[7];
  for (let i = 0, row = 0; i < none.length; i++, row += 4) {
    const four =
      (((a[i] + ma) >> 7) & 0x01010101) |
      (((b[i] + mb) >> 6) & 0x02020202) |
      (((c[i] + mc) >> 5) & 0x04040404) |
      (((d[i] + md) >> 4) & 0x08080808) |
      (((e[i] + me) >> 3) & 0x10101010) |
      (((f[i] + mf) >> 2) & 0x20202020) |
      (((g[i] + mg) >> 1) & 0x40404040) |
      ((h[i] + mh) & 0x80808080);
    sums[row] += leaves[four & 255];
    sums[row + 1] += leaves[(four >> 8) & 255];
    sums[row + 2] += leaves[(four >> 16) & 255];
    sums[row + 3] += leaves[four >>> 24];
  }
}

/** @internal For each value, how many of the rising thresholds it is above: a byte, four to a number. */
export function binsOf(values: ArrayLike<number>, thresholds: readonly number[]): Int32Array {
  const packed = new Int32Array(Math.ceil(values.length / 4));
  const bins = new Uint8Array(packed.buffer);
  const first = 2 ** (31 - Math.clz32(thresholds.length || 1));
  const padded = new Float64Array(2 * first).fill(Infinity);
  padded.set(thresholds);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    let bin = 0;
    for (let step = first; step > 0; step >>= 1) bin += step * +(value > padded[bin + step - 1]);
    bins[row] = bin;
  }
  return packed;
}

/** @internal Writes each row's leaf into a byte of `leaves`. `ranks` are the thresholds as bins. */
export function findLeaves(
  bins: readonly Int32Array[],
  features: readonly number[],
  ranks: readonly number[],
  leaves: Int32Array,
): void {
  leaves.fill(0);
  for (let level = 0; level < features.length; level++) {
    const column = bins[features[level]];
    // Adding this to a bin above the rank sets the byte's top bit.
    const margin = Math.imul(127 - ranks[level], 0x01010101);
    for (let i = 0; i < leaves.length; i++) {
      leaves[i] |= (((column[i] + margin) >>> 7) & 0x01010101) << level;
    }
  }
}

interface Compiled {
  /** For each feature that is used, its thresholds in rising order. */
  readonly thresholds: readonly number[][];
  readonly trees: readonly {
    features: readonly number[];
    margins: Int32Array;
    leaves: Float64Array;
  }[];
}

const compiled = new WeakMap<BoostedTrees, Compiled>();

function compile(model: BoostedTrees): Compiled {
  const known = compiled.get(model);
  if (known) return known;
  const thresholds = usedThresholds(model.trees);
  const trees = model.trees.map((tree) => ({
    features: tree.features,
    margins: Int32Array.from({ length: 8 }, (_, level) => {
      const rank = thresholds[tree.features[level]]?.indexOf(tree.thresholds[level]) ?? 127;
      return Math.imul(127 - rank, 0x01010101);
    }),
    leaves: Float64Array.from(tree.leaves),
  }));
  compiled.set(model, { thresholds, trees });
  return { thresholds, trees };
}

/** For each feature that the trees use, its thresholds in rising order. */
export function usedThresholds(trees: readonly Tree[]): number[][] {
  const used: Set<number>[] = [];
  for (const tree of trees) {
    tree.features.forEach((feature, level) => {
      used[feature] ??= new Set();
      used[feature].add(tree.thresholds[level]);
    });
  }
  return used.map((own) => [...own].sort((a, b) => a - b));
}

function linked({ link }: BoostedTrees, sum: number): number {
  return link === 'logistic' ? 1 / (1 + Math.exp(-sum)) : sum;
}
