import type { PreparedTopic } from '@theta/core';
import { type Column, column, idf, ranks, relative } from './columns.js';
import { linkFeatures } from './links.js';
import { matchesOf } from './matches.js';
import { overlapFeatures } from './overlap.js';
import { passagesOf } from './passages.js';
import { phraseFeatures } from './phrases.js';
import { shapeFeatures } from './shape.js';

const FRAMING_WEIGHT = 0.35;

/** @internal What the `answer` model reads of each of a topic's sentences. */
export function answerFeatures(topic: PreparedTopic): Map<string, Column> {
  const passages = passagesOf(topic);
  const passageOf = new Int32Array(topic.sentences().length);
  for (const [passage, { start, end }] of passages.entries()) passageOf.fill(passage, start, end);
  const matches = matchesOf(topic);
  const priors = matches.terms.map(({ isFraming }) => (isFraming ? FRAMING_WEIGHT : 1));
  const weights = matches.strengths.map((own, term) => priors[term] * idf(own));
  const context = { topic, passages, passageOf, priors, weights, ...matches };
  const overlap = overlapFeatures(context);
  const phrases = phraseFeatures(context);
  // Trees need many splits to add features up, so they are also given the main ones as one sum.
  const { titledScore, withPrevious, passageScore, letterCover } = overlap;
  const blend = column(
    passageOf.length,
    (i) => titledScore[i] + withPrevious[i] + passageScore[i] + letterCover[i] + phrases.bigrams[i],
  );
  const groups = [overlap, phrases, linkFeatures(context, titledScore), shapeFeatures(context)];
  const features = new Map([
    ['blend', relative(blend)],
    ['blendRank', ranks(blend)],
  ]);
  for (const group of groups) for (const name in group) features.set(name, group[name]);
  return features;
}
