import { logOf } from '../numbers.js';
import { type Column, column, type Features, filled, relative, top, zeros } from './columns.js';
import type { Context } from './overlap.js';
import { tokensOf } from './tokens.js';

/** How many of the best matches lend their words. */
const FEEDBACK = 3;

/**
 * What ties a sentence to the best matches, other than the query's words. Rare words and titles
 * lead to the second step of a question; common ones show what a broad request is about.
 */
export function linkFeatures(context: Context, scores: Column): Features {
  const { topic, hits, passages, passageOf, titleWords } = context;
  const { sentences, labels, stop } = tokensOf(topic);
  const n = sentences.length;

  // By word id: how many passages hold it, and the summed score of the sentences that do.
  const spread = zeros(labels.length);
  const support = zeros(labels.length);
  const lastPassage = filled(labels.length, -1);
  sentences.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) {
      if (lastPassage[ids[i]] !== passageOf[item]) spread[ids[i]]++;
      lastPassage[ids[i]] = passageOf[item];
      support[ids[i]] += 0.05 + scores[item] ** 2;
    }
  });
  const rarity = zeros(labels.length);
  const salience = zeros(labels.length);
  for (let id = 0; id < labels.length; id++) {
    if (spread[id] < 2 || stop[id] || hits[id]) continue;
    rarity[id] = logOf(passages.length + 1) - logOf(spread[id]);
    salience[id] = rarity[id] * Math.log1p(support[id]);
  }
  const sumOver = (item: number, weights: Column): number => {
    const ids = sentences[item];
    let total = 0;
    for (let i = 0; i < ids.length; i++) total += weights[ids[i]];
    return total;
  };

  const sharedWords = zeros(n);
  const titleNamed = zeros(passages.length);
  for (const best of top(scores, FEEDBACK)) {
    const lent = zeros(labels.length);
    for (const id of sentences[best]) lent[id] = (scores[best] * rarity[id]) / spread[id];
    for (let item = 0; item < n; item++) {
      if (passageOf[item] !== passageOf[best]) sharedWords[item] += sumOver(item, lent);
    }
    const { start, end, titles } = passages[passageOf[best]];
    const named = zeros(labels.length);
    for (let item = start; item < end; item++) for (const id of sentences[item]) named[id] = 1;
    titleWords.forEach((title, p) => {
      if (title.length === 0 || passages[p].titles.at(-1) === titles.at(-1)) return;
      const share = title.filter((id) => named[id]).length / title.length;
      titleNamed[p] = Math.max(titleNamed[p], scores[best] * share ** 2);
    });
  }

  const passageShared = column(passages.length, (p) =>
    sharedWords.slice(passages[p].start, passages[p].end).reduce((a, b) => Math.max(a, b)),
  );
  return {
    sharedWords,
    passageShared: relative(column(n, (item) => passageShared[passageOf[item]])),
    titleNamed: column(n, (item) => titleNamed[passageOf[item]]),
    centrality: relative(
      column(n, (item) => sumOver(item, salience) / (sentences[item].length + 8)),
    ),
  };
}
