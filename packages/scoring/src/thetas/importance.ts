import { checkNames, type Scorer } from '@theta/core';
import { defineScorer } from '../define.js';
import { entropic } from '../families/entropy.js';
import {
  chooseStrengths,
  type ImportanceOptions,
  logImportance,
} from '../importance/distribution.js';
import { chooseKnowledge, KNOWLEDGE_OPTIONS } from '../importance/knowledge.js';

/**
 * θ_I: minus the KL divergence from a summary to the importance distribution, which favours units
 * that the sources stress and the reader does not know (Peyrard's thesis, eq. 5.13). With no
 * knowledge, background or query, and α = 1, it is `kl`.
 */
export function importance(options: ImportanceOptions = {}): Scorer {
  checkNames(options, [...KNOWLEDGE_OPTIONS, 'alpha', 'beta']);
  const strengths = chooseStrengths(options);
  const knowledge = chooseKnowledge(options);
  return defineScorer('importance', {
    settings: { ...strengths, ...knowledge.settings },
    uses: ['query', 'background'],
    bind(topic) {
      const reader = knowledge.of(topic);
      const { logs } = logImportance(reader, strengths);
      return entropic(topic, reader.terms, { entropy: 1, weights: logs });
    },
  });
}
