import type { Model } from './model.js';
import { windows } from './tokenizer.js';

/** Two texts for a classifier: a statement or query, and the passage that is to bear it out. */
export interface Pair {
  readonly claim: string;
  readonly passage: string;
}

/** Which text the model was trained to read first, and how to make one number of its logits. */
export interface PairReading {
  readonly first: keyof Pair;
  value(logits: Float32Array): number;
}

/**
 * A number for each pair. Texts past the model's length are read in windows: each window of the
 * claim takes the best of the passage's, and the pair takes the claim's worst.
 */
export async function classifyPairs(
  model: Model,
  pairs: readonly Pair[],
  { first, value }: PairReading,
  signal?: AbortSignal,
): Promise<number[]> {
  const { tokenizer } = model;
  const room = tokenizer.room(2);
  const grids = pairs.map((pair) => {
    const passage = tokenizer.encode(pair.passage);
    const claimRoom = Math.max(room >> 1, room - passage.length);
    return windows(tokenizer.encode(pair.claim), claimRoom).map((claim) =>
      windows(passage, Math.max(1, room - claim.length)).map((part) =>
        first === 'claim' ? tokenizer.sequence(claim, part) : tokenizer.sequence(part, claim),
      ),
    );
  });
  const values = (await model.run(grids.flat(2), signal)).map(value);
  let next = 0;
  return grids.map((grid) =>
    Math.min(...grid.map((row) => Math.max(...row.map(() => values[next++])))),
  );
}

/** Log-odds as a probability. */
export function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}
