import { type Optimizer, OptionError, pick, type Scorer } from '@theta/core';
import { optimizers } from '@theta/optimizers';
import { thetas } from '@theta/scoring';
import type { SummarizeOptions } from './options.js';

/** The (θ, O) of a summarizer, and the scorer that has the last word, if another does. */
export interface Method {
  readonly theta: Scorer;
  readonly optimizer: Optimizer;
  readonly reranker?: Scorer;
}

/** A θ that scores only in batches cannot be searched, so it reranks a search on the default θ. */
export function methodOf(options: SummarizeOptions): Method {
  const { theta: given = 'default', optimizer: search = 'auto', rerank } = options;
  const optimizer = typeof search === 'function' ? search : pick(optimizers, 'optimizer', search);
  const theta = scorerOf('theta', given, options);
  if (!theta.measureBatch) {
    return {
      theta,
      optimizer,
      reranker: rerank === undefined ? undefined : scorerOf('rerank', rerank, options),
    };
  }
  if (rerank === undefined)
    return { theta: scorerOf('theta', 'default', options), optimizer, reranker: theta };
  throw new OptionError(`${theta.name} scores only in batches, so no search can run on it.`, {
    cure: 'Rerank with it, and choose a fast θ for the search.',
  });
}

function scorerOf(
  option: string,
  given: string | Scorer,
  { seed, vectors, embed, relevance }: SummarizeOptions,
): Scorer {
  const resources = { seed, vectors, embed, relevance };
  if (typeof given === 'string') return pick(thetas, 'θ', given)(resources);
  if (Array.isArray(given?.needs)) return given;
  throw new OptionError(`${option} must be a name or a scorer.`, {
    cure: 'fromFunction of @theta/scoring makes a scorer of a function.',
  });
}
