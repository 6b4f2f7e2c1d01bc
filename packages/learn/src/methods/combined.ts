import { OptionError, type PreparedTopic } from '@theta/core';
import type { Feature } from '@theta/scoring';
import { generatedExamples, judgedExamples } from '../data/examples.js';
import { checkJudgment, judgmentNames } from '../data/judgments.js';
import { fitCombined } from '../fit.js';
import type { TrainOptions } from '../options.js';
import type { Examples } from '../regressors/regressor.js';
import { chooseFeatures, type Learner } from './method.js';

/** The thesis's α for everything but the target, whose α is 1. */
const SIDE_WEIGHT = 0.5;

/** θ_C: the target judgment, any further judgments, and a metric on generated summaries. */
export function combined(
  own: readonly Feature[],
  options: TrainOptions,
  topics: readonly PreparedTopic[],
): Learner<Examples[]> {
  const { target, metric, regressor, size, evaluations } = options;
  if (typeof target !== 'string') {
    throw new OptionError(`A combined model predicts a judgment, and ${target.name} is a metric.`, {
      cure: 'Make a judgment the target, or choose another method.',
    });
  }
  if (!metric) {
    throw new OptionError('A combined model needs a metric to regularize it.', {
      cure: 'Give a metric that the topics can be scored by, such as rouge-2, or choose the method unconstrained.',
    });
  }
  // A judgment that few topics have may be missing from a whole fold.
  const rated = topics.every((topic) => judgmentNames([topic]).includes('responsiveness'));
  const { extraJudgments = rated ? ['responsiveness'] : [] } = options;
  const judgments = [...new Set([target, ...extraJudgments])];
  for (const name of judgments) checkJudgment(topics, name);
  const features = chooseFeatures(own, options);
  return {
    features,
    settings: { judgments: judgments.join(), metric: metric.signature, size, evaluations },
    async study(topic) {
      const data: Examples[] = [];
      for (const name of judgments) {
        data.push(await judgedExamples(topic, { ...options, features, target: name }));
      }
      return [...data, await generatedExamples(topic, { ...options, features, target: metric })];
    },
    fit(byTopic, labels) {
      const parts = byTopic[0].map((_, part) => ({
        examples: byTopic.map((data) => data[part]),
        weight: part === 0 ? 1 : SIDE_WEIGHT,
      }));
      return fitCombined(parts, { ...labels, features, regressor });
    },
  };
}
