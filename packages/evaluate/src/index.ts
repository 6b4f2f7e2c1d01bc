export { type ScoreStore, scoreCache } from './cache/score-cache.js';
export { escapeLatex } from './formats/latex.js';
export { layOutResults, type ResultCell, type ResultsLayout } from './formats/layout.js';
export { formatInterval, formatLevel, formatP } from './formats/numbers.js';
export { formatResults, type ResultsFormat } from './formats/results.js';
export { alignColumns, type Grid } from './formats/text.js';
export type { NamedJudgeOptions } from './judge/catalogue.js';
export { type JudgeOptions, llmJudge } from './judge/llm-judge.js';
export type { Rubric } from './judge/rubrics.js';
export {
  builtInMetrics,
  findScorer,
  offlineMetrics,
  type ScorerCatalogue,
  type ScorerEntry,
  type ScorerOptions,
  scorerOptionNames,
} from './names/catalogue.js';
export { createScorer } from './names/create-scorer.js';
export { modelScorer } from './names/models.js';
export { type Comparison, type ComparisonOptions, compareTable } from './reports/comparisons.js';
export { type Agreement, type AgreementOptions, correlateTable } from './reports/correlations.js';
export { brokenLimits, type Limits, significantDrops } from './reports/gates.js';
export { type Results, resultsOf, type SystemMean, signaturesOf } from './reports/results.js';
export { identicalSystems } from './scoring/identical-systems.js';
export { measureTopic, type TopicMeasurements } from './scoring/measure-topic.js';
export type { MeasuredTopic } from './scoring/measure-topics.js';
export type { RunOptions, SelectionOptions } from './scoring/options.js';
export type { SummaryRow } from './scoring/rows.js';
export { type DatasetOptions, type ScoredTopic, scoreDataset } from './scoring/score-dataset.js';
export type { SourceOptions } from './scoring/sources.js';
export type { Topics } from './scoring/topics.js';
export type { Column, OutsideScores, Row } from './table/columns.js';
export { type Means, ScoreTable } from './table/score-table.js';
export { type TrainingOptions, trainModel } from './training.js';
