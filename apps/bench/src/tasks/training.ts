import type { Topic } from '@theta/core';
import {
  type Examples,
  type FeatureImportance,
  featureImportance,
  fitCombined,
  fitRougeApproximation,
  ridge,
  type Supervision,
  svr,
  train,
} from '@theta/learn';
import { kendall } from '@theta/meta-eval';
import { type Correction, type Model, predictor } from '@theta/scoring';
import { prepare } from '@theta/text';
import type { TaskContext } from './context.js';
import type { ScorerSpec } from './specs.js';

/** For each fold, the ids of the topics that it holds out. */
type Folds = readonly (readonly string[])[];

/** A model to train. Every part has examples for the same topics, in the same order. */
export interface Training {
  readonly name: string;
  readonly folds: Folds;
  readonly features: readonly ScorerSpec[];
  readonly parts: readonly Supervision[];
  /** With this, the examples are sentences and the model is θ̃_R. */
  readonly correction?: Correction;
}

/** A ridge model for each fold. */
export async function trainFolds(
  { name, folds, parts, correction, ...input }: Training,
  context: TaskContext,
): Promise<Model[]> {
  const features = await Promise.all(input.features.map(context.scorer));
  const options = { name, target: name, features };
  return folds.map((heldOut) => {
    const seen = parts.map(({ examples, weight }) => ({
      examples: examples.filter(({ topic }) => !heldOut.includes(topic)),
      weight,
    }));
    return correction
      ? fitRougeApproximation(seen[0].examples, { ...options, correction })
      : fitCombined(seen, options);
  });
}

/** A method of `theta train`, with its target: a metric, or the name of a judgment. */
export interface MethodTraining {
  readonly method: string;
  readonly target: ScorerSpec | string;
  readonly topics: readonly Topic[];
  readonly folds: Folds;
}

/** A model for each fold. */
export async function trainMethod(input: MethodTraining, context: TaskContext): Promise<Model[]> {
  const target =
    typeof input.target === 'string' ? input.target : await context.scorer(input.target);
  const topics = input.topics.map((topic) => prepare(topic));
  const models: Model[] = [];
  for (const heldOut of input.folds) {
    const seen = topics.filter(({ id }) => !heldOut.includes(id));
    models.push(await train(seen, { method: input.method, target, validate: false }));
  }
  return models;
}

type WithExamples = { readonly examples: readonly Examples[] };

/** Each example's score by the ridge model of the fold that holds its topic out. */
export function predictHeldOut({
  examples,
  folds,
}: WithExamples & { readonly folds: Folds }): number[][] {
  const predictors = folds.map((heldOut) =>
    predictor(ridge(examples.filter(({ topic }) => !heldOut.includes(topic)))),
  );
  return examples.map(({ topic, features }) => {
    const predict = predictors[folds.findIndex((heldOut) => heldOut.includes(topic))];
    return features.map((row) => predict(row));
  });
}

/** Each feature's importance, by weight and by cross-validated Kendall τ. */
export function weighFeatures({ examples }: WithExamples): FeatureImportance[] {
  return featureImportance(examples, { agreement: { kendall } });
}

/** What a support-vector regression of the examples predicts at each of some points. */
export function surface(input: WithExamples & { readonly points: readonly number[][] }): number[] {
  const predict = predictor(svr(input.examples, { maxExamples: 1000 }));
  return input.points.map((point) => predict(point));
}
