import type { Catalogue } from '@theta/core';
import { featureSet } from '../feature-sets.js';
import { combined } from './combined.js';
import { largeMargin } from './concepts.js';
import { expectedRouge } from './expected-rouge.js';
import { importance } from './importance.js';
import type { Method } from './method.js';
import { metric, regression } from './regression.js';
import { rougeApproximation } from './rouge-approximation.js';

/** The ways to train, by name. */
export const methods: Catalogue<Method> = {
  unconstrained: {
    about: 'A summarizer from features of whole summaries',
    value: (options) => regression(featureSet('unconstrained'), options),
  },
  linear: {
    about: 'A summarizer from sums over sentences and pairs, which ilp solves',
    value: (options) => regression(featureSet('linear'), options),
  },
  combined: {
    about: 'unconstrained for a judgment, regularized by a metric',
    value: (options, topics) => combined(featureSet('unconstrained'), options, topics),
  },
  'combined-linear': {
    about: 'linear for a judgment, regularized by a metric',
    value: (options, topics) => combined(featureSet('linear'), options, topics),
  },
  'rouge-approximation': {
    about: "Sentences' predicted ROUGE-N less what they share, which ilp solves",
    value: rougeApproximation,
  },
  'expected-rouge': {
    about: 'Coverage of the words and bigrams that references are likely to hold',
    value: expectedRouge,
  },
  'large-margin': {
    about: 'Coverage weights that part good extracts from bad, as in SFOUR',
    value: largeMargin,
  },
  importance: {
    about: 'θ_I with α, β and what readers know, from a judgment or from the references',
    value: importance,
  },
  metric: { about: 'A metric from features that also read the references', value: metric },
};
