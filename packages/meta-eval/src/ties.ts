/** The relative tolerance within which two sums are equal, whatever their order of addition. */
const ROUNDING = 1e-12;

/**
 * Whether two numbers differ by rounding alone. If they are results of subtraction, `scale` is the
 * size of the operands.
 */
export function isTie(a: number, b: number, scale = 0): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.max(Math.abs(a), Math.abs(b), scale);
}

/** Makes equal the values that differ by rounding alone, so that ranks and counts see the tie. */
export function mergeTies(values: Float64Array, scale = 0): Float64Array {
  const sorted = values.toSorted();
  const merged = new Map<number, number>();
  for (let i = 1, least = sorted[0]; i < sorted.length; i++) {
    if (!isTie(sorted[i], least, scale)) least = sorted[i];
    else if (sorted[i] !== least) merged.set(sorted[i], least);
  }
  return merged.size === 0 ? values : values.map((value) => merged.get(value) ?? value);
}

/** Each `a − b`, such that 0.3 − 0.2 and 0.7 − 0.8 have the same size, and a tie is exactly 0. */
export function differencesOf(a: Float64Array, b: Float64Array): Float64Array {
  const sizes = a.map((value, i) => Math.abs(value - b[i]));
  const merged = mergeTies(sizes, Math.max(magnitude(a), magnitude(b)));
  return a.map((value, i) =>
    isTie(value, b[i]) ? 0 : Math.sign(value - b[i]) * (merged[i] || sizes[i]),
  );
}

/** The largest absolute value. */
export function magnitude(values: Float64Array): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) most = Math.max(most, Math.abs(values[i]));
  return most;
}
