import type { PreparedTopic } from '@theta/core';
import { greatest } from '../numbers.js';
import {
  bm25,
  type Column,
  column,
  coverage,
  type Features,
  filled,
  idf,
  ranks,
  relative,
  top,
  zeros,
} from './columns.js';
import type { Matches } from './matches.js';
import type { Passage } from './passages.js';
import { tokensOf } from './tokens.js';

/** What all the features are made from. */
export interface Context extends Matches {
  readonly topic: PreparedTopic;
  readonly passages: readonly Passage[];
  /** Each sentence's place in `passages`. */
  readonly passageOf: Int32Array;
  /** What each term counts for: its IDF over the sentences, times `priors`. */
  readonly weights: readonly number[];
  readonly priors: readonly number[];
}

const add = (a: number, b: number): number => a + b;

/** How much of the query stands in each sentence, around it, and in its passage and titles. */
export function overlapFeatures(context: Context): Features {
  const { topic, passages, passageOf, terms, strengths, counts, inTitles, titleShares } = context;
  const sentences = topic.sentences();
  const n = sentences.length;
  const lengths = column(n, (item) => tokensOf(topic).sentences[item].length);
  const { weights, priors } = context;
  const byPassage = (values: Column, merge: (a: number, b: number) => number): Column => {
    const merged = zeros(passages.length);
    for (let i = 0; i < n; i++) merged[passageOf[i]] = merge(merged[passageOf[i]], values[i]);
    return merged;
  };
  const spread = (values: Column): Column => column(n, (i) => values[passageOf[i]]);
  const follows = (item: number): boolean =>
    item > 0 && item < n && sentences[item - 1].document === sentences[item].document;

  const titled = strengths.map((own, t) =>
    column(n, (i) => Math.max(own[i], inTitles[t][passageOf[i]])),
  );
  const inText = strengths.map((own) => byPassage(own, Math.max));
  const inPassage = titled.map((own) => byPassage(own, Math.max));
  const passageCounts = counts.map((own) => byPassage(own, add));
  const passageWeights = inPassage.map((own, t) => priors[t] * idf(own));

  const cover = coverage(n, weights, (t, i) => strengths[t][i]);
  const titledCover = coverage(n, weights, (t, i) => titled[t][i]);
  const score = bm25(lengths, weights, (t, i) => counts[t][i]);
  const titledScore = bm25(lengths, weights, (t, i) => counts[t][i] + inTitles[t][passageOf[i]]);
  const passageScore = bm25(
    byPassage(lengths, add),
    passageWeights,
    (t, p) => passageCounts[t][p] + 2 * inTitles[t][p],
  );
  const passageCover = coverage(passages.length, weights, (t, p) => inPassage[t][p]);
  const titleCover = coverage(passages.length, weights, (t, p) => inTitles[t][p]);
  const withPrevious = coverage(n, weights, (t, i) =>
    Math.max(
      titled[t][i],
      follows(i) ? 0.6 * strengths[t][i - 1] : 0,
      0.3 * inText[t][passageOf[i]],
    ),
  );
  const relativeCover = relative(cover);
  const bestInPassage = byPassage(cover, Math.max);

  // A question in two steps, or two questions, need what the best match lacks.
  const [best = 0, second] = top(titledScore, 2);
  const [bestPassage = 0, secondPassage] = top(passageScore, 2);
  const lacking = coverage(n, weights, (t, i) => titled[t][i] * (1 - titled[t][best]));
  const passageLacking = coverage(
    passages.length,
    weights,
    (t, p) => inPassage[t][p] * (1 - inPassage[t][bestPassage]),
  );
  const constant = (value: number): Column => filled(n, value || 0);

  return {
    relativeCover,
    titledCover: relative(titledCover),
    // Long words are rare ones, which a few sentences cannot show.
    letterCover: coverage(
      n,
      terms.map(({ word }, t) => priors[t] * Math.min(word.length, 8)),
      (t, i) => titled[t][i],
    ),
    exactCover: relative(coverage(n, weights, (t, i) => Math.floor(strengths[t][i]))),
    score: relative(score),
    rank: ranks(score),
    titledScore: relative(titledScore),
    titledRank: ranks(titledScore),
    withPrevious: relative(withPrevious),
    previous: column(n, (i) => (follows(i) ? relativeCover[i - 1] : -1)),
    next: column(n, (i) => (follows(i + 1) ? relativeCover[i + 1] : -1)),
    neighbourhood: relative(smooth(score, follows)),
    behindInPassage: column(n, (i) => bestInPassage[passageOf[i]] - cover[i]),
    beyondTitle: coverage(n, weights, (t, i) => strengths[t][i] * (1 - inTitles[t][passageOf[i]])),
    onlyHere: coverage(n, weights, (t, i) =>
      counts[t][i] > 0 ? (strengths[t][i] * counts[t][i]) / passageCounts[t][passageOf[i]] : 0,
    ),
    lacking,
    relativeLacking: relative(lacking),
    passageScore: spread(relative(passageScore)),
    passageRank: spread(ranks(passageScore)),
    passageCover: spread(relative(passageCover)),
    passageLacking: spread(passageLacking),
    titleCover: spread(relative(titleCover)),
    titleShare: column(n, (i) =>
      passages[passageOf[i]].titles.length > 0 ? titleShares[passageOf[i]] : -1,
    ),
    bestCover: constant(greatest(titledCover)),
    runnerUp: constant(titledScore[second] / titledScore[best]),
    passageRunnerUp: constant(passageScore[secondPassage] / passageScore[bestPassage]),
    terms: constant(terms.length),
  };
}

/** Sums over the sentences around each, within its document, with weights that decay. */
function smooth(values: Column, follows: (item: number) => boolean): Column {
  const DECAY = 0.9;
  const sums = zeros(values.length);
  for (let i = 0, carried = 0; i < values.length; i++) {
    carried = values[i] + (follows(i) ? DECAY * carried : 0);
    sums[i] = carried;
  }
  for (let i = values.length - 2, carried = 0; i >= 0; i--) {
    carried = follows(i + 1) ? DECAY * (carried + values[i + 1]) : 0;
    sums[i] += carried;
  }
  return sums;
}
