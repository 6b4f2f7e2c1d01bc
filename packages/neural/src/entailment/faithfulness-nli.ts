import { checkNames, type Measurement, type ScoreRequest, type Scorer } from '@theta/core';
import { faithfulness } from '@theta/metrics';
import { MODEL_OPTIONS, type ModelOptions } from '../model/checkpoint.js';
import { sigmoid } from '../model/pairs.js';
import { modelScorer } from '../model/scorer.js';
import { type EntailmentModel, entail, openEntailmentModel } from './entailment.js';

export async function faithfulnessNli(options: ModelOptions = {}): Promise<Scorer> {
  checkNames(options, MODEL_OPTIONS);
  return faithfulnessWith(await openEntailmentModel(options));
}

export function faithfulnessWith(nli: EntailmentModel): Scorer {
  const aligner = faithfulness();
  const align = ({ topic, text }: ScoreRequest): Measurement =>
    aligner.bind(topic).measure?.(text) as Measurement;
  return modelScorer(nli.model, {
    name: 'faithfulness-nli',
    needs: ['documents'],
    batchSize: 8,
    async measure(requests, signal) {
      const aligned = requests.map(align);
      const claims = aligned.flatMap(({ support = [] }, i) =>
        support.map(({ text }) => ({ topic: requests[i].topic, text })),
      );
      const answers = await entail(nli, claims, signal);
      let next = 0;
      return aligned.map(({ support: sentences = [], warnings }) => {
        const support = sentences.map((sentence) => {
          const { narrow, wide = narrow } = answers[next++];
          return { ...sentence, score: (sentence.score + sigmoid(wide)) / 2 };
        });
        const sum = support.reduce((total, { score }) => total + score, 0);
        return { score: sum / (support.length || 1), support, warnings };
      });
    },
  });
}
