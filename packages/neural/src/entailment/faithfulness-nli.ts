import { checkNames, fingerprint, measureAll, type Scorer } from '@theta/core';
import { faithfulness } from '@theta/metrics';
import { MODEL_OPTIONS, type ModelOptions } from '../model/checkpoint.js';
import { modelScorer } from '../model/scorer.js';
import { type EntailmentModel, entail, openEntailmentModel } from './entailment.js';

/**
 * How far the sources support a summary, from 0 to 1: the mean over its sentences. A sentence gets
 * the mean of its `faithfulness` and of what an entailment model makes of it, given the two source
 * sentences nearest to it. The unsupported spans and the evidence are those of `faithfulness`.
 * The default model is MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli.
 */
export async function faithfulnessNli(options: ModelOptions = {}): Promise<Scorer> {
  checkNames(options, MODEL_OPTIONS);
  return faithfulnessWith(await openEntailmentModel(options));
}

export function faithfulnessWith(nli: EntailmentModel): Scorer {
  const modelFree = faithfulness();
  const readsEnglish = /DeBERTa-v3-base-mnli-fever-anli$/.test(String(nli.model.settings.model));
  return modelScorer(nli.model, {
    name: 'faithfulness-nli',
    needs: ['documents'],
    settings: { faithfulness: fingerprint(String(modelFree.signature)) },
    batchSize: 16,
    async measure(requests, signal) {
      const aligned = await measureAll(modelFree, requests, { signal });
      const claims = aligned.flatMap(({ support = [] }, i) =>
        support.map(({ text }) => ({ topic: requests[i].topic, text })),
      );
      const entailed = await entail(nli, claims, signal);
      let next = 0;
      return aligned.map(({ support: sentences = [], warnings = [] }, i) => {
        const support = sentences.map((sentence) => ({
          ...sentence,
          score: (sentence.score + entailed[next++]) / 2,
        }));
        const sum = support.reduce((total, { score }) => total + score, 0);
        const { language } = requests[i].topic;
        const foreign = `The entailment model reads English. For "${language}", choose a multilingual one.`;
        return {
          score: sum / (support.length || 1),
          support,
          warnings:
            readsEnglish && !/^(en|und)\b/.test(language) ? [...warnings, foreign] : warnings,
        };
      });
    },
  });
}
