export { bertscore } from './bertscore/bertscore.js';
export type { BertscoreOptions, Scores } from './bertscore/options.js';
export { neuralMetrics } from './catalogue.js';
export { loadEmbed, type Releasable } from './embed.js';
export { faithfulnessNli } from './entailment/faithfulness-nli.js';
export type { DownloadProgress } from './files/repository.js';
export type { ModelOptions } from './model/checkpoint.js';
export { loadRelevance } from './relevance.js';
export type { Precision } from './transformer/layers.js';
