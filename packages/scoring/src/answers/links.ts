import { wordsOf } from '@theta/text/light';
import { column, type Features, relative, top } from './columns.js';
import type { Context } from './overlap.js';

/** How many of the best matches lend their words. */
const FEEDBACK = 3;

/**
 * What ties a sentence to the best matches, other than the query's words. Rare words and titles
 * lead to the second step of a question; common ones show what a broad request is about.
 */
export function linkFeatures(context: Context, scores: Float64Array): Features {
  const { topic, hits, passages, passageOf, titleStems } = context;
  const { sentences, stems, stop } = wordsOf(topic);
  const n = sentences.length;

  // By word id: how many passages hold it, and the summed score of the sentences that do.
  const spread = new Float64Array(stems.length);
  const support = new Float64Array(stems.length);
  const lastPassage = new Int32Array(stems.length).fill(-1);
  sentences.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) {
      if (lastPassage[ids[i]] !== passageOf[item]) spread[ids[i]]++;
      lastPassage[ids[i]] = passageOf[item];
      support[ids[i]] += 0.05 + scores[item] ** 2;
    }
  });
  const rarity = column(stems.length, (id) =>
    stop[id] || hits[id] ? 0 : Math.log((passages.length + 1) / spread[id]),
  );
  const sumOver = (item: number, weights: Float64Array): number => {
    const ids = sentences[item];
    let total = 0;
    for (let i = 0; i < ids.length; i++) total += weights[ids[i]];
    return total;
  };

  const sharedWords = new Float64Array(n);
  const titleNamed = new Float64Array(passages.length);
  for (const best of top(scores, FEEDBACK)) {
    const lent = new Float64Array(stems.length);
    for (const id of sentences[best]) lent[id] = (scores[best] * rarity[id]) / spread[id];
    for (let item = 0; item < n; item++) {
      if (passageOf[item] !== passageOf[best]) sharedWords[item] += sumOver(item, lent);
    }
    const { start, end, titles } = passages[passageOf[best]];
    const named = new Set<string>();
    for (let item = start; item < end; item++)
      for (const id of sentences[item]) named.add(stems[id]);
    titleStems.forEach((title, p) => {
      if (title.length === 0 || passages[p].titles.at(-1) === titles.at(-1)) return;
      const share = title.filter((stem) => named.has(stem)).length / title.length;
      titleNamed[p] = Math.max(titleNamed[p], scores[best] * share ** 2);
    });
  }

  const salience = column(stems.length, (id) =>
    spread[id] > 1 ? rarity[id] * Math.log1p(support[id]) : 0,
  );
  const passageShared = column(passages.length, (p) =>
    sharedWords.subarray(passages[p].start, passages[p].end).reduce((a, b) => Math.max(a, b)),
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
