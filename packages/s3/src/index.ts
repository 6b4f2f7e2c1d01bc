export { discountOf } from './features/scorers.js';
export { type S3MetricOptions, type S3Options, type S3Result, s3, s3Metric } from './s3.js';
export type { Target } from './scale.js';
export { type Recipe, scorerOf } from './scorer.js';
