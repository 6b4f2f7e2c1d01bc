export { type Block, type BlockKind, isContent } from './blocks.js';
export { type Catalogue, pick } from './catalogue.js';
export { type ErrorDetails, InputError, LimitError, OptionError, ThetaError } from './errors.js';
export {
  type HumanSummaries,
  type ScoredSummary,
  scoreSummaries,
  summaryRequests,
} from './evaluation.js';
export { batchScorer } from './measuring/batch-scorer.js';
export { type MeasureOptions, measureAll, type ScoreCache } from './measuring/measure-all.js';
export type { WaitOptions } from './measuring/wait.js';
export type * from './objective.js';
export { coverageObjective } from './objectives/coverage.js';
export { jensenShannon, jensenShannonObjective } from './objectives/jensen-shannon.js';
export { linearObjective } from './objectives/linear.js';
export { pairwiseObjective } from './objectives/pairwise.js';
export { checked, startState } from './objectives/state.js';
export { sumObjective, type WeightedObjective } from './objectives/sum.js';
export type * from './optimizer.js';
export { checkChoice, checkNames, checkNumber, type NumberRange } from './options.js';
export { Random } from './random.js';
export {
  type BoundScorer,
  bindScorer,
  checkNeeds,
  extract,
  type Measurement,
  type Need,
  type ScoreRequest,
  type Scorer,
  seesReferences,
  summaryLine,
} from './scorer.js';
export { fingerprint, type Settings, sign } from './signature.js';
export type * from './solver.js';
export type * from './support.js';
export * from './topic.js';
export type { Embed, Relevance, Vectors } from './vectors.js';
