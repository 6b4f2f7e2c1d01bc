import { fingerprint, type PreparedTopic } from '@theta/core';
import { lazy } from '../define.js';
import { ANSWER_MODEL } from '../generated/answer-model.js';
import { type BoostedTrees, predictTrees } from '../models/trees.js';
import { answerFeatures } from './features.js';
import { passToFollowUps } from './follow-ups.js';
import { matchesOf } from './matches.js';
import { questionsIn, questionType } from './questions.js';

/** @internal Trees over the features of `answerFeatures`, which they know by name. */
export interface AnswerModel extends BoostedTrees {
  readonly features: readonly string[];
}

/** @internal The model that Theta ships, and a fingerprint of it for signatures. */
export const shippedAnswerModel: () => { model: AnswerModel; weights: string } =
  /* @__PURE__ */ lazy(() => ({
    model: JSON.parse(ANSWER_MODEL),
    weights: fingerprint(ANSWER_MODEL),
  }));

/** @internal For each of the topic's sentences, the chance that it holds the answer to the query. */
export function answerChances(
  topic: PreparedTopic,
  model: AnswerModel = shippedAnswerModel().model,
): Float64Array {
  if (topic.sentences().length === 0) return new Float64Array(0);
  const predict = (asked: PreparedTopic): Float64Array => {
    const features = answerFeatures(asked);
    const columns = model.features.map((name) => features.get(name) ?? []);
    return predictTrees(model, columns);
  };
  const chances = predict(topic);
  // Asked together, the question with more or rarer words would crowd out the others.
  for (const query of questionsIn(topic.query ?? '')) {
    if (!isFound({ ...topic, query })) continue;
    predict({ ...topic, query }).forEach((chance, item) => {
      chances[item] = Math.max(chances[item], chance);
    });
  }
  return passToFollowUps(topic, chances);
}

/** @internal Whether the query gives the model anything to go by: a shared word, or a kind of answer. */
export function canAnswer(topic: PreparedTopic): boolean {
  return isFound(topic) || questionType(topic.query ?? '') !== undefined;
}

function isFound(topic: PreparedTopic): boolean {
  const { terms, strengths, inTitles } = matchesOf(topic);
  return terms.some(
    ({ isFraming }, t) => !isFraming && (strengths[t].some(Boolean) || inTitles[t].some(Boolean)),
  );
}
