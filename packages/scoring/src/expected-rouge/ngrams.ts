import { type PreparedTopic, summaryLine } from '@theta/core';
import { ngramSteps, onceInSteps, type Steps, type Terms, wordsOf } from '@theta/text/light';

/** A topic's words and bigrams as ROUGE counts them in a summary: speakers' names included. */
export interface Ngrams {
  /** The topic, with each sentence as a line of a summary. */
  readonly lines: PreparedTopic;
  /** Whether most sentences have a speaker. */
  readonly isSpoken: boolean;
  readonly words: Terms;
  readonly bigrams: Terms;
  /** By word: its first form in the sources, and whether that is a stop word. */
  readonly forms: readonly string[];
  readonly stop: Uint8Array;
  /** By bigram: its two words. */
  readonly first: Int32Array;
  readonly second: Int32Array;
}

export function summaryNgrams(topic: PreparedTopic): Steps<Ngrams> {
  return onceInSteps(topic, 'summary n-grams', function* () {
    const lines = withSpeakers(topic);
    const words = yield* ngramSteps(lines, 1, { keepStopwords: true });
    const bigrams = yield* ngramSteps(lines, 2, { keepStopwords: true });
    const tokens = wordsOf(lines);
    const forms: string[] = [];
    const stop = new Uint8Array(words.size);
    const first = new Int32Array(bigrams.size);
    const second = new Int32Array(bigrams.size);
    words.sentences.forEach((ids, item) => {
      const pairs = bigrams.sentences[item];
      for (let i = 0; i < ids.length; i++) {
        // Ids rise in the order of first occurrence.
        if (ids[i] === forms.length) {
          forms.push(tokens.labels[tokens.sentences[item][i]]);
          stop[ids[i]] = +tokens.stop[tokens.sentences[item][i]];
        }
        if (i === 0) continue;
        first[pairs[i - 1]] = ids[i - 1];
        second[pairs[i - 1]] = ids[i];
      }
    });
    const isSpoken =
      topic.sentences().filter(({ speaker }) => speaker).length > words.sentences.length / 2;
    return { lines, isSpoken, words, bigrams, forms, stop, first, second };
  });
}

function withSpeakers(topic: PreparedTopic): PreparedTopic {
  if (!topic.sentences().some(({ speaker }) => speaker)) return topic;
  const lines = topic.sentences().map((sentence) => ({ ...sentence, text: summaryLine(sentence) }));
  return { ...topic, sentences: () => lines };
}
