import { OptionError } from '../errors.js';
import type { Scorer } from '../scorer.js';

/**
 * Completes a scorer that has only `measureBatch`. Optimizers are synchronous, so its `bind` throws
 * an error that says to rerank.
 */
export function batchScorer(
  scorer: Omit<Scorer, 'bind'> & Required<Pick<Scorer, 'measureBatch'>>,
): Scorer {
  const bind = (): never => {
    throw new OptionError(`${scorer.name} scores asynchronously, so no search can maximize it.`, {
      cure: 'Let it rerank the summaries that a fast θ finds (the option rerank), or train a θ with it as the target. To score texts, use measureAll.',
    });
  };
  return { ...scorer, bind };
}
