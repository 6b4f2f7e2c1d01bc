// Arithmetic on columns: one number for each sentence, or for each passage.
import { greatest, sum } from '../numbers.js';

/** A plain array, since a small typed one takes longer to allocate than to fill. */
export type Column = number[];

/** Features by name. */
export type Features = Record<string, Column>;

export function filled(length: number, value: number): Column {
  // Starting with a fraction makes the engine store all columns alike, as unboxed doubles.
  return new Array(length).fill(0.5).fill(value);
}

export function zeros(length: number): Column {
  return filled(length, 0);
}

export function column(length: number, valueAt: (row: number) => number): Column {
  const values = zeros(length);
  for (let row = 0; row < length; row++) values[row] = valueAt(row);
  return values;
}

/** Each value over the greatest. */
export function relative(values: Column): Column {
  const most = greatest(values) || 1;
  return column(values.length, (row) => values[row] / most);
}

/** The rows of the greatest values above 0, greatest first. */
export function top(values: Column, count: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < values.length; row++) {
    let place = rows.length;
    while (place > 0 && values[rows[place - 1]] < values[row]) place--;
    if (place >= count || values[row] <= 0) continue;
    rows.splice(place, 0, row);
    if (rows.length > count) rows.pop();
  }
  return rows;
}

/** How many values are greater than each, up to 10. Equal values get one rank. */
export function ranks(values: Column): Column {
  const best = top(values, 10).map((row) => values[row]);
  return column(values.length, (row) => {
    const rank = best.indexOf(values[row]);
    return rank < 0 ? 10 : rank;
  });
}

/** For each row, the weighted mean over the terms of `strength`. */
export function coverage(
  length: number,
  weights: readonly number[],
  strength: (term: number, row: number) => number,
): Column {
  const values = zeros(length);
  const total = sum(weights);
  weights.forEach((weight, term) => {
    if (weight === 0) return;
    for (let row = 0; row < length; row++) values[row] += (weight / total) * strength(term, row);
  });
  return values;
}

/** BM25's inverse document frequency, with the rows as documents. */
export function idf(strengths: Column): number {
  const found = sum(strengths);
  return Math.log(1 + (strengths.length - found + 0.5) / (found + 0.5));
}

/** BM25 (Robertson and Zaragoza, 2009), from each term's count in each row. */
export function bm25(
  lengths: Column,
  weights: readonly number[],
  count: (term: number, row: number) => number,
): Column {
  const mean = sum(lengths) / lengths.length || 1;
  return coverage(lengths.length, weights, (term, row) => {
    const found = count(term, row);
    return found / (found + 1.2 * (0.5 + (0.5 * lengths[row]) / mean));
  });
}
