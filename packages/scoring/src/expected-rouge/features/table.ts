/** Features by name: a value for each row, or one number that all rows share. */
export type Features = Readonly<Record<string, Float32Array | number>>;

/** A feature's value in each of `length` rows. */
export function column(length: number, valueAt: (row: number) => number | boolean): Float32Array {
  const values = new Float32Array(length);
  for (let row = 0; row < length; row++) values[row] = +valueAt(row);
  return values;
}

/** An empty column for each name. */
export function emptyColumns<Name extends string>(
  length: number,
  names: readonly Name[],
): Record<Name, Float32Array> {
  const entries = names.map((name) => [name, new Float32Array(length)]);
  return Object.fromEntries(entries) as Record<Name, Float32Array>;
}

/** The values at the given places. */
export function gather(values: ArrayLike<number>, places: ArrayLike<number>): Float32Array {
  const picked = new Float32Array(places.length);
  for (let row = 0; row < places.length; row++) picked[row] = values[places[row]];
  return picked;
}

/** For each list of ids, the sum of their values over its length plus `damping`. */
export function meanOver(
  lists: readonly Int32Array[],
  values: ArrayLike<number>,
  damping = 2,
): Float32Array {
  const means = new Float32Array(lists.length);
  for (let row = 0; row < lists.length; row++) {
    const ids = lists[row];
    let total = 0;
    for (let i = 0; i < ids.length; i++) total += values[ids[i]];
    means[row] = total / (ids.length + damping);
  }
  return means;
}

/** For each list of ids, the greatest of their values and 0. */
export function maxOver(lists: readonly Int32Array[], values: ArrayLike<number>): Float32Array {
  const maxima = new Float32Array(lists.length);
  for (let row = 0; row < lists.length; row++) {
    const ids = lists[row];
    for (let i = 0; i < ids.length; i++) maxima[row] = Math.max(maxima[row], values[ids[i]]);
  }
  return maxima;
}

/** Each value's mean with those within `reach` rows of it. */
export function smoothed(values: Float32Array, reach: number): Float32Array {
  const sums = new Float64Array(values.length + 1);
  for (let row = 0; row < values.length; row++) sums[row + 1] = sums[row] + values[row];
  return column(values.length, (row) => {
    const from = Math.max(0, row - reach);
    const to = Math.min(values.length, row + reach + 1);
    return (sums[to] - sums[from]) / (to - from);
  });
}

/** The values as shares of the greatest. */
export function relative(values: Float32Array): Float32Array {
  let most = 0;
  for (let row = 0; row < values.length; row++) most = Math.max(most, values[row]);
  return most > 0 ? column(values.length, (row) => values[row] / most) : values;
}

export function mean(values: ArrayLike<number>): number {
  let total = 0;
  for (let row = 0; row < values.length; row++) total += values[row];
  return total / (values.length || 1);
}
