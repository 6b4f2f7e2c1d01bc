import type { Random } from '@theta/core';
import { kendall } from '@theta/meta-eval';

/** For each metric, its score of each summary. */
export type Scores = readonly (readonly number[])[];

/**
 * Simulates metrics with the same score distributions and pairwise τs, using a Gaussian copula.
 * Selecting the best summaries by several metrics lowers their τ by itself; these scores show by
 * how much.
 */
export function simulate(scores: Scores, random: Random): Scores {
  const factor = cholesky(
    scores.map((a) => scores.map((b) => Math.sin((Math.PI / 2) * (kendall(a, b) ?? 0)))),
  );
  const gaussian = (): number =>
    Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  const noise = scores.map((row) => row.map(gaussian));
  return scores.map((row, m) => {
    const latent = row.map((_, i) => factor[m].reduce((sum, l, j) => sum + l * noise[j][i], 0));
    const [falling, simulated] = [row.toSorted((a, b) => b - a), [...row]];
    descendingOrder(latent).forEach((summary, rank) => {
      simulated[summary] = falling[rank];
    });
    return simulated;
  });
}

/** The lower triangle L with L Lᵀ = the matrix, or nearly so if it is not positive definite. */
function cholesky(matrix: Scores): number[][] {
  const lower: number[][] = matrix.map(() => []);
  matrix.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      const rest = lower[i].reduce((sum, l, k) => sum - l * lower[j][k], row[j]);
      lower[i].push(i === j ? Math.sqrt(Math.max(rest, 1e-4)) : rest / lower[j][j]);
    }
  });
  return lower;
}

/** The indices of the values, in descending order of value. */
export function descendingOrder(values: readonly number[]): number[] {
  return [...values.keys()].sort((a, b) => values[b] - values[a]);
}
