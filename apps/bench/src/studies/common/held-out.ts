// Models that are trained in folds, so that each topic is scored by one that did not see it.
import type { Model } from '@theta/scoring';
import type { ScorerSpec } from '../../tasks/specs.js';
import type { StudyContext } from './context.js';
import type { RunTopic } from './dataset.js';
import type { ScorerByTopic, ScorerRef } from './scorers.js';

/** With fewer topics, a fold would train on one. */
export const MIN_TOPICS = 3;

/** A learned θ. For each topic it is the model of the fold that holds that topic out. */
export interface Learned {
  readonly name: string;
  readonly kind: string;
  readonly theta: ScorerByTopic;
}

/** One scorer from each fold's model and the ids that it holds out. */
export function heldOutScorer(
  name: string,
  folds: readonly (readonly string[])[],
  models: readonly Model[] = [],
  features: readonly ScorerSpec[] = [],
): ScorerByTopic {
  const scorers = new Map<string, ScorerRef>();
  models.forEach((model, fold) => {
    for (const id of folds[fold]) {
      scorers.set(id, { name, needs: ['documents'], spec: { model, features } });
    }
  });
  return ({ id }) => scorers.get(id);
}

/** A model for each fold, by a method of `theta train`. None if the training fails. */
export async function trainByMethod(
  context: StudyContext,
  topics: readonly RunTopic[],
  training: {
    readonly name: string;
    readonly method: string;
    readonly target: ScorerSpec | string;
    readonly folds: readonly (readonly string[])[];
  },
): Promise<Model[]> {
  const { name, ...rest } = training;
  const input = {
    ...rest,
    topics: topics.map(({ content, counted }) => ({ ...content, summaries: counted })),
  };
  const cost = (rest.folds.length * topics.reduce((sum, { size }) => sum + size, 0)) / 200;
  return (
    (await context.compute({ kind: 'trainMethod', input, label: `train ${name}`, cost })) ?? []
  );
}
