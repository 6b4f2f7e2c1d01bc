import {
  checkNames,
  coverageObjective,
  jensenShannon,
  jensenShannonObjective,
  type Scorer,
  sumObjective,
} from '@theta/core';
import { defineScorer } from '../define.js';
import { entropic } from '../families/entropy.js';
import {
  chooseKnowledge,
  KNOWLEDGE_OPTIONS,
  type KnowledgeOptions,
  surprises,
} from '../importance/knowledge.js';
import { joined, sharedOnly, termsIn } from '../statistics/units.js';

/**
 * The cross-entropy of a summary with what the reader knows, in bits (Peyrard's thesis, eq. 5.6).
 * With no background or query it is the same for all summaries.
 */
export function informativeness(options: KnowledgeOptions = {}): Scorer {
  checkNames(options, KNOWLEDGE_OPTIONS);
  return surprise('informativeness', 0, options);
}

/** KL(summary ‖ what the reader knows), in bits: a baseline for novelty (Louis, 2014). */
export function klBackground(options: KnowledgeOptions = {}): Scorer {
  checkNames(options, KNOWLEDGE_OPTIONS);
  return surprise('kl-background', -1, options);
}

function surprise(name: string, entropy: number, options: KnowledgeOptions): Scorer {
  const knowledge = chooseKnowledge(options);
  return defineScorer(name, {
    settings: knowledge.settings,
    uses: ['query', 'background'],
    bind(topic) {
      const { terms, known } = knowledge.of(topic);
      return entropic(topic, terms, { entropy, weights: surprises(known) });
    },
  });
}

/** As `klBackground`, with the Jensen–Shannon divergence. A summary without units gets 0. */
export function jsBackground(options: KnowledgeOptions = {}): Scorer {
  checkNames(options, KNOWLEDGE_OPTIONS);
  const knowledge = chooseKnowledge(options);
  return defineScorer('js-background', {
    settings: knowledge.settings,
    uses: ['query', 'background'],
    bind(topic) {
      const { terms, known } = knowledge.of(topic);
      // An empty bag diverges by 1, which would be the best: it alone misses this concept's 1.
      const concepts = terms.sentences.map(({ length }) => (length > 0 ? [0] : []));
      const parts = [
        { objective: jensenShannonObjective(terms.sentences, known), weight: -1 },
        { objective: coverageObjective({ concepts, weights: [1] }), weight: 1 },
      ];
      return {
        ...sumObjective(parts, -1),
        score(summary) {
          const bag = joined(sharedOnly(terms, termsIn(topic, terms, summary)));
          return bag.length > 0 ? jensenShannon(bag, known) : 0;
        },
      };
    },
  });
}
