import type { Preprocessing, Settings } from '@theta/core';
import type { ExpectedRougeBody } from '../expected-rouge/model.js';
import type { ImportanceBody } from '../importance/model.js';
import type { ConceptsBody } from './concepts/weights.js';
import type { Regression } from './regression.js';
import type { Correction } from './rouge-approximation.js';

/** What every model file opens with. The version rises when an older reader would misread a file. */
export const modelFormat = { format: 'theta-model', version: 2 } as const;

/** A trained scorer as plain JSON. `fromModel` applies it. */
export type Model = ModelEnvelope & ModelBody;

/** What all kinds of model have in common. */
export interface ModelEnvelope {
  readonly format: typeof modelFormat.format;
  readonly version: number;
  readonly name: string;
  /** The judgment or metric that it predicts. */
  readonly target: string;
  /** How its features read text, whatever a topic was prepared with. */
  readonly preprocessing: Preprocessing;
  /** How it was trained: the method, its settings and the version. */
  readonly training?: string;
  readonly validation?: Validation;
}

/** What was learned. */
export type ModelBody =
  RegressionBody | RougeApproximationBody | ConceptsBody | ExpectedRougeBody | ImportanceBody;

/** A regression on the features of a whole summary. */
export type RegressionBody = Regression & { readonly features: readonly ModelFeature[] };

/** θ̃_R: a regression on the features of each sentence, less a correction for each pair. */
export interface RougeApproximationBody extends Correction {
  readonly kind: 'rouge-approximation';
  readonly features: readonly ModelFeature[];
  readonly regression: Regression;
}

/** A scorer that a model reads, described well enough to make it again. */
export interface ModelFeature {
  readonly name: string;
  readonly signature?: string;
  /** What its catalogue was given to make it. */
  readonly options?: Settings;
}

/** Figures from topics that the model was not trained on. */
export interface Validation extends HeldOutFigures {
  readonly topics: number;
  readonly folds: number;
  /** The metric behind `summaries`. */
  readonly metric?: string;
  readonly baselines: readonly (HeldOutFigures & { readonly name: string })[];
}

/** One scorer's means over topics. */
export interface HeldOutFigures {
  /** With the target, by the name of the measure. One that no topic defines is absent. */
  readonly agreement: Readonly<Record<string, number>>;
  /** What the summaries that maximize the scorer get from the metric. Higher is better. */
  readonly summaries?: number;
}
