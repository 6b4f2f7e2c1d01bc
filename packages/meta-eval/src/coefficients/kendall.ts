import type { Weighted } from './kernel.js';
import { Ranking } from './ranking.js';

/** The denominator of Kendall's τ: all pairs (a), untied pairs (b), or Stuart's bound (c). */
export type KendallVariant = 'a' | 'b' | 'c';

/** The pairs among `n` weighted points. */
interface PairCounts {
  readonly n: number;
  /** Concordant minus discordant pairs. */
  readonly surplus: number;
  readonly untiedX: number;
  readonly untiedY: number;
  /** The number of different values in the list that has fewer. */
  readonly distinct: number;
}

/** Kendall's τ. */
export function kendallKernel(x: Float64Array, y: Float64Array, variant: KendallVariant): Weighted {
  const count = pairCounter(x, y);
  return (weights) => {
    const { n, surplus, untiedX, untiedY, distinct } = count(weights);
    if (distinct < 2) return Number.NaN;
    if (variant === 'a') return surplus / ((n * (n - 1)) / 2);
    if (variant === 'c') return (2 * surplus * distinct) / (n * n * (distinct - 1));
    return surplus / Math.sqrt(untiedX * untiedY);
  };
}

/** Counts pairs in O(n log n): a sweep along x, with a Fenwick tree of the y values passed. */
export function pairCounter(x: Float64Array, y: Float64Array): (weights: Int32Array) => PairCounts {
  const [byX, byY] = [new Ranking(x), new Ranking(y)];
  // Ties in x are swept by rising y, so that none of them looks discordant.
  const order = byY.order.toSorted((a, b) => byX.group[a] - byX.group[b]);
  const groupX = order.map((point) => byX.group[point]);
  const groupY = order.map((point) => byY.group[point]);
  const active = new Int32Array(order.length + 1);
  const tree = new Int32Array(byY.sizes.length + 1);

  return (weights) => {
    // Collect the points with a nonzero weight. Branch-free, for speed.
    let count = 0;
    for (let i = 0; i < order.length; i++) {
      active[count] = i;
      count += -weights[order[i]] >>> 31;
    }

    for (let node = 0; node < tree.length; node++) tree[node] = 0;
    let n = 0;
    let discordant = 0;
    let untiedX = 0;
    let untiedInEither = 0;
    let distinctX = 0;
    // The weight swept before the current x, and before the current (x, y).
    let beforeX = 0;
    let beforeBoth = 0;
    for (let k = 0, lastX = -1, lastY = -1; k < count; k++) {
      const i = active[k];
      const weight = weights[order[i]];
      const leaf = groupY[i] + 1;
      if (groupX[i] !== lastX) {
        distinctX++;
        beforeX = beforeBoth = n;
      } else if (leaf !== lastY) beforeBoth = n;
      lastX = groupX[i];
      lastY = leaf;
      let higher = n;
      for (let node = leaf; node > 0; node &= node - 1) higher -= tree[node];
      for (let node = leaf; node < tree.length; node += node & -node) tree[node] += weight;
      discordant += weight * higher;
      untiedX += weight * beforeX;
      untiedInEither += weight * beforeBoth;
      n += weight;
    }
    const distinct = Math.min(distinctX, byY.weigh(weights));
    const untiedY = (n * (n - 1)) / 2 - byY.tiedPairs();
    // The pairs untied in both are concordant or discordant (Knight, 1966).
    const surplus = untiedX + untiedY - untiedInEither - 2 * discordant;
    return { n, surplus, untiedX, untiedY, distinct };
  };
}
