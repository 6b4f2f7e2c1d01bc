export { expectedRouge } from './expected-rouge.js';
export { analyzeTopic, type TopicAnalysis } from './features/analysis.js';
export {
  bigramFeatures,
  type LexicalAnalysis,
  type Shortlist,
  sentenceFeatures,
  shortlistOf,
  withLexicon,
  wordFeatures,
} from './features/stages.js';
export type { Features } from './features/table.js';
export { keysOf, type NgramLexicon } from './lexicon.js';
export { type ExpectedRougeBody, type NamedTrees, predictRows } from './model.js';
export type { RelevanceOptions } from './relevance.js';
