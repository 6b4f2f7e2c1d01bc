import type { PreparedTopic } from '@theta/core';
import { oncePerTopic, wordsOf } from '@theta/text/light';
import { passagesOf } from './passages.js';
import { spellingMatcher } from './spelling.js';

/** A word's match with a term of the query: 1 by stem, less by spelling. */
export interface Hit {
  readonly term: number;
  readonly strength: number;
}

/** Where the query's terms, its distinct content words, stand in a topic. */
export interface Matches {
  readonly terms: readonly string[];
  /** By word id of `wordsOf`: the term that the word matches best, if any. */
  readonly hits: readonly (Hit | undefined)[];
  /** By term, then by sentence: the strongest hit, and the sum of the hits. */
  readonly strengths: readonly Float64Array[];
  readonly counts: readonly Float64Array[];
  /** By term, then by passage: the strongest hit in its titles. */
  readonly inTitles: readonly Float64Array[];
  /** By passage: the stems of its innermost title, and the share of them that the query holds. */
  readonly titleStems: readonly (readonly string[])[];
  readonly titleShares: Float64Array;
}

/** Time and memory grow with terms × sentences, so a longer query keeps its rarest terms. */
const MOST_TERMS = 64;

export function matchesOf(topic: PreparedTopic): Matches {
  return oncePerTopic(topic, `matches of ${topic.query}`, () => findMatches(topic));
}

function findMatches(topic: PreparedTopic): Matches {
  const passages = passagesOf(topic);
  const { sentences, labels, stems, stop, read } = wordsOf(topic);
  const query = termsOf(topic);
  const terms = query.map(({ word }) => word);
  const termOfStem = new Map(query.map(({ stem }, term) => [stem, term]));
  const resemble = spellingMatcher(terms);
  const hitOf = (word: string, stem: string, isStop: boolean): Hit | undefined => {
    const exact = termOfStem.get(stem);
    if (exact !== undefined) return { term: exact, strength: 1 };
    let best: Hit | undefined;
    if (isStop) return best;
    resemble(word, (term, strength) => {
      if (strength > (best?.strength ?? 0)) best = { term, strength };
    });
    return best;
  };

  const hits = labels.map((word, id) => hitOf(word, stems[id], stop[id]));
  const strengths = terms.map(() => new Float64Array(sentences.length));
  const counts = terms.map(() => new Float64Array(sentences.length));
  sentences.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) {
      const hit = hits[ids[i]];
      if (!hit) continue;
      strengths[hit.term][item] = Math.max(strengths[hit.term][item], hit.strength);
      counts[hit.term][item] += hit.strength;
    }
  });

  const inTitles = terms.map(() => new Float64Array(passages.length));
  const titleShares = new Float64Array(passages.length);
  const titleStems = passages.map(({ titles }, passage) => {
    let named: string[] = [];
    for (const title of titles) {
      // "Mercury (planet)" is named by "Mercury".
      const [name, ...asides] = title.split(' (');
      const hitsIn = (text: string): [stem: string, strength: number][] =>
        read(text).flatMap(({ word, stem, stop }) => {
          const { term, strength = 0 } = hitOf(word, stem, stop) ?? {};
          if (term !== undefined) {
            inTitles[term][passage] = Math.max(inTitles[term][passage], strength);
          }
          return stop ? [] : [[stem, strength]];
        });
      asides.forEach(hitsIn);
      const own = hitsIn(name);
      const share = own.reduce((sum, [, strength]) => sum + strength, 0) / (own.length || 1);
      titleShares[passage] = Math.max(titleShares[passage], share);
      named = own.map(([stem]) => stem);
    }
    return named;
  });
  return { terms, hits, strengths, counts, inTitles, titleStems, titleShares };
}

function termsOf(topic: PreparedTopic): { word: string; stem: string }[] {
  const { sentences, stems, read } = wordsOf(topic);
  const words = read(topic.query ?? '');
  const content = words.filter(({ stop }) => !stop);
  // "The Who" and "to be or not to be" have only stop words.
  const distinct = new Map((content.length > 0 ? content : words).map((one) => [one.stem, one]));
  if (distinct.size <= MOST_TERMS) return [...distinct.values()];
  const counts = new Map<string, number>();
  for (const ids of sentences) {
    for (const id of ids) counts.set(stems[id], (counts.get(stems[id]) ?? 0) + 1);
  }
  const countOf = ({ stem }: { stem: string }): number => counts.get(stem) ?? Number.MAX_VALUE;
  return [...distinct.values()].sort((a, b) => countOf(a) - countOf(b)).slice(0, MOST_TERMS);
}
