// An entry point of its own, since it loads wink-nlp's model.
export { buildPyramid, peak } from './peak/peak.js';
export { propositionsOf } from './peak/propositions.js';
export { type PeakOptions, sentencesOf } from './peak/settings.js';
export { type Comparer, wordOverlap } from './peak/similarity.js';
