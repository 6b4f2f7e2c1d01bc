import type { PreparedTopic } from '@theta/core';
import { analyzeTopic, type TopicAnalysis } from '@theta/scoring';
import { countWords, runSync, splitSummary, type Terms, wordsOf } from '@theta/text/light';
import { sum } from '../numbers.js';

/** @internal A topic's features, with what the three stages should predict from them. */
export interface LabelledTopic {
  readonly analysis: TopicAnalysis;
  /** By sentence: how densely it holds the references' n-grams, with 1 for the densest. */
  readonly sentences: Float32Array;
  /** The share of references that hold each word, and each bigram. */
  readonly words: Float32Array;
  readonly bigrams: Float32Array;
  /** The references' mean length. It stands for the budget, which is how long they should be. */
  readonly budget: number;
}

/** What a content word adds to a sentence's density, beside a bigram. */
const WORD_WEIGHT = 0.25;
/** Words added to each sentence's length, so that a lucky short one is not the densest. */
const DAMPING = 8;

/** @internal Reads a topic and its references. */
export function labelTopic(topic: PreparedTopic): LabelledTopic {
  const analysis = runSync(analyzeTopic(topic));
  const { ngrams, lengths } = analysis;
  const [words, bigrams] = [ngrams.words, ngrams.bigrams].map((terms) =>
    referenceShares(topic, terms),
  );
  const densities = Float32Array.from(lengths, (length, item) => {
    let held = 0;
    for (const id of new Set(ngrams.bigrams.sentences[item])) held += bigrams[id];
    for (const id of new Set(ngrams.words.sentences[item])) {
      if (!ngrams.stop[id]) held += WORD_WEIGHT * words[id];
    }
    return held / (length + DAMPING);
  });
  const densest = densities.reduce((most, density) => Math.max(most, density), 0) || 1;
  const budget =
    sum(topic.references.map(({ text }) => countWords(text))) / topic.references.length;
  return { analysis, sentences: densities.map((own) => own / densest), words, bigrams, budget };
}

/** The share of a topic's references that hold each term of its sources. */
export function referenceShares(
  { references, language }: PreparedTopic,
  terms: Terms,
): Float32Array {
  const shares = new Float32Array(terms.size);
  for (const { text } of references) {
    const held = new Set(terms.encode(splitSummary(text, language)).flatMap((ids) => [...ids]));
    for (const id of held) if (id < terms.size) shares[id] += 1 / references.length;
  }
  return shares;
}

/**
 * @internal A topic as if it were in another language: with its stems and stop words, but without
 * the lexicon and the features that need English.
 */
export function withoutLanguage(topic: PreparedTopic): PreparedTopic {
  // Copies of a topic share its words once they are read.
  wordsOf(topic);
  return { ...topic, language: 'und' };
}
