import { InputError, type PreparedTopic, type Relevance, type Scorer } from '@theta/core';
import { defineScorer } from '../define.js';
import { additive, foldedIn } from '../families/additive.js';
import { answerChances, shippedAnswerModel } from './chances.js';
import { askRelevance, withRelevance } from './relevance.js';

/** The options of `answer`. */
export interface AnswerOptions {
  /** A model of meaning, such as a cross-encoder, that is weighed together with the words. */
  readonly relevance?: Relevance;
}

/**
 * The θ of `@theta/compress`: the chance that the answer to the query is kept. It is the sum, over
 * the summary's sentences, of each one's chance of holding the answer, which boosted trees predict
 * from how the sentence, its neighbours, its passage and its titles match the query.
 */
export function answer({ relevance }: AnswerOptions = {}): Scorer {
  const asked = new WeakMap<PreparedTopic, ArrayLike<number>>();
  return defineScorer('answer', {
    uses: ['query'],
    settings: {
      weights: shippedAnswerModel().weights,
      relevance: relevance && (relevance.id ?? 'custom'),
    },
    async prefetch(topic) {
      if (relevance && topic.query) asked.set(topic, await askRelevance(topic, relevance));
    },
    bind(topic) {
      const [chances, answers] = [answerChances(topic), asked.get(topic)];
      if (relevance && topic.query && !answers) {
        throw new InputError('The relevance model must run first.', { cure: 'Use bindScorer.' });
      }
      return additive(topic, foldedIn(topic, answers ? withRelevance(chances, answers) : chances));
    },
  });
}
