// Everything that works without wink-nlp's model.
import type { PreparedTopic, TopicInput } from '@theta/core';
import { byFunctionWord } from './sentences/stops.js';
import { type PrepareOptions, prepareWith } from './topic.js';

export { inferBlocks } from './blocks/structure.js';
export { detectLanguage } from './languages/detect.js';
export type { Language, LanguageDefinition } from './languages/language.js';
export { porterStemmer } from './languages/porter.js';
export { getLanguage, languageCodes, registerLanguage } from './languages/registry.js';
export { limits } from './limits.js';
export { type CustomBudget, wordCountsOf } from './search/budget.js';
export { type ConstraintOptions, constraintsOf } from './search/problem.js';
export {
  type SentenceSpan,
  type SplitOptions,
  splitSentences,
  splitSummary,
} from './sentences/split.js';
export { oncePerTopic } from './terms/memo.js';
export { ngramsOf } from './terms/ngrams.js';
export { readSummary, type SummarySentence } from './terms/summary.js';
export { type Terms, unitsOf } from './terms/terms.js';
export { PairVocabulary, Vocabulary } from './terms/vocabulary.js';
export { type Words, wordsOf } from './terms/words.js';
export { countWords, isPlain, tokenize } from './tokens.js';
export { blocksOf, type PrepareOptions } from './topic.js';

/** Makes a topic ready for scorers. Its documents are split, by rules alone, when first needed. */
export function prepare(topic: TopicInput, options: PrepareOptions = {}): PreparedTopic {
  return prepareWith(byFunctionWord, topic, options);
}
