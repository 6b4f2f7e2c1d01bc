import { InputError, type PreparedTopic } from '@theta/core';
import { countWords } from '@theta/text/light';
import type { Point } from '../families/similarity.js';
import { sum } from '../numbers.js';
import { sentencesIn } from './units.js';

type Embeddings = readonly ArrayLike<number>[];

/** An embedding model: one vector for each sentence, all of one size. */
export type Embed = ((sentences: readonly string[]) => Embeddings | Promise<Embeddings>) & {
  /** Names it in signatures. */
  readonly id?: string;
};

/** What is known of a topic's sentences, by text. */
type Known = Map<string, ArrayLike<number>>;

/** Sentences as points, through a model that is asked once for each sentence of a topic. */
export function embeddedSentences(embed: Embed): {
  prefetch(topic: PreparedTopic): Promise<void>;
  pointsOf(topic: PreparedTopic, sentences: readonly string[]): Point[];
} {
  const topics = new WeakMap<object, Known>();
  let asynchronous = false;
  const knownOf = ({ sentences }: PreparedTopic): Known => {
    const known = topics.get(sentences) ?? new Map();
    topics.set(sentences, known);
    return known;
  };
  const learn = (known: Known, sentences: readonly string[]): Promise<void> | undefined => {
    const missing = [...new Set(sentences)].filter((sentence) => !known.has(sentence));
    if (missing.length === 0) return undefined;
    const answer = embed(missing);
    if (!('then' in Object(answer))) return void keep(known, missing, answer as Embeddings);
    asynchronous = true;
    return Promise.resolve(answer).then((vectors) => keep(known, missing, vectors));
  };
  return {
    async prefetch(topic) {
      const others = [...topic.references, ...topic.summaries];
      await learn(knownOf(topic), [
        ...topic.sentences().map(({ text }) => text),
        ...others.flatMap(({ text }) => sentencesIn(topic, text)),
      ]);
    },
    pointsOf(topic, sentences) {
      const known = knownOf(topic);
      // An answer that comes later is of no use here, and neither is its failure.
      if (!asynchronous) learn(known, sentences)?.catch(() => {});
      return sentences.map((sentence) => ({
        vector: known.get(sentence) ?? notEmbedded(topic, sentence),
        weight: countWords(sentence),
      }));
    },
  };
}

function keep(known: Known, sentences: readonly string[], vectors: Embeddings): void {
  const [first = vectors?.[0]] = known.values();
  const fits = (vector: ArrayLike<number>): boolean =>
    vector?.length > 0 && vector.length === first.length && Number.isFinite(sum(vector));
  if (!Array.isArray(vectors) || vectors.length !== sentences.length || !vectors.every(fits)) {
    throw new InputError(`embed was given ${sentences.length} sentences, and did not embed them.`, {
      cure: 'Return one list of finite numbers for each, all of one length.',
    });
  }
  for (const [i, sentence] of sentences.entries()) known.set(sentence, vectors[i]);
}

function notEmbedded(topic: PreparedTopic, sentence: string): never {
  const start = sentence.length > 60 ? `${sentence.slice(0, 60)}…` : sentence;
  throw new InputError(`embed is asynchronous, and has not been asked for "${start}".`, {
    place: `topic "${topic.id}"`,
    cure: "Put the text among the topic's summaries, and bind the scorer with bindScorer.",
  });
}
