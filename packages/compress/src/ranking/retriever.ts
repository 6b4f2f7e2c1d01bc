import { InputError } from '@theta/core';
import type { Chunk, CompressOptions } from '../types.js';

/**
 * What each chunk's chances are multiplied by. The chunk at rank r gets 1/r, which is about how a
 * retriever's hits fall off. Scores have no common scale, so they are spread over the same range.
 */
export function retrieverWeights(
  chunks: readonly Chunk[],
  retriever: NonNullable<CompressOptions['retriever']>,
): number[] {
  const ranked = chunks.filter(({ pinned }) => !pinned);
  if (retriever === 'order') {
    let rank = 0;
    return chunks.map(({ pinned }) => (pinned ? 1 : 1 / ++rank));
  }
  const scores = chunks.map(({ score, pinned }, i) => {
    if (pinned || Number.isFinite(score)) return pinned ? undefined : score;
    throw new InputError('This chunk has no score.', {
      place: `chunks[${i}]`,
      cure: `Give each chunk a number as its "score", or use retriever: 'order'.`,
    });
  });
  const sorted = Float64Array.from(ranked, ({ score = 0 }) => score).sort();
  const [worst, best] = [sorted[0], sorted[sorted.length - 1]];
  return scores.map((score = best) => ranked.length ** ((score - best) / (best - worst || 1)));
}
