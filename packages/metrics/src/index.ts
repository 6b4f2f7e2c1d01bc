export { autoSummEng, memog } from './autosummeng.js';
export { createMetric, findMetric, isMetric, type MetricFactory, metrics } from './catalogue.js';
export {
  compression,
  type DescriptiveOptions,
  extractiveCoverage,
  extractiveDensity,
  novelNgrams,
  repeatedNgrams,
  summaryLength,
} from './descriptive/descriptive.js';
export { faithfulness } from './faithfulness/faithfulness.js';
export { findEvidence } from './faithfulness/sources.js';
export { summarySentences } from './faithfulness/words.js';
export { jsEval } from './js-eval.js';
export { limits } from './limits.js';
export type { Compat, MetricOptions, RougeScorerOptions } from './options.js';
export { pyramid, pyramidOriginal } from './pyramid.js';
export type { RougeScore } from './rouge/overlap.js';
export { prepareRouge, type RougeOptions, type RougeResult, rouge } from './rouge/rouge.js';
export { rougeL, rougeLsum, rougeN, rougeS, rougeSu, rougeW } from './rouge/scorers.js';
export { rougeWe } from './rouge-we.js';
export { bleu } from './translation/bleu.js';
export { chrf } from './translation/chrf.js';
