import type { Catalogue, Scorer } from '@theta/core';
import { bertscore } from './bertscore/bertscore.js';
import { BERTSCORE_OPTIONS, type BertscoreOptions } from './bertscore/options.js';
import { faithfulnessNli } from './entailment/faithfulness-nli.js';
import { MODEL_OPTIONS } from './model/checkpoint.js';
import { PEAK_OPTIONS, type PeakNeuralOptions, peakNeural } from './peak/peak-neural.js';
import { s3Neural } from './s3/s3-neural.js';

/** The metrics by name. Give it to `@theta/evaluate` among the `catalogues`. */
export const neuralMetrics: Catalogue<
  (options?: BertscoreOptions & PeakNeuralOptions) => Promise<Scorer>
> = {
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
  'peak-neural': {
    about: 'PEAK with contextual vectors',
    value: peakNeural,
    options: PEAK_OPTIONS,
  },
  's3-neural': { about: 'S3 with contextual vectors', value: s3Neural, options: MODEL_OPTIONS },
};
