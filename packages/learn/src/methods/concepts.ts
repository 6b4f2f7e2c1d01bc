import { checkNeeds, InputError, OptionError, type PreparedTopic, type Scorer } from '@theta/core';
import { fitLargeMargin } from '../concepts/large-margin.js';
import { learnLexicon } from '../concepts/lexicon.js';
import { labelConcepts, type TrainingData } from '../concepts/training-data.js';
import { toModel } from '../fit.js';
import type { TrainOptions } from '../options.js';
import type { Learner } from './method.js';

/** What a word counts for beside a bigram, by target. */
const WORD_WEIGHTS: Readonly<Record<string, number>> = { 'rouge-1': 2, 'rouge-2': 0.1 };

/** Coverage weights under which good extracts outscore bad ones by a margin, as in SFOUR. */
export function largeMargin(
  options: TrainOptions,
  topics: readonly PreparedTopic[],
): Learner<TrainingData> {
  const wordWeight = checkCoverageOptions(options, topics);
  const [language, ...others] = new Set(topics.map((topic) => topic.language));
  if (others.length > 0) {
    throw new InputError(
      `The topics are in several languages: ${[language, ...others].join(', ')}.`,
      {
        cure: 'Train a model for each, or name the language if it was detected wrongly.',
      },
    );
  }
  return {
    features: [],
    study: async (topic) => labelConcepts(topic),
    async fit(given, labels) {
      const { lexicon, data } = learnLexicon(given);
      const words = await fitLargeMargin(data, 0, options.seed);
      const bigrams = await fitLargeMargin(data, 1, options.seed);
      return toModel({ kind: 'concepts', language, wordWeight, words, bigrams, lexicon }, labels);
    },
  };
}

/** Checks that n-grams' weights can be learned for this target, and gives a word's weight for it. */
export function checkCoverageOptions(
  { target, features, extraFeatures = [], regressor }: TrainOptions,
  topics: readonly PreparedTopic[],
): number {
  const name = typeof target === 'string' ? target : target.name;
  if (typeof target === 'string' || !Object.hasOwn(WORD_WEIGHTS, name)) {
    throw new OptionError(`This method learns rouge-1 or rouge-2, not ${name}.`, {
      cure: 'Choose one of those, or the method unconstrained.',
    });
  }
  if (features || extraFeatures.length > 0 || regressor) {
    throw new OptionError('This method has features and a learner of its own.', {
      cure: 'Leave yours out, or choose the method unconstrained.',
    });
  }
  const needy: Scorer = { ...target, needs: ['documents', 'references'] };
  for (const topic of topics) checkNeeds(needy, topic);
  return WORD_WEIGHTS[name];
}
