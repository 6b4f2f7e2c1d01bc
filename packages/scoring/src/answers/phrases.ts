import { wordsOf } from '@theta/text/light';
import { greatest, sum } from '../numbers.js';
import { column, type Features, idf, relative } from './columns.js';
import type { Context } from './overlap.js';

/** Hits this many words apart count half. */
const HALF_DISTANCE = 6;

/** Whether a sentence has the query's words in the query's order, and close together. */
export function phraseFeatures({ topic, hits, strengths, passages, passageOf }: Context): Features {
  const { sentences, stems, stop, read } = wordsOf(topic);
  const query = read(topic.query ?? '');
  const places = new Map(query.map(({ stem }, place) => [stem, place]));
  const asked = query.map(({ stem }) => places.get(stem) ?? 0);
  const pairs = new Set(asked.slice(1).map((place, i) => asked[i] * query.length + place));
  const placeOf = stems.map((stem) => places.get(stem) ?? -1);

  const bigrams = column(sentences.length, (item) => {
    const ids = sentences[item];
    const found: number[] = [];
    let weight = 0;
    for (let i = 1; i < ids.length; i++) {
      if (placeOf[ids[i - 1]] < 0 || placeOf[ids[i]] < 0) continue;
      const pair = placeOf[ids[i - 1]] * query.length + placeOf[ids[i]];
      if (!pairs.has(pair) || found.includes(pair)) continue;
      found.push(pair);
      weight += (stop[ids[i - 1]] ? 0.5 : 1) * (stop[ids[i]] ? 0.5 : 1);
    }
    return weight / (pairs.size || 1);
  });

  const weights = strengths.map(idf);
  const total = sum(weights) || 1;
  const proximity = column(sentences.length, (item) => {
    const ids = sentences[item];
    const seen: number[] = [];
    let [value, last] = [0, -1];
    for (let i = 0; i < ids.length; i++) {
      const hit = hits[ids[i]];
      if (!hit) continue;
      if (last >= 0 && !seen.includes(hit.term)) {
        value += (weights[hit.term] * hit.strength) / (1 + (i - last - 1) / HALF_DISTANCE);
      }
      if (!seen.includes(hit.term)) seen.push(hit.term);
      last = i;
    }
    return value / total;
  });

  const inPassage = relative(
    column(passages.length, (p) => greatest(bigrams.subarray(passages[p].start, passages[p].end))),
  );
  return {
    bigrams,
    relativeBigrams: relative(bigrams),
    passageBigrams: column(sentences.length, (item) => inPassage[passageOf[item]]),
    proximity: relative(proximity),
  };
}
