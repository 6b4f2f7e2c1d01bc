export { type ScoreStore, scoreCache } from './cache/score-cache.js';
export {
  findScorer,
  offlineMetrics,
  type ScorerCatalogue,
  type ScorerEntry,
  type ScorerOptions,
  scorerOptionNames,
} from './names/catalogue.js';
export { createScorer } from './names/create-scorer.js';
export { modelScorer } from './names/models.js';
export { identicalSystems } from './scoring/identical-systems.js';
export { type TopicMeasurements, topicMeasurer } from './scoring/measure-topic.js';
export type { MeasuredTopic } from './scoring/measure-topics.js';
export type { RunOptions, SelectionOptions } from './scoring/options.js';
export type { SummaryRow } from './scoring/rows.js';
export { type DatasetOptions, type ScoredTopic, scoreDataset } from './scoring/score-dataset.js';
export type { SourceOptions } from './scoring/sources.js';
export type { Topics } from './scoring/topics.js';
export type { Column, OutsideScores, Row } from './table/columns.js';
export { type Part, ScoreTable } from './table/score-table.js';
