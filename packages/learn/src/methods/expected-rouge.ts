import type { PreparedTopic } from '@theta/core';
import { fitExpectedRouge, type WeightedTopic } from '../expected-rouge/fit.js';
import { labelTopic, withoutLanguage } from '../expected-rouge/labels.js';
import { toModel } from '../fit.js';
import type { TrainOptions } from '../options.js';
import { checkCoverageOptions } from './concepts.js';
import type { Learner } from './method.js';

/** One topic in this many is also read without its language, so that the model serves others too. */
const WITHOUT_LANGUAGE = 8;

/** Expected ROUGE: an n-gram weighs the share of references that boosted trees expect to hold it. */
export function expectedRouge(
  options: TrainOptions,
  topics: readonly PreparedTopic[],
): Learner<WeightedTopic[]> {
  const wordWeight = checkCoverageOptions(options, topics);
  return {
    features: [],
    async study(topic) {
      const copies = topics.indexOf(topic) % WITHOUT_LANGUAGE === 0 ? [withoutLanguage(topic)] : [];
      return [topic, ...copies].map((one) => ({
        ...labelTopic(one),
        source: topic.documents[0].text,
      }));
    },
    fit: (studied, labels) =>
      toModel(fitExpectedRouge(studied.flat(), { wordWeight, seed: options.seed }), labels),
  };
}
