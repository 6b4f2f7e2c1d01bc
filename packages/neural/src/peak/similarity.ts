import { type Comparer, wordOverlap } from '@theta/metrics/peak';
import { tokenize } from '@theta/text/light';
import type { Model } from '../model/model.js';
import { concat } from '../model/token-vectors.js';
import { encodeWords, isContentWord, likeness } from '../model/word-vectors.js';
import { cosines } from '../onnx/cosines.js';

/** How much a word counts when it is in the proposition's sentence, but not in the proposition. */
const CONTEXT = 0.7;

/**
 * PEAK's similarity for any of these labels and the propositions of these sentences: the mean of
 * its own, by stems, and the same share of a label's words by contextual vectors. PEAK cannot wait
 * for a model, so every cosine that it may need is computed here first.
 */
export async function contextualSimilarity(
  model: Model,
  labels: readonly string[],
  sentences: readonly string[],
  signal?: AbortSignal,
): Promise<(labels: readonly string[], language: string) => Comparer> {
  const encoded = await encodeWords(model, [...labels, ...sentences], signal);
  const firstColumn = new Map<string, number>();
  let width = 0;
  for (const label of new Set(labels)) {
    firstColumn.set(label, width);
    width += encoded(label).words.length;
  }
  const columns = concat([...firstColumn.keys()].map((label) => encoded(label).vectors));
  const matrices = new Map<string, Float32Array>();
  for (const sentence of new Set(sentences)) {
    matrices.set(sentence, await cosines(encoded(sentence).vectors, columns, model.size));
  }

  return (chosen, language) => {
    const byStems = wordOverlap(chosen, language);
    const weights = weigh(chosen.map((label) => encoded(label).words));
    return (propositions, sentence) => {
      const matrix = matrices.get(sentence) as Float32Array;
      const { words } = encoded(sentence);
      return byStems(propositions, sentence).map((similarities, i) => {
        const own = new Set(tokenize(propositions[i]).flatMap((word) => word.split(/\W/)));
        const shares = words.map((word) => (own.has(word) ? 1 : CONTEXT));
        const held = (column: number): number =>
          shares.reduce(
            (best, share, row) => Math.max(best, share * likeness(matrix[row * width + column])),
            0,
          );
        return similarities.map((byStem, unit) => {
          const first = firstColumn.get(chosen[unit]) as number;
          const byVectors = weights[unit].reduce(
            (sum, weight, k) => sum + (weight && weight * held(first + k)),
            0,
          );
          return (byStem + byVectors) / 2;
        });
      });
    };
  };
}

/** Each word's share of its label. Stop words have none, and a word that k labels hold has 1/k. */
function weigh(labels: readonly (readonly string[])[]): number[][] {
  const holders = new Map<string, number>();
  for (const word of labels.flatMap((words) => [...new Set(words)])) {
    holders.set(word, (holders.get(word) ?? 0) + 1);
  }
  return labels.map((words) => {
    const counts = words.some(isContentWord) ? isContentWord : () => true;
    const weights = words.map((word) => (counts(word) ? 1 / (holders.get(word) ?? 1) : 0));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.map((weight) => weight / total);
  });
}
