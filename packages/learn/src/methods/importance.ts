import { checkNeeds, OptionError, type PreparedTopic } from '@theta/core';
import { type ImportanceInputs, importanceInputs } from '@theta/scoring';
import { judgmentOf } from '../data/judgments.js';
import { toModel } from '../fit.js';
import { fitImportance, type ImportanceData } from '../importance/fit.js';
import { judgmentLoss, type LossGradient, referenceLoss } from '../importance/losses.js';
import type { TrainOptions } from '../options.js';
import type { Learner } from './method.js';

/**
 * θ_I with K, α and β learned: from the judged summaries if the target is a judgment, and from the
 * references if it is a metric.
 */
export function importance(options: TrainOptions): Learner<ImportanceData> {
  const { features, extraFeatures = [], regressor } = options;
  if (features || extraFeatures.length > 0 || regressor) {
    throw new OptionError('The method importance takes no features and no regressor.', {
      cure: 'Leave them out, or choose the method unconstrained.',
    });
  }
  return {
    features: [],
    async study(topic) {
      const needs = typeof options.target === 'string' ? [] : (['references'] as const);
      checkNeeds({ name: 'The method importance', needs: ['documents', ...needs] }, topic);
      const inputs = importanceInputs(topic);
      return { inputs, loss: lossOf(topic, inputs, options) };
    },
    fit: (topics, labels) => toModel(fitImportance(topics), labels),
  };
}

function lossOf(
  { references, summaries }: PreparedTopic,
  { read }: ImportanceInputs,
  { target, humanSummaries = 'exclude' }: TrainOptions,
): LossGradient {
  if (typeof target !== 'string')
    return referenceLoss(references.flatMap(({ text }) => read(text)));
  return judgmentLoss(
    summaries.flatMap((summary) => {
      const judgment = judgmentOf(summary, target);
      const isLeftOut = judgment === undefined || (summary.human && humanSummaries === 'exclude');
      return isLeftOut ? [] : [{ bag: read(summary.text), judgment }];
    }),
  );
}
