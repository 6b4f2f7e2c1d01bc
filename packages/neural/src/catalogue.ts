import type { Catalogue, Scorer } from '@theta/core';
import { bertscore } from './bertscore/bertscore.js';
import { BERTSCORE_OPTIONS, type BertscoreOptions } from './bertscore/options.js';
import { faithfulnessNli } from './entailment/faithfulness-nli.js';
import { MODEL_OPTIONS } from './model/checkpoint.js';

/** The metrics by name. Give it to `@theta/evaluate` among the `catalogues`. */
export const neuralMetrics: Catalogue<(options?: BertscoreOptions) => Promise<Scorer>> = {
  bertscore: {
    about: 'BERTScore: tokens matched by contextual vectors',
    value: bertscore,
    options: BERTSCORE_OPTIONS,
  },
  'faithfulness-nli': {
    about: 'Faithfulness, with an entailment model',
    value: faithfulnessNli,
    options: MODEL_OPTIONS,
  },
};
