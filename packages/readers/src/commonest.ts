/** The key with the largest total weight among the items; undefined if all weights are 0. */
export function commonest<Item, Value>(
  items: readonly Item[],
  keyOf: (item: Item) => Value,
  weightOf: (item: Item) => number,
): Value | undefined {
  const totals = new Map<Value, number>();
  let [best, most]: [Value | undefined, number] = [undefined, 0];
  for (const item of items) {
    const value = keyOf(item);
    const total = (totals.get(value) ?? 0) + weightOf(item);
    totals.set(value, total);
    if (total > most) [best, most] = [value, total];
  }
  return best;
}

/** Weighs an item by the length of its text. */
export function characters({ text }: { readonly text: string }): number {
  return text.length;
}
