export { type AnswerOptions, answer } from './answers/answer.js';
export { type ThetaOptions, thetas } from './catalogue.js';
export {
  type FunctionOptions,
  fromFunction,
  type ScorerTraits,
} from './combinators/from-function.js';
export { type ExtractiveSummary, fromSummarizer } from './combinators/from-summarizer.js';
export { type WeightedScorer, weightedSum } from './combinators/weighted-sum.js';
export * from './expected-rouge/index.js';
export type { LengthOptions } from './families/additive.js';
export type { Distance } from './families/similarity.js';
export type { ImportanceOptions } from './importance/distribution.js';
export { type ImportanceInputs, importanceInputs } from './importance/inputs.js';
export type { KnowledgeOptions } from './importance/knowledge.js';
export { type MeasureImportanceOptions, measureImportance } from './importance/measure.js';
export { type ImportanceBody, importanceOptions } from './importance/model.js';
export type * from './importance/report.js';
export * from './models/index.js';
export type { CorpusOptions } from './statistics/corpus.js';
export type { Embed } from './statistics/embedded-sentences.js';
export type { NgramOptions, UnitOptions } from './statistics/units.js';
export { type CentroidOptions, centroid } from './thetas/centroid.js';
export { diversity } from './thetas/diversity.js';
export { documentFrequency } from './thetas/document-frequency.js';
export { type CueOptions, edmundsonCue } from './thetas/edmundson/cue.js';
export { type EdmundsonOptions, edmundson } from './thetas/edmundson/edmundson.js';
export { edmundsonKey } from './thetas/edmundson/key.js';
export { edmundsonLocation } from './thetas/edmundson/location.js';
export { edmundsonTitle } from './thetas/edmundson/title.js';
export { type EmbeddingOptions, embedding } from './thetas/embedding.js';
export { type IcsiOptions, icsi } from './thetas/icsi.js';
export { importance } from './thetas/importance.js';
export { informativeness, jsBackground, klBackground } from './thetas/informativeness.js';
export { js } from './thetas/js.js';
export { type KlOptions, kl } from './thetas/kl.js';
export { lead } from './thetas/lead.js';
export { type LexRankOptions, lexrank } from './thetas/lexrank.js';
export { type LsaOptions, lsa } from './thetas/lsa.js';
export { type MmrOptions, mmr } from './thetas/mmr.js';
export { type RandomOptions, random } from './thetas/random.js';
export { redundancy } from './thetas/redundancy.js';
export { relevance } from './thetas/relevance.js';
export { sentenceCount } from './thetas/sentence-count.js';
export { type SubmodularOptions, submodular } from './thetas/submodular.js';
export { sumbasic } from './thetas/sumbasic.js';
export { type TextRankOptions, textrank } from './thetas/textrank.js';
export { type TfidfOptions, tfidf } from './thetas/tfidf.js';
export { type TopicSignatureOptions, topicSignature } from './thetas/topic-signature.js';
