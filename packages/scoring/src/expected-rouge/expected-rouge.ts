import { checkNames, fingerprint, type Scorer } from '@theta/core';
import { defineScorer, lazy } from '../define.js';
import { DEFAULT_MODEL } from './generated/model.js';
import type { ExpectedRougeBody } from './model.js';
import type { RelevanceOptions } from './relevance.js';
import { expectedRougeScorer } from './scorer.js';

const shipped = /* @__PURE__ */ lazy(() => ({
  model: JSON.parse(DEFAULT_MODEL) as ExpectedRougeBody,
  weights: fingerprint(DEFAULT_MODEL),
}));

/**
 * The `default` θ: the words and bigrams that a summary covers, each worth the share of people's
 * summaries that a trained model expects to hold it, less penalties for what reads badly. One model
 * serves every genre and language, and reads the topic's structure, budget, query and background.
 */
export function expectedRouge(options: RelevanceOptions = {}): Scorer {
  checkNames(options, ['relevance', 'embed']);
  const { model, weights } = shipped();
  const { name, ...parts } = expectedRougeScorer(model, options);
  const helper = options.relevance ?? options.embed;
  const relevance = helper && (helper.id ?? 'own');
  return defineScorer('default', { ...parts, settings: { model: name, weights, relevance } });
}
