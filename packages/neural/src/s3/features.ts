import type { PreparedTopic, ScoreRequest } from '@theta/core';
import { discountOf } from '@theta/s3';
import { splitSummary } from '@theta/text/light';
import type { Model } from '../model/model.js';
import { bestMatches, concat } from '../model/token-vectors.js';
import { encodeWords, isContentWord, likeness, type WordVectors } from '../model/word-vectors.js';

/** The features that `s3-neural` adds to S3's, in the order of `contextualFeatures`' values. */
export const CONTEXTUAL_FEATURES = [
  'contextual-recall',
  'contextual-phrases',
  'sentence-recall',
] as const;

/** A topic's references, with all their words in one list. */
interface References {
  readonly vectors: Float32Array;
  /** 0 for a stop word. The repeats of a word in one reference share a weight of 1. */
  readonly weights: readonly number[];
  /** For each content word, its place and those of the content words on either side. */
  readonly phrases: readonly (readonly number[])[];
  readonly embeddings: Float32Array;
  /** The content words in each sentence. */
  readonly lengths: readonly number[];
}

/** For each request, its features from 0 to 1. They are discounted as S3's are. */
export async function contextualFeatures(
  model: Model,
  requests: readonly ScoreRequest[],
  signal?: AbortSignal,
): Promise<number[][]> {
  const topics = [...new Set(requests.map(({ topic }) => topic))];
  const texts = [...requests, ...topics.flatMap(({ references }) => references)];
  const encoded = await encodeWords(model, texts.flatMap(sentencesIn), signal);
  const read = (text: { text: string }): WordVectors[] => sentencesIn(text).map(encoded);
  const references = new Map<PreparedTopic, References>(
    topics.map((topic) => [topic, referencesOf(topic.references.map(read))]),
  );
  const features: number[][] = [];
  for (const request of requests) {
    const { topic, text } = request;
    const values = await compare(read(request), references.get(topic) as References, model.size);
    const discount = discountOf(topic, text);
    features.push(values.map((value) => discount * value || 0));
  }
  return features;
}

function sentencesIn({ text }: { text: string }): string[] {
  return text.split(/[\n\r]+/).flatMap((line) => splitSummary(line, 'en'));
}

function referencesOf(texts: readonly (readonly WordVectors[])[]): References {
  const weights: number[] = [];
  const phrases: number[][] = [];
  const lengths: number[] = [];
  for (const sentences of texts) {
    const counts = new Map<string, number>();
    for (const word of sentences.flatMap(({ words }) => words)) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    for (const { words } of sentences) {
      const content: number[] = [];
      for (const word of words) {
        if (isContentWord(word)) content.push(weights.length);
        weights.push(isContentWord(word) ? 1 / (counts.get(word) ?? 1) : 0);
      }
      for (const i of content.keys()) phrases.push(content.slice(Math.max(0, i - 1), i + 2));
      lengths.push(content.length);
    }
  }
  const all = texts.flat();
  const vectors = concat(all.map((sentence) => sentence.vectors));
  return { vectors, weights, phrases, embeddings: concat(all.map((it) => it.embedding)), lengths };
}

async function compare(
  sentences: readonly WordVectors[],
  { vectors, weights, phrases, embeddings, lengths }: References,
  size: number,
): Promise<number[]> {
  const recalled = new Float32Array(weights.length);
  const phrasesHeld = new Float32Array(phrases.length);
  for (const sentence of sentences) {
    const [, matches] = await bestMatches(sentence.vectors, vectors, size);
    const held = matches.map(likeness);
    for (let word = 0; word < held.length; word++) {
      recalled[word] = Math.max(recalled[word], held[word]);
    }
    // A phrase counts as far as one sentence holds it.
    phrases.forEach((phrase, i) => {
      let [sum, total] = [0, 0];
      for (const word of phrase) {
        sum += weights[word] * held[word];
        total += weights[word];
      }
      phrasesHeld[i] = Math.max(phrasesHeld[i], sum / total);
    });
  }
  const [nearest] = await bestMatches(
    embeddings,
    concat(sentences.map((it) => it.embedding)),
    size,
  );
  return [
    mean(recalled),
    mean(
      phrasesHeld,
      weights.filter((weight) => weight > 0),
    ),
    mean(nearest.map(likeness), lengths),
  ];
}

function mean(values: ArrayLike<number>, weights?: readonly number[]): number {
  let [sum, total] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    sum += (weights?.[i] ?? 1) * values[i];
    total += weights?.[i] ?? 1;
  }
  return sum / total;
}
