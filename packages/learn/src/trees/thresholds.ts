/** A feature's values fall into this many bins at most. */
export const BINS = 64;
/** The thresholds are read off this many rows at most, evenly spaced. */
const SAMPLE = 50_000;

/**
 * Where a feature may be split, in rising order. Half are quantiles of its values and half of its
 * distinct values, so that a feature that is mostly 0 is still split finely where it is not.
 */
export function thresholdsOf(column: ArrayLike<number>): number[] {
  const length = Math.min(column.length, SAMPLE);
  const at = (i: number): number => column[Math.floor((i * column.length) / length)];
  const values = Float64Array.from({ length }, (_, i) => at(i))
    .filter(Number.isFinite)
    .sort();
  const distinct = values.filter((value, i) => value !== values[i - 1]);
  const thresholds = new Set<number>();
  for (const sorted of [values, distinct]) {
    for (let quantile = 0; quantile < BINS / 2 - 1; quantile++) {
      const value = sorted[Math.floor((quantile * sorted.length) / (BINS / 2 - 1))];
      const next = distinct[distinct.indexOf(value) + 1];
      // Four digits keep a stored model small.
      if (next !== undefined) thresholds.add(Number(((value + next) / 2).toPrecision(4)));
    }
  }
  return [...thresholds].sort((a, b) => a - b);
}
