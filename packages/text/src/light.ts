// Everything but `tag`, which needs wink-nlp's model.
export { inferBlocks } from './blocks/structure.js';
export { detectLanguage } from './languages/detect.js';
export type { Language, LanguageDefinition } from './languages/language.js';
export { porterStemmer } from './languages/porter.js';
export { getLanguage, languageCodes, registerLanguage } from './languages/registry.js';
export { limits } from './limits.js';
export { type Place, placeOf } from './places.js';
export { blocksOf, languagesOf, readingOf } from './reading.js';
export { type CustomBudget, wordCountsOf } from './search/budget.js';
export { cutToFit } from './search/cut-to-fit.js';
export { NothingFitsError } from './search/nothing-fits.js';
export {
  type ConstraintOptions,
  type Constraints,
  constraintSteps,
  constraintsOf,
} from './search/problem.js';
export {
  type SentenceSpan,
  type SplitOptions,
  splitSentences,
  splitSummary,
} from './sentences/split.js';
export { mapInSteps, runAsync, runSync, type Steps } from './steps.js';
export { onceInSteps, oncePerTopic } from './terms/memo.js';
export { ngramSteps, ngramsOf } from './terms/ngrams.js';
export { readSummary, type SummarySentence } from './terms/summary.js';
export { type Terms, unitsOf } from './terms/terms.js';
export { PairVocabulary, Vocabulary } from './terms/vocabulary.js';
export { type Words, wordsOf } from './terms/words.js';
export { countWords, isPlain, tokenize } from './tokens.js';
export { type PrepareOptions, prepare } from './topic.js';
