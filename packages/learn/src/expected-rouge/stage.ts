import type { Random } from '@theta/core';
import type { Features, NamedTrees } from '@theta/scoring';
import { fitBoostedTrees } from '../trees/boost.js';

/** One topic's rows for one stage. */
export interface Rows {
  readonly features: Features;
  readonly targets: ArrayLike<number>;
  /** How much each row matters, from its features alone. Rows are drawn in proportion. */
  readonly priorities: ArrayLike<number>;
}

/** A small sample gets fewer trees. */
const MOST_TREES = 300;
const BOOSTING = { depth: 7, l2: 30, learningRate: 0.12, rowShare: 0.4, featureShare: 0.35 };
/** A row of a topic that has too few counts for this many at most. */
const MOST_COPIES = 4;
/** A row whose target is 0 is kept this many times less often, and counts as much more. */
const NEGATIVE_STRIDE = 3;

/** A sample of many topics' rows, and the trees that fit it. */
export class TrainingSample {
  #names: string[] = [];
  readonly #chunks: { columns: Float32Array[]; targets: number[]; weights: number[] }[] = [];

  constructor(private readonly random: Random) {}

  /** Draws about `quota` rows. Together they count for that many, even if there are fewer. */
  add({ features, targets, priorities }: Rows, quota: number): void {
    const strideOf = (row: number): number => (targets[row] > 0 ? 1 : NEGATIVE_STRIDE);
    let total = 0;
    for (let row = 0; row < targets.length; row++) total += priorities[row] / strideOf(row);
    const [rows, weights]: number[][] = [[], []];
    for (let row = 0; row < targets.length; row++) {
      const expected = (quota * priorities[row]) / strideOf(row) / total;
      if (!(this.random.next() < expected)) continue;
      rows.push(row);
      weights.push(strideOf(row) * Math.min(MOST_COPIES, Math.max(1, expected)));
    }
    this.#names = Object.keys(features);
    const columns = Object.values(features).map((values) => {
      const picked = new Float32Array(rows.length);
      if (typeof values === 'number') return picked.fill(values);
      for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
      return picked;
    });
    this.#chunks.push({ columns, targets: rows.map((row) => targets[row]), weights });
  }

  fit(seed?: number): NamedTrees {
    const targets = this.#chunks.flatMap((chunk) => chunk.targets);
    const weights = this.#chunks.flatMap((chunk) => chunk.weights);
    const columns = this.#names.map((_, feature) => {
      const joined = new Float32Array(targets.length);
      let end = 0;
      for (const chunk of this.#chunks) {
        joined.set(chunk.columns[feature], end);
        end += chunk.targets.length;
      }
      return joined;
    });
    const trees = Math.min(MOST_TREES, Math.ceil(1.5 * Math.sqrt(targets.length)));
    const fitted = fitBoostedTrees({ columns, targets, weights }, { ...BOOSTING, trees, seed });
    return { features: this.#names, ...fitted };
  }
}
