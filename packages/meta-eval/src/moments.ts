import { magnitude } from './ties.js';

/** The mean of at least one value. Equal values give exactly that value. */
export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 1; i < values.length; i++) sum += values[i] - values[0];
  return values[0] + sum / values.length;
}

/** The sample standard deviation of at least two values. */
export function deviation(values: Float64Array): number {
  const centre = mean(values);
  const squares = values.reduce((sum, value) => sum + (value - centre) ** 2, 0);
  return Math.sqrt(squares / (values.length - 1));
}

/** The values scaled into [−1, 1], where their squares neither overflow nor vanish. */
export function unitScale(values: Float64Array): Float64Array {
  const largest = magnitude(values) || 1;
  return values.map((value) => value / largest);
}

/** A list of ones: the weights under which everything counts once. */
export function ones(length: number): Int32Array {
  return new Int32Array(length).fill(1);
}
