// The cells of the thesis's Table 4.3, trained in folds.
import { featureNames } from '@theta/learn';
import type { Correction } from '@theta/scoring';
import type { StudyContext } from '../common/context.js';
import { type RunTopic, referenceLength } from '../common/dataset.js';
import { heldOutScorer, type Learned, trainByMethod } from '../common/held-out.js';
import { extractData, judgedData, narrow, type TrainingData } from './examples.js';

/** The weight in θ_C of every target but the main judgment (eq. 4.39). */
const SIDE_WEIGHT = 0.5;

/** Every supervision that the data offers, with and without the linearity constraint; θ̃_R2; SFOUR. */
export async function trainAll(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<Learned[]> {
  const { facts, contentJudgment } = context.dataset;
  const features = await context.thetas(featureNames.unconstrained);
  const used = facts.judgments.filter((name) => [contentJudgment, 'responsiveness'].includes(name));
  const [generated, sentences, ...judged] = await Promise.all([
    extractData(context, topics, 'generated'),
    extractData(context, topics, 'sentences'),
    ...used.map((judgment) => judgedData(context, topics, features, { judgment })),
  ]);
  const supervisions = new Map([...generated].map(([name, data]) => [name, [data]]));
  const rouge = generated.get('R2');
  if (judged.length > 0) supervisions.set('H', [judged[0]]);
  if (judged.length > 0 && rouge) supervisions.set('C', [...judged, rouge]);

  const folds = context.folds(topics);
  async function ridge(
    name: string,
    kind: string,
    data: readonly TrainingData[],
    correction?: Correction,
  ): Promise<Learned> {
    const specs = data[0].features.map(({ spec }) => spec);
    const parts = data.map(({ examples }, i) => ({ examples, weight: i === 0 ? 1 : SIDE_WEIGHT }));
    const input = { name, folds, features: specs, parts, correction };
    const models = await context.compute({
      kind: 'trainFolds',
      input,
      label: `train ${name}`,
      cost: 200,
    });
    return { name, kind, theta: heldOutScorer(name, folds, models, specs) };
  }
  async function largeMargin(name: string): Promise<Learned> {
    const target = { name: 'rouge-2', options: { stem: true, measure: 'recall' } } as const;
    const models = await trainByMethod(context, topics, {
      name,
      method: 'large-margin',
      target,
      folds,
    });
    return { name, kind: 'large margin', theta: heldOutScorer(name, folds, models) };
  }
  const isOneLanguage = topics.every(({ language }) => language === topics[0].language);
  const correction = {
    n: 2,
    threshold: 0.3,
    damping: 0.9,
    referenceLength: referenceLength(topics),
  };
  return Promise.all([
    ...[...sentences.values()].map((data) => ridge('θ̃_R2', 'sentence scores', [data], correction)),
    ...[...supervisions].flatMap(([name, parts]) => {
      const linear = parts.map((data) => narrow(data, featureNames.linear));
      return [
        ridge(`θ_${name} linear`, 'linear', linear),
        ridge(`θ_${name}`, 'unconstrained', parts),
      ];
    }),
    ...(rouge && isOneLanguage ? [largeMargin('SFOUR')] : []),
  ]);
}
