import type { HumanSummaries, InputError, Optimizer, ScoreCache, Scorer } from '@theta/core';
import type { Feature } from '@theta/scoring';
import type { GenerationOptions } from './data/generate.js';
import type { FoldOptions } from './folds.js';
import type { Regressor } from './regressors/regressor.js';
import type { Agreements } from './validation/agreement.js';

/** The options of `train`. */
export interface TrainOptions extends FoldOptions, GenerationOptions {
  /** What to predict: a metric, or the name of a judgment of the topics' summaries. */
  readonly target: Scorer | string;
  /** A name in `methods`. Default: what `defaultMethod` says. */
  readonly method?: string;
  /** The model's name. Default: `learned-` and the target. */
  readonly name?: string;
  /** These replace the method's own features. */
  readonly features?: readonly Feature[];
  /** These are added: your own scorers, and for `metric` the metrics to learn from. */
  readonly extraFeatures?: readonly Feature[];
  /** Default `ridge`. */
  readonly regressor?: Regressor;
  /** Scores the held-out summaries, and regularizes θ_C. Default: the target, if it is a metric. */
  readonly metric?: Scorer;
  /** Further judgments for θ_C to learn from. Default: `responsiveness`, if every topic has it. */
  readonly extraJudgments?: readonly string[];
  /** What becomes of judged summaries that people wrote. Default `exclude`. */
  readonly humanSummaries?: HumanSummaries;
  /** Cross-validate the model. Default true. */
  readonly validate?: boolean;
  /** Default `{ accuracy: pairAccuracy }`. */
  readonly agreement?: Agreements;
  /** Default: for a summarizer `lead`, `lexrank`, `icsi` and `js-1`; for a metric, its metrics. */
  readonly baselines?: readonly Scorer[];
  /** Makes the held-out summaries. Default `auto`, which also takes any baseline that this refuses. */
  readonly optimizer?: Optimizer;
  /** Keeps batch scorers' scores between runs. Within a run, no text is scored twice anyway. */
  readonly cache?: ScoreCache;
  /** The seconds that an asynchronous scorer may take for one batch. */
  readonly timeout?: number;
  readonly onProgress?: (progress: TrainingProgress) => void;
  readonly onWarning?: (message: string) => void;
  /** Receives each bad topic's error, and the rest are trained on. Default: the first is thrown. */
  readonly onError?: (error: InputError) => void;
  /** Stops training between two steps, by throwing the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * The names of the options of `train`.
 * @internal
 */
export const trainOptionNames: readonly (keyof TrainOptions)[] = [
  ...(['target', 'method', 'name', 'features', 'extraFeatures', 'regressor', 'metric'] as const),
  ...([
    'extraJudgments',
    'humanSummaries',
    'size',
    'evaluations',
    'seed',
    'cache',
    'timeout',
  ] as const),
  ...(['validate', 'folds', 'agreement', 'baselines', 'optimizer'] as const),
  ...(['onProgress', 'onWarning', 'onError', 'signal'] as const),
];

/** How far training has come. Studying and testing one topic are a step each, and so is a fit. */
export interface TrainingProgress {
  readonly stage: 'studying' | 'fitting' | 'testing';
  readonly done: number;
  readonly total: number;
}
