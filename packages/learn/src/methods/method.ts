import { OptionError, type PreparedTopic, type Settings } from '@theta/core';
import type { Feature, Model } from '@theta/scoring';
import type { ModelLabels } from '../fit.js';
import type { TrainOptions } from '../options.js';

/**
 * A way to train, in two steps, so that cross-validation reads each topic once. `study` makes one
 * topic's training data, and `fit` gets only the training topics', so no held-out topic can leak.
 */
export interface Learner<TrainingData = unknown> {
  /** The scorers that its models read. */
  readonly features: readonly Feature[];
  /** Its resolved settings, for the model's record of how it was trained. */
  readonly settings?: Settings;
  study(topic: PreparedTopic): Promise<TrainingData>;
  fit(byTopic: readonly TrainingData[], labels: ModelLabels): Model | Promise<Model>;
}

/** Checks the options and sets up a learner. It may look at which parts the topics have. */
export type Method = (options: TrainOptions, topics: readonly PreparedTopic[]) => Learner;

/** A method's own features, replaced or added to as the options say. */
export function chooseFeatures(own: readonly Feature[], options: TrainOptions): Feature[] {
  const { features = own, extraFeatures = [] } = options;
  if (features.length + extraFeatures.length > 0) return [...features, ...extraFeatures];
  throw new OptionError('There is no feature to learn from.', { cure: 'Give at least one.' });
}
