import type { Catalogue } from '@theta/core';
import type { Study } from './common/study.js';

/** The studies in the report's order. Each is loaded when it is run. */
export const studies: Catalogue<() => Promise<Study>> = {
  correlation: {
    about: 'Every θ and metric against human judgments',
    value: async () => (await import('./correlation.js')).correlation,
  },
  systems: {
    about: "(θ, O) pairs and the data set's own systems, end to end",
    value: async () => (await import('./systems.js')).systems,
  },
  optimizers: {
    about: 'θ × O: the gain over greedy, and score against evaluations and time',
    value: async () => (await import('./optimizers.js')).optimizers,
  },
  'upper-bounds': {
    about: 'The best extracts by each metric, and how far systems are from them',
    value: async () => (await import('./upper-bounds.js')).upperBounds,
  },
  learning: {
    about: 'Learned θs by supervision and constraint, cross-validated',
    value: async () => (await import('./learning.js')).learning,
  },
  importance: {
    about: 'θ_I, as published and learned, against judgments and references',
    value: async () => (await import('./importance.js')).importance,
  },
  disagreement: {
    about: 'Where metrics agree, and where they stop agreeing',
    value: async () => (await import('./disagreement.js')).disagreement,
  },
  faithfulness: {
    about: 'Scorers that read the sources against judgments of faithfulness',
    value: async () => (await import('./faithfulness.js')).faithfulness,
  },
  compression: {
    about: "How often a question's answer survives when its context is cut",
    value: async () => (await import('./compression.js')).compression,
  },
};
