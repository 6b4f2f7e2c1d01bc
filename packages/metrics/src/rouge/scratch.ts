/**
 * A reusable scratch array, to avoid allocating in each comparison. It grows to the requested size.
 */
export function scratch(): (size: number) => Int32Array {
  let kept = new Int32Array(0);
  return (size) => {
    if (size <= kept.length) return kept;
    // A rare, huge one is not kept.
    if (size > 2 ** 21) return new Int32Array(size);
    kept = new Int32Array(2 * size);
    return kept;
  };
}

/** The size of an array that these term ids can index. */
export function idRange(first: readonly number[], second: readonly number[] = []): number {
  let bits = 0;
  for (let i = 0; i < first.length; i++) bits |= first[i];
  for (let i = 0; i < second.length; i++) bits |= second[i];
  return bits + 1;
}
