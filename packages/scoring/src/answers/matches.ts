import type { PreparedTopic } from '@theta/core';
import { getLanguage, oncePerTopic } from '@theta/text/light';
import { zeros } from './columns.js';
import { passagesOf } from './passages.js';
import { type Term, termsOf } from './query.js';
import { type Hit, termMatcher } from './spelling.js';
import { tokensOf } from './tokens.js';

/** Where the query's terms stand in a topic. A hit's strength is 1 by stem, and less by spelling. */
export interface Matches {
  readonly terms: readonly Term[];
  /** By word id of `tokensOf`: the term that the word matches best, if any. */
  readonly hits: readonly (Hit | undefined)[];
  /** By term, then by sentence, with its speaker: the strongest hit, and the sum of the hits. */
  readonly strengths: readonly number[][];
  readonly counts: readonly number[][];
  /** By term, then by passage: the strongest hit in its titles. */
  readonly inTitles: readonly number[][];
  /** By passage: the content words of its innermost title, and the most of a title that the query holds. */
  readonly titleWords: readonly (readonly number[])[];
  readonly titleShares: readonly number[];
}

export function matchesOf(topic: PreparedTopic): Matches {
  return oncePerTopic(topic, `matches of ${topic.query}`, () => findMatches(topic));
}

function findMatches(topic: PreparedTopic): Matches {
  const passages = passagesOf(topic);
  const { sentences, labels, stop, read } = tokensOf(topic);
  const terms = termsOf(topic);
  const words = terms.map(({ word }) => word);
  const match = termMatcher(words, getLanguage(topic.language).stem);
  const hits: (Hit | undefined)[] = [];
  const matchNewWords = (): void => {
    for (let id = hits.length; id < labels.length; id++) {
      hits.push(stop[id] && !words.includes(labels[id]) ? undefined : match(labels[id]));
    }
  };
  const names = new Map<string, number[]>();
  /** The content words of a title or of a speaker's name. */
  const wordsIn = (name: string): number[] => {
    const ids = names.get(name) ?? read(name);
    names.set(name, ids);
    matchNewWords();
    return ids.filter((id) => hits[id] || !stop[id]);
  };
  const table = (rows: number): number[][] => terms.map(() => zeros(rows));
  matchNewWords();

  const [strengths, counts] = [table(sentences.length), table(sentences.length)];
  const count = (ids: readonly number[], item: number): void => {
    for (let i = 0; i < ids.length; i++) {
      const hit = hits[ids[i]];
      if (hit === undefined) continue;
      strengths[hit.term][item] = Math.max(strengths[hit.term][item], hit.strength);
      counts[hit.term][item] += hit.strength;
    }
  };
  topic.sentences().forEach(({ speaker }, item) => {
    count(sentences[item], item);
    if (speaker) count(wordsIn(speaker), item);
  });

  const inTitles = table(passages.length);
  const titleShares = zeros(passages.length);
  const titleWords = passages.map(({ titles }, p) => {
    let name: number[] = [];
    for (const title of titles) {
      name = wordsIn(title);
      for (const id of name) {
        const hit = hits[id];
        if (hit) inTitles[hit.term][p] = Math.max(inTitles[hit.term][p], hit.strength);
      }
      // "Mercury (planet)" is named by "Mercury".
      if (title.includes(' (')) name = wordsIn(title.split(' (')[0]);
      const matched = name.reduce((sum, id) => sum + (hits[id]?.strength ?? 0), 0);
      titleShares[p] = Math.max(titleShares[p], matched / (name.length || 1));
    }
    return name;
  });
  return { terms, hits, strengths, counts, inTitles, titleWords, titleShares };
}
