import type { PreparedTopic } from '@theta/core';
import { Vocabulary } from './vocabulary.js';
import { pack } from './words.js';

/** A topic's sentences as numbered terms: n-grams, or the caller's own units. */
export interface Terms {
  /** How many distinct terms the sources hold. */
  readonly size: number;
  /** Each sentence's term ids, in order, with repeats. */
  readonly sentences: readonly Int32Array[];
  /** By term id: its occurrences, and how many sentences and documents hold it. */
  readonly counts: Int32Array;
  readonly sentenceCounts: Int32Array;
  readonly documentCounts: Int32Array;
  label(id: number): string;
  /**
   * Encodes other sentences. Terms not in the sources get ids from `size` up, valid for this call.
   */
  encode(sentences: readonly string[]): Int32Array[];
}

/** Numbers the units that `unitsIn` finds in each of the topic's sentences. */
export function unitsOf(
  topic: PreparedTopic,
  unitsIn: (sentence: string) => readonly string[],
): Terms {
  const vocabulary = new Vocabulary();
  const lists = topic
    .sentences()
    .map(({ text }) => unitsIn(text).map((unit) => vocabulary.add(unit)));
  const size = vocabulary.labels.length;
  return {
    ...tally(topic, lists, size),
    label: (id) => vocabulary.labels[id],
    encode(sentences) {
      const unseen = new Vocabulary();
      const number = (unit: string): number => vocabulary.find(unit) ?? size + unseen.add(unit);
      return pack(sentences.map((sentence) => unitsIn(sentence).map(number)));
    },
  };
}

export function tally(
  topic: PreparedTopic,
  lists: readonly (readonly number[])[],
  size: number,
): Omit<Terms, 'label' | 'encode'> {
  const sentences = pack(lists);
  const counts = new Int32Array(size);
  const sentenceCounts = new Int32Array(size);
  const documentCounts = new Int32Array(size);
  const lastSentence = new Int32Array(size).fill(-1);
  const lastDocument = new Int32Array(size).fill(-1);
  topic.sentences().forEach(({ document }, sentence) => {
    const ids = sentences[sentence];
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      counts[id]++;
      if (lastSentence[id] !== sentence) sentenceCounts[id]++;
      if (lastDocument[id] !== document) documentCounts[id]++;
      lastSentence[id] = sentence;
      lastDocument[id] = document;
    }
  });
  return { size, sentences, counts, sentenceCounts, documentCounts };
}
