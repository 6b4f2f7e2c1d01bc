import type { PreparedTopic } from '@theta/core';
import { ngramsOf, type Terms, wordsOf } from '@theta/text/light';
import { marksOf } from '../../expected-rouge/features/marks.js';
import { classOf } from '../../expected-rouge/features/word-classes.js';
import { logOf } from '../../numbers.js';

/** What a sentence lends to the n-grams in it. */
export interface Context {
  readonly document: number;
  readonly index: number;
  /** Its place in its document, from 0 to 1. */
  readonly depth: number;
  /** How widely its content words, and its bigrams, are used; 1 is the topic's average. */
  readonly centrality: number;
  readonly phrasing: number;
  /** The share of its content words that its document's first sentence holds. */
  readonly echo: number;
  readonly quoted: number;
  readonly reported: number;
  readonly personal: number;
  /** Each word's marks. */
  readonly marks: readonly number[];
  /** The log count of the bigram that starts at each word. */
  readonly support: readonly number[];
}

export function contextsOf(topic: PreparedTopic): Context[] {
  const sentences = topic.sentences();
  const words = wordsOf(topic);
  const classes = words.labels.map(classOf);
  const content = ngramsOf(topic, 1);
  const centrality = spread(content);
  const bigrams = ngramsOf(topic, 2, { keepStopwords: true });
  const phrasing = spread(bigrams);
  const lengths = new Int32Array(topic.documents.length);
  for (const { document } of sentences) lengths[document]++;
  const inOpening = new Int32Array(content.size).fill(-1);
  return sentences.map(({ text, document, index }, item) => {
    const ids = content.sentences[item];
    let echoes = 0;
    for (let i = 0; i < ids.length; i++) {
      if (index === 0) inOpening[ids[i]] = document;
      if (inOpening[ids[i]] === document) echoes++;
    }
    return {
      document,
      index,
      marks: marksOf(text),
      support: logCounts(bigrams.sentences[item], bigrams.counts),
      depth: index / lengths[document],
      centrality: centrality[item],
      phrasing: phrasing[item],
      echo: echoes / (ids.length || 1),
      quoted: Number(/["“”`]|''/.test(text)),
      reported: Number(words.sentences[item].some((id) => classes[id] === 'reporting')),
      personal: Number(words.sentences[item].some((id) => classes[id] === 'speaker')),
    };
  });
}

function logCounts(ids: Int32Array, counts: Int32Array): number[] {
  const logs: number[] = [];
  for (let i = 0; i < ids.length; i++) logs.push(logOf(counts[ids[i]]));
  return logs;
}

/** Each sentence's mean log count of the sentences that share its terms, over the topic's mean. */
function spread({ sentences, sentenceCounts }: Terms): number[] {
  const means = sentences.map((ids) => {
    let sum = 0;
    for (let i = 0; i < ids.length; i++) sum += logOf(sentenceCounts[ids[i]]);
    return sum / (ids.length + 2);
  });
  const mean = means.reduce((sum, value) => sum + value, 0) / means.length;
  return means.map((value) => (value + 0.05) / (mean + 0.05));
}
