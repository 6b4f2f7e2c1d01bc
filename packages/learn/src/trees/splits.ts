import { BINS } from './thresholds.js';

/** What one tree is grown on. */
export interface Sample {
  /** For each feature, every row's bin. */
  readonly bins: readonly Uint8Array[];
  /** Each row's gradient and Hessian, side by side. */
  readonly derivatives: Float64Array;
  /** The rows and features that this tree may look at. */
  readonly rows: Int32Array;
  readonly features: readonly number[];
}

/** Rows whose bin of `feature` is above `rank` go right. */
export interface Split {
  readonly feature: number;
  readonly rank: number;
}

/** A histogram holds, for each node of a level and each bin, the summed gradient and Hessian. */
const NODE = 2 * BINS;

/** Chooses, level by level, the split that most lowers the loss summed over the level's nodes. */
export function chooseSplits(sample: Sample, depth: number, l2: number): Split[] {
  const { bins, rows, features } = sample;
  const histograms = features.map(() => new Float64Array(NODE << (depth - 1)));
  const nodeOf = new Uint8Array(bins[0].length);
  const splits: Split[] = [];
  count(sample, rows, nodeOf, histograms);
  for (let level = 0; ; level++) {
    const offers = histograms.map((histogram) => bestRank(histogram, 1 << level, l2));
    const best = offers.reduce((top, { gain }, i) => (gain > offers[top].gain ? i : top), 0);
    if (!(offers[best].gain > 1e-9)) return splits;
    const { rank } = offers[best];
    if (splits.push({ feature: features[best], rank }) === depth) return splits;

    // Only the smaller side is counted; the other is what is left of the parent.
    const { smaller, isRight } = divide(rows, bins[features[best]], rank, nodeOf, level);
    const half = NODE << level;
    if (!isRight) for (const cells of histograms) cells.copyWithin(half, 0, half).fill(0, 0, half);
    count(sample, smaller, nodeOf, histograms);
    const [counted, rest] = isRight ? [half, 0] : [0, half];
    for (const cells of histograms) {
      for (let i = 0; i < half; i++) cells[rest + i] -= cells[counted + i];
    }
  }
}

/** Moves the rows down a level, and returns those of the smaller side. */
function divide(
  rows: Int32Array,
  bins: Uint8Array,
  rank: number,
  nodeOf: Uint8Array,
  level: number,
): { smaller: Int32Array; isRight: boolean } {
  const sides = [new Int32Array(rows.length), new Int32Array(rows.length)];
  const sizes = new Int32Array(2);
  for (let i = 0; i < rows.length; i++) {
    const side = +(bins[rows[i]] > rank);
    nodeOf[rows[i]] |= side << level;
    sides[side][sizes[side]++] = rows[i];
  }
  const side = +(sizes[1] <= sizes[0]);
  return { smaller: sides[side].subarray(0, sizes[side]), isRight: side === 1 };
}

function count(
  { bins, derivatives, features }: Sample,
  rows: Int32Array,
  nodeOf: Uint8Array,
  histograms: readonly Float64Array[],
): void {
  const starts = new Int32Array(rows.length);
  const own = new Float64Array(2 * rows.length);
  for (let i = 0; i < rows.length; i++) {
    starts[i] = NODE * nodeOf[rows[i]];
    own[2 * i] = derivatives[2 * rows[i]];
    own[2 * i + 1] = derivatives[2 * rows[i] + 1];
  }
  // Three features a pass share the reading of each row. Spare places count into a scratch histogram.
  const scratch = new Float64Array(histograms[0].length);
  for (let place = 0; place < features.length; place += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => histograms[place + k] ?? scratch);
    const [binsA, binsB, binsC] = [0, 1, 2].map((k) => bins[features[place + k] ?? 0]);
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const gradient = own[2 * i];
      const hessian = own[2 * i + 1];
      const cellA = starts[i] + 2 * binsA[row];
      const cellB = starts[i] + 2 * binsB[row];
      const cellC = starts[i] + 2 * binsC[row];
      a[cellA] += gradient;
      a[cellA + 1] += hessian;
      b[cellB] += gradient;
      b[cellB + 1] += hessian;
      c[cellC] += gradient;
      c[cellC + 1] += hessian;
    }
  }
}

/** The gain of a split is Σ G² / (H + l2) over the children, less the same over the parents. */
function bestRank(cells: Float64Array, nodes: number, l2: number): { rank: number; gain: number } {
  const gains = new Float64Array(BINS - 1);
  for (let start = 0; start < NODE * nodes; start += NODE) {
    let [gradient, hessian, leftGradient, leftHessian] = [0, 0, 0, 0];
    for (let cell = start; cell < start + NODE; cell += 2) {
      gradient += cells[cell];
      hessian += cells[cell + 1];
    }
    const parent = (gradient * gradient) / (hessian + l2);
    for (let rank = 0; rank < BINS - 1; rank++) {
      leftGradient += cells[start + 2 * rank];
      leftHessian += cells[start + 2 * rank + 1];
      const rightGradient = gradient - leftGradient;
      const left = (leftGradient * leftGradient) / (leftHessian + l2);
      gains[rank] += left + (rightGradient * rightGradient) / (hessian - leftHessian + l2) - parent;
    }
  }
  const gain = Math.max(...gains);
  return { rank: gains.indexOf(gain), gain };
}
