import { checkNames, fingerprint, type Scorer } from '@theta/core';
import { scorerOf } from '@theta/s3';
import type { Model as Regression } from '@theta/scoring';
import { openSentenceModel, SENTENCE_MODEL } from '../embed.js';
import trained from '../generated/s3-neural.json';
import { findCheckpoint, MODEL_OPTIONS, type ModelOptions } from '../model/checkpoint.js';
import type { Model } from '../model/model.js';
import { modelScorer } from '../model/scorer.js';
import { CONTEXTUAL_FEATURES, contextualFeatures } from './features.js';

/**
 * S3 with three more features from contextual vectors: it predicts an English summary's pyramid
 * score, from 0 to 1. It is trained on TAC 2008 and 2009 with the default model, all-MiniLM-L6-v2.
 */
export async function s3Neural(options: ModelOptions = {}): Promise<Scorer> {
  checkNames(options, MODEL_OPTIONS);
  const model = await openSentenceModel(await findCheckpoint(options, SENTENCE_MODEL));
  return s3NeuralWith(model);
}

export function s3NeuralWith(model: Model): Scorer {
  const regression = trained as Regression;
  const isOwnModel = /all-MiniLM-L6-v2$/i.test(String(model.settings.model));
  const caution = `s3-neural is trained with ${SENTENCE_MODEL.model}, so its scale may not hold for another model.`;
  return modelScorer(model, {
    name: 's3-neural',
    needs: ['references'],
    languages: ['en'],
    settings: { weights: fingerprint(JSON.stringify(regression)) },
    batchSize: 64,
    async measure(requests, signal) {
      const features = await contextualFeatures(model, requests, signal);
      return requests.map(({ topic, text }, i) => {
        const s3 = scorerOf(regression, 'default', 'pyramid', asScorers(features[i]));
        const { score = 0, warnings = [] } = s3.bind(topic).measure?.(text) ?? {};
        return { score, warnings: isOwnModel ? warnings : [...warnings, caution] };
      });
    },
  });
}

/** One text's contextual features, in the form in which a regression reads its features. */
export function asScorers(values: readonly number[]): Scorer[] {
  return CONTEXTUAL_FEATURES.map((name, i) => ({
    name,
    needs: ['references'],
    bind: () => ({ score: () => values[i], evaluate: () => values[i] }),
  }));
}
