import type { Scorer } from '@theta/core';
import { runSync, wordCountsOf } from '@theta/text/light';
import { coverageScorer, worthOf } from '../../expected-rouge/coverage.js';
import { focus } from './focus.js';
import { wordPrice } from './length.js';
import { readabilityPenalties } from './readability.js';
import { type ConceptsBody, weigh } from './weights.js';

/**
 * The learned weight of the words and bigrams that a summary covers, less what reads badly. Stored
 * models rely on every number in this folder, so it stays as it is.
 */
export function conceptsScorer(model: ConceptsBody): Scorer {
  return {
    name: model.kind,
    needs: ['documents'],
    uses: ['query', 'background'],
    stopsEarly: true,
    bind(topic) {
      const kinds = weigh(model, topic).map(({ terms, weights: generic, again }) => {
        const weights = focus(topic, terms, generic);
        const caps = new Int32Array(terms.size).fill(2);
        return { terms, weights, caps, again: weights.map((own, id) => own * (again?.[id] ?? 0)) };
      });
      const worth = worthOf(kinds);
      const penalties = readabilityPenalties(topic, worth);
      penalties.wordPrice = wordPrice(topic, worth);
      return runSync(coverageScorer(topic, kinds, penalties, wordCountsOf(topic)));
    },
  };
}
