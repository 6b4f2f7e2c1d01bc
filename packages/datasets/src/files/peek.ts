/** Reads items until `enough` is true. Returns them, and the whole stream including them. */
export async function peek<Item>(
  stream: AsyncGenerator<Item>,
  enough: (items: readonly Item[]) => boolean,
): Promise<[head: Item[], all: AsyncGenerator<Item>]> {
  const head: Item[] = [];
  while (!enough(head)) {
    const next = await stream.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all(): AsyncGenerator<Item> {
    try {
      yield* head;
      yield* stream;
    } finally {
      await stream.return(undefined);
    }
  }
  return [head, all()];
}

/** The summed length of some chunks. */
export function lengthOf(chunks: readonly { readonly length: number }[]): number {
  return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
}
