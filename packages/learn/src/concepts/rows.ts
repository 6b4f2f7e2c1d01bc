/** Rows of features, each with a target between 0 and 1 and the number of concepts it stands for. */
export interface ConceptRows {
  readonly names: readonly string[];
  readonly features: Float32Array;
  readonly targets: Float32Array;
  readonly weights: Float32Array;
}

/** All rows in one table, each feature with mean 0 and variance 1. */
export function standardize(sets: readonly ConceptRows[]): {
  rows: ConceptRows;
  means: number[];
  scales: number[];
} {
  const { names } = sets[0];
  const [features, targets, weights] = (['features', 'targets', 'weights'] as const).map(
    (field) => {
      const all = new Float32Array(sets.reduce((sum, set) => sum + set[field].length, 0));
      let end = 0;
      for (const set of sets) {
        all.set(set[field], end);
        end += set[field].length;
      }
      return all;
    },
  );
  const width = names.length;
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  for (let cell = 0; cell < features.length; cell++) {
    sums[cell % width] += features[cell];
    squares[cell % width] += features[cell] ** 2;
  }
  const means = Array.from(sums, (sum) => sum / targets.length);
  // The floor keeps a rare flag from being blown up.
  const scales = means.map((mean, j) =>
    Math.sqrt(Math.max(0.04, squares[j] / targets.length - mean ** 2)),
  );
  for (let cell = 0; cell < features.length; cell++) {
    features[cell] = (features[cell] - means[cell % width]) / scales[cell % width];
  }
  return { rows: { names, features, targets, weights }, means, scales };
}

/** Five digits are all that a weight needs, and keep the model's file small. */
export function rounded(value: number): number {
  return Number(value.toPrecision(5));
}
