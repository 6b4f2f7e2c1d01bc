import type { Context } from '../context.js';
import type { Packing } from '../pack.js';
import { orderByChance } from './by-chance.js';
import { chancesOf, type Models } from './chances.js';

/** The content, most wanted first. */
export interface Ranking {
  readonly order: number[];
  /** Each part's chance of holding the answer, if the `answer` θ made the order. */
  readonly chances?: Float64Array;
  /** The signature of the θ, if it is not `answer`. */
  readonly theta?: string;
  readonly warnings?: string[];
}

interface RankOptions extends Models {
  /** The retriever's weight for each chunk. */
  readonly weights?: readonly number[];
  /** The share of the chunks that the budget holds. */
  readonly share: number;
}

/** Orders the content by the `answer` θ or, when that has nothing to go by, by the default θ. */
export async function rank(
  { topic, parts }: Context,
  packing: Packing,
  { weights, share, ...models }: RankOptions,
): Promise<Ranking> {
  if (topic.query || weights) {
    const own = await chancesOf(topic, parts, models);
    const chances = own.chances.map((chance, at) => chance * (weights?.[parts[at].chunk] ?? 1));
    if (own.isInformed || weights) return { order: orderByChance(packing, chances), chances };
  }
  const { genericOrder } = await import('./generic.js');
  const warning = 'The query names nothing in the chunks, so their main points were kept.';
  return { ...(await genericOrder(topic, parts, share)), warnings: topic.query ? [warning] : [] };
}
