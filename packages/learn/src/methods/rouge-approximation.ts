import type { PreparedTopic } from '@theta/core';
import { fromModel } from '@theta/scoring';
import { fitCorrection, rougeTarget } from '../correction.js';
import { sentenceExamples } from '../data/examples.js';
import { featureSet } from '../feature-sets.js';
import { fitModel, fitRougeApproximation } from '../fit.js';
import type { TrainOptions } from '../options.js';
import type { Examples } from '../regressors/regressor.js';
import { chooseFeatures, type Learner } from './method.js';

/** θ̃_R: learns each sentence's ROUGE-N, then how much to take off for what two sentences share. */
export function rougeApproximation(
  options: TrainOptions,
): Learner<{ topic: PreparedTopic; examples: Examples }> {
  const { metric: target } = rougeTarget(options.target);
  const features = chooseFeatures(featureSet('sentence'), options);
  return {
    features,
    study: async (topic) => ({
      topic,
      examples: await sentenceExamples(topic, { features, target }),
    }),
    async fit(data, labels) {
      const examples = data.map((one) => one.examples);
      const topics = data.map((one) => one.topic);
      const settings = { ...labels, features, regressor: options.regressor };
      const sentences = fromModel(fitModel(examples, settings), { features });
      const correction = await fitCorrection(topics, { sentences, target });
      return fitRougeApproximation(examples, { ...settings, correction });
    },
  };
}
