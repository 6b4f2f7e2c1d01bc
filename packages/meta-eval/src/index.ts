export { agreement, topSummaries } from './agreement/agreement.js';
export { type Disagreement, disagreement } from './agreement/disagreement.js';
export {
  consistentImprovements,
  type ImprovementOptions,
  type Improvements,
} from './agreement/improvements.js';
export {
  type Accuracy,
  accuracies,
  type Coefficient,
  coefficients,
  type Variants,
} from './coefficients/coefficient.js';
export { cohenKappa, type KappaOptions } from './coefficients/kappa.js';
export type { KendallVariant } from './coefficients/kendall.js';
export {
  auc,
  balancedAccuracy,
  bestThreshold,
  kendall,
  ndcg,
  pairwiseAccuracy,
  partialCorrelation,
  pearson,
  spearman,
} from './coefficients/lists.js';
export type { NdcgVariant } from './coefficients/ndcg.js';
export {
  compareScorers,
  type Estimates,
  type ScorerComparison,
  type ScorerRow,
} from './compare-scorers.js';
export type { CompareScorersOptions, CompareScorersSettings } from './compare-scorers-options.js';
export { type Correlation, type CorrelationOptions, correlate } from './correlate.js';
export type { Estimate } from './estimate.js';
export { type BootstrapInterval, bootstrapInterval } from './intervals/bootstrap.js';
export { fisherInterval } from './intervals/fisher.js';
export type { Interval, IntervalOptions } from './intervals/interval.js';
export { bootstrapMean, type MeanEstimate } from './intervals/mean.js';
export type { Level } from './levels.js';
export {
  type Axes,
  type Cell,
  type LabelledMatrix,
  type Matrix,
  type ScoreRecord,
  toMatrix,
} from './matrix.js';
export type { MatrixResamplingOptions, ResamplingOptions, Unit } from './resampling.js';
export {
  type CorrectedComparison,
  compareManySystems,
  type ManySystemsComparison,
  type ManySystemsOptions,
} from './significance/compare-many-systems.js';
export { compareSystems, type SystemComparison } from './significance/compare-systems.js';
export { adjustPValues, type Correction } from './significance/correction.js';
export { permutationTest } from './significance/permutation.js';
export { type ScorerTest, williamsTest } from './significance/williams.js';
