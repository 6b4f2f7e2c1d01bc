import type { PreparedTopic, SentenceSupport } from '@theta/core';
import { oncePerTopic } from '@theta/text/light';
import { readWords, type Word } from './words.js';

/** The sources' sentences as words, and for each key the sentences that hold it. */
export interface Sources {
  readonly sentences: readonly (readonly Word[])[];
  readonly holders: ReadonlyMap<string, readonly number[]>;
}

export function sourcesOf(topic: PreparedTopic): Sources {
  return oncePerTopic(topic, 'faithfulness', () => {
    const sentences = topic.sentences().map(({ text }) => readWords(text, topic.language));
    const holders = new Map<string, number[]>();
    sentences.forEach((words, item) => {
      for (const { key } of words) {
        const items = holders.get(key);
        if (!items) holders.set(key, [item]);
        else if (items.at(-1) !== item) items.push(item);
      }
    });
    return { sentences, holders };
  });
}

/** Picks sentences one by one. Rare words count more, and words already covered count less. */
export function nearest(sources: Sources, words: readonly Word[], count: number): number[] {
  const size = sources.sentences.length;
  const terms = [...new Set(words.map(({ key }) => key))].map((key) => {
    const items = sources.holders.get(key) ?? [];
    return { items, weight: Math.log(1 + size / items.length) };
  });
  const picked: number[] = [];
  while (picked.length < count) {
    const scores = new Float64Array(size);
    for (const { items, weight } of terms) for (const item of items) scores[item] += weight;
    for (const item of picked) scores[item] = 0;
    const best = scores.reduce((most, score, item) => (score > scores[most] ? item : most), 0);
    if (!(scores[best] > 0)) break;
    picked.push(best);
    for (const term of terms) if (term.items.includes(best)) term.weight /= 4;
  }
  return picked;
}

/**
 * Up to `count` source sentences that bear on a sentence, best first.
 * @internal
 */
export function findEvidence(
  topic: PreparedTopic,
  sentence: string,
  count: number,
): SentenceSupport['evidence'] {
  return nearest(sourcesOf(topic), readWords(sentence, topic.language), count).map((item) => {
    const { document, start, end } = topic.sentences()[item];
    return { document, start, end, text: topic.documents[document].text.slice(start, end) };
  });
}
