import { greatest, sum } from '../numbers.js';
import { column, type Features, relative } from './columns.js';
import type { Context } from './overlap.js';
import { tokensOf } from './tokens.js';

/** Hits this many words apart count half. */
const HALF_DISTANCE = 6;
/** Only so many of the query's words are looked for as phrases. */
const LONGEST_QUERY = 100;

/** Whether a sentence has the query's words in the query's order, and close together. */
export function phraseFeatures({ topic, hits, weights, passages, passageOf }: Context): Features {
  const { sentences, labels, stop, read } = tokensOf(topic);
  // All the forms of a term get one number, above those of the other words.
  const keyOf = (id: number): number => (hits[id] ? labels.length + hits[id].term : id);
  const query = read(topic.query ?? '')
    .slice(0, LONGEST_QUERY)
    .map(keyOf);

  const bigrams = column(sentences.length, (item) => {
    const ids = sentences[item];
    const found: number[] = [];
    let weight = 0;
    for (let i = 1; i < ids.length; i++) {
      if (!(hits[ids[i]] || stop[ids[i]]) || !(hits[ids[i - 1]] || stop[ids[i - 1]])) continue;
      const [first, second] = [keyOf(ids[i - 1]), keyOf(ids[i])];
      for (let at = 1; at < query.length; at++) {
        if (query[at] !== second || query[at - 1] !== first || found.includes(at)) continue;
        found.push(at);
        weight += (stop[ids[i - 1]] ? 0.5 : 1) * (stop[ids[i]] ? 0.5 : 1);
      }
    }
    return weight / Math.max(1, query.length - 1);
  });

  const total = sum(weights) || 1;
  const proximity = column(sentences.length, (item) => {
    const ids = sentences[item];
    const seen: number[] = [];
    let value = 0;
    let last = -1;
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
    column(passages.length, (p) => greatest(bigrams.slice(passages[p].start, passages[p].end))),
  );
  return {
    bigrams,
    relativeBigrams: relative(bigrams),
    passageBigrams: column(sentences.length, (item) => inPassage[passageOf[item]]),
    proximity: relative(proximity),
  };
}
