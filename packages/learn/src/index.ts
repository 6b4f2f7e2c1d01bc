export { type CorrectionOptions, fitCorrection } from './correction.js';
export {
  type ExampleOptions,
  extractExamples,
  generatedExamples,
  type JudgedOptions,
  judgedExamples,
  sentenceExamples,
} from './data/examples.js';
export {
  diverseSummaries,
  type GenerationOptions,
  randomSummaries,
  type ScoredExtract,
  scoredSummaries,
} from './data/generate.js';
export { judgmentNames } from './data/judgments.js';
export { fitExpectedRouge, type WeightedTopic } from './expected-rouge/fit.js';
export { type LabelledTopic, labelTopic, withoutLanguage } from './expected-rouge/labels.js';
export { featureNames, featureSet } from './feature-sets.js';
export {
  type FitOptions,
  fitCombined,
  fitModel,
  fitRougeApproximation,
  type Supervision,
} from './fit.js';
export { type Fold, type FoldOptions, foldsOf } from './folds.js';
export { methods } from './methods/catalogue.js';
export { type TrainingProgress, type TrainOptions, trainOptionNames } from './options.js';
export { type RankingOptions, ranking } from './regressors/ranking.js';
export type { Examples, Regressor } from './regressors/regressor.js';
export { type RidgeOptions, ridge } from './regressors/ridge.js';
export { type SvrOptions, svr } from './regressors/svr.js';
export { foldsBySource } from './source-groups.js';
export { defaultMethod, train } from './train.js';
export { type BoostingData, type BoostingOptions, fitBoostedTrees } from './trees/boost.js';
export { type Agreement, type Agreements, pairAccuracy } from './validation/agreement.js';
export {
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
} from './validation/cross-validate.js';
export { type FeatureImportance, featureImportance } from './validation/importance.js';
