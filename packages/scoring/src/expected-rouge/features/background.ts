import type { PreparedTopic } from '@theta/core';
import { splitSentences } from '@theta/text/light';
import type { Ngrams } from '../ngrams.js';
import { column, meanOver } from './table.js';

/** What the reader already knows of a topic. All 0 without a background. */
export interface Known {
  /** By word and by bigram: the background's part, from 0 to 1, in its uses there and in the sources. */
  readonly words: Float32Array;
  readonly bigrams: Float32Array;
  /** By sentence: the share of its bigrams that the background holds. */
  readonly repeated: Float32Array;
}

export function knownOf(topic: PreparedTopic, ngrams: Ngrams): Known {
  const texts = topic.background.flatMap(({ text }) =>
    splitSentences(text, { language: topic.language }).map((sentence) => sentence.text),
  );
  const [words, bigrams] = [ngrams.words, ngrams.bigrams].map((terms) => {
    const known = new Float32Array(terms.size);
    if (texts.length === 0) return known;
    for (const ids of terms.encode(texts)) for (const id of ids) if (id < terms.size) known[id]++;
    // A long background should not drown the sources, nor a short one be drowned by them.
    const scale = Math.min(4, terms.sentences.length / texts.length);
    return known.map((count, id) => (scale * count) / (scale * count + terms.counts[id]));
  });
  const held = column(bigrams.length, (id) => bigrams[id] > 0);
  return { words, bigrams, repeated: meanOver(ngrams.bigrams.sentences, held, 1e-6) };
}
