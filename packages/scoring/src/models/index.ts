export { type Concepts, conceptFeatureNames, conceptsOf, featuresOf } from './concepts/features.js';
export type { Lexicon, LexiconLookup } from './concepts/lexicon.js';
export { type Network, predictAll } from './concepts/network.js';
export type { Feature } from './features.js';
export {
  type HeldOutFigures,
  type Model,
  type ModelBody,
  type ModelEnvelope,
  type ModelFeature,
  modelFormat,
  type Validation,
} from './format.js';
export { fromModel, type ModelOptions } from './from-model.js';
export { parseModel } from './parse.js';
export {
  type LinearRegression,
  type Predictor,
  predictor,
  type Regression,
  type SupportVectorRegression,
} from './regression.js';
export { approximateRouge, type Correction } from './rouge-approximation.js';
export {
  type BoostedTrees,
  binsOf,
  type Columns,
  findLeaves,
  predictTrees,
  type Tree,
} from './trees.js';
