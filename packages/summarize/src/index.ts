export { NothingFitsError } from '@theta/text/light';
export type { SummarizeOptions } from './options.js';
export type { ChosenSentence, RankedSentence, SourceSentence, SummaryResult } from './result.js';
export { summarize, summarizeTopic } from './summarize.js';
export { upperBound } from './upper-bound.js';
