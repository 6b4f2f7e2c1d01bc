import type { PreparedTopic } from '@theta/core';
import { wordsOf } from '@theta/text/light';

/** Writes each stem of an n-gram as the word that the sources most often have for it. */
export function speller(topic: PreparedTopic): (ngram: string) => string {
  const { sentences, labels, stems } = wordsOf(topic);
  const counts = new Int32Array(labels.length);
  for (const ids of sentences) for (const id of ids) counts[id]++;
  const rising = [...counts.keys()].sort((a, b) => counts[a] - counts[b] || b - a);
  const words = new Map(rising.map((id) => [stems[id], labels[id]]));
  return (ngram) => ngram.replace(/\S+/g, (stem) => words.get(stem) ?? stem);
}
