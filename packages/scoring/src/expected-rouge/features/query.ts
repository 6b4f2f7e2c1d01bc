import type { PreparedTopic } from '@theta/core';
import { wordsOf } from '@theta/text/light';
import { greatest } from '../../numbers.js';
import type { Ngrams } from '../ngrams.js';
import type { Section } from './structure.js';
import { column, type Features, meanOver, relative, smoothed } from './table.js';

/** How a topic's sentences and n-grams stand to its query and its titles. All 0 without them. */
export interface QueryMatch {
  /** The share of the query, by IDF, in each sentence with its title and heading. */
  readonly match: Float32Array;
  readonly sentences: Features;
  /** By word: whether the query holds it, the share of the titles that do, and how many headings do. */
  readonly inQuery: Float32Array;
  readonly inTitles: Float32Array;
  readonly inHeadings: Float32Array;
  /** By bigram: 3 if the query holds it, else 2 if a title does, else 1 if a heading does. */
  readonly phrases: Float32Array;
}

/** Words that say what to write, and not what about. */
const INSTRUCTION =
  /^(?:describe|discuss(?:ed|ing|ion)?|summari[sz]e|explain|include|identify|provide|story|think|talking)$/;

export function matchQuery(
  topic: PreparedTopic,
  { lines, words, bigrams, stop }: Ngrams,
  sections: readonly Section[],
): QueryMatch {
  const sentences = topic.sentences();
  const size = sentences.length;
  const { query = '', documents } = topic;
  const headings = [...new Set(sections.map(({ heading }) => heading))];
  const titles = documents.map(({ title = '' }) => title);
  // In one call, so that a word that only a title shares with the query has one id.
  const [asked, ...labels] = words.encode([query, ...titles, ...headings]);
  const byHeading = new Map(headings.map((heading, i) => [heading, labels[titles.length + i]]));

  const inTitles = new Float32Array(words.size);
  for (const ids of labels.slice(0, titles.length)) {
    for (const id of new Set(ids)) if (id < words.size) inTitles[id] += 1 / titles.length;
  }
  const inHeadings = new Float32Array(words.size);
  for (const ids of byHeading.values()) for (const id of ids) if (id < words.size) inHeadings[id]++;
  const phrases = new Float32Array(bigrams.size);
  [headings, titles, [query]].forEach((texts, rank) => {
    for (const ids of bigrams.encode(texts))
      for (const id of ids) if (id < bigrams.size) phrases[id] = rank + 1;
  });

  const idf = new Map<number, number>();
  const tokens = wordsOf(lines).read(query);
  tokens.forEach(({ word, stop }, i) => {
    const id = asked[i];
    if (stop || (tokens.length > 3 && INSTRUCTION.test(word))) return;
    if (id >= words.size && !labels.some((ids) => ids.includes(id))) return;
    idf.set(id, Math.log((size + 1) / (words.sentenceCounts[id] ?? 1)));
  });
  const inQuery = column(words.size, (id) => idf.has(id));
  const whole = [...idf.values()].reduce((sum, weight) => sum + weight, 0);
  const shareIn = (...texts: (Int32Array | undefined)[]): number => {
    let share = 0;
    for (const [id, weight] of idf) if (texts.some((ids) => ids?.includes(id))) share += weight;
    return share / (whole || 1);
  };
  const [own, match] = [new Float32Array(size), new Float32Array(size)];
  for (let item = 0; item < size && idf.size > 0; item++) {
    const ids = words.sentences[item];
    own[item] = shareIn(ids);
    match[item] = shareIn(
      ids,
      labels[sentences[item].document],
      byHeading.get(sections[item].heading),
    );
  }

  const titleMatch = titles.map((_, document) => shareIn(labels[document]));
  const documentMatch = new Float32Array(documents.length);
  sentences.forEach(({ document }, item) => {
    documentMatch[document] = Math.max(documentMatch[document], match[item]);
  });
  const titleWords = column(words.size, (id) => (stop[id] ? 0 : inTitles[id]));
  return {
    match,
    inQuery,
    inTitles,
    inHeadings,
    phrases,
    sentences: {
      match: relative(match),
      ownMatch: relative(own),
      matchBefore: relative(column(size, (item) => (item > 0 ? own[item - 1] : 0))),
      matchNearby: relative(smoothed(own, 3)),
      matchAround: relative(smoothed(own, 12)),
      matchFar: relative(smoothed(own, 40)),
      titleMatch: column(size, (item) => titleMatch[sentences[item].document]),
      documentMatch: relative(column(size, (item) => documentMatch[sentences[item].document])),
      queryPhrases: meanOver(
        bigrams.sentences,
        column(bigrams.size, (id) => phrases[id] === 3),
        20,
      ),
      feedback: feedback(words, stop, relative(smoothed(match, 1))),
      titleWords: relative(meanOver(words.sentences, titleWords, 12)),
      queryWords: idf.size,
      bestMatch: greatest(match),
      matchShare: own.filter((share) => share > 0).length / size,
    },
  };
}

/** Pseudo-relevance feedback: how far a sentence's words keep to the passages that match best. */
function feedback(words: Ngrams['words'], stop: Uint8Array, match: Float32Array): Float32Array {
  const weights = new Float32Array(words.size);
  words.sentences.forEach((ids, item) => {
    const weight = match[item] ** 3;
    for (let i = 0; i < ids.length && weight > 0; i++) weights[ids[i]] += weight;
  });
  const affinity = column(words.size, (id) =>
    stop[id] ? 0 : weights[id] / (words.counts[id] + 4),
  );
  return relative(meanOver(words.sentences, affinity, 6));
}
