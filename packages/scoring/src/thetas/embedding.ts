import { checkNames, OptionError, type Scorer, type Vectors } from '@theta/core';
import { wordsOf } from '@theta/text/light';
import { defineScorer } from '../define.js';
import { type Distance, type Point, similarity } from '../families/similarity.js';
import { addScaled } from '../sparse/dense.js';
import { type Embed, embeddedSentences } from '../statistics/embedded-sentences.js';
import { sentencesIn } from '../statistics/units.js';

/** Options of `embedding`. Give `vectors` or `embed`. */
export interface EmbeddingOptions {
  readonly vectors?: Vectors;
  /**
   * A vector for each sentence. If it is asynchronous, the sentences of the topic's documents,
   * references and summaries are embedded up front, and scoring any other is an error.
   */
  readonly embed?: Embed;
  /** The score is minus this distance. Default: the score is the cosine. */
  readonly distance?: Distance;
}

/**
 * How near a summary is to its sources in a vector space. A text stands at the mean of its content
 * words' vectors (Kobayashi et al., 2015), or of its sentences' by length (Peyrard's eq. 3.19).
 */
export function embedding(options: EmbeddingOptions = {}): Scorer {
  checkNames(options, ['vectors', 'embed', 'distance']);
  const { vectors, embed, distance } = options;
  const settings = { distance: distance ? distance.name || 'own' : 'cosine' };
  if (embed) {
    const { prefetch, pointsOf } = embeddedSentences(embed);
    return defineScorer('embedding', {
      settings: { embed: embed.id ?? (embed.name || 'own'), ...settings },
      prefetch,
      bind(topic) {
        const sources = topic.sentences().map(({ text }) => text);
        const read = (summary: string): Point[] => pointsOf(topic, sentencesIn(topic, summary));
        return similarity(pointsOf(topic, sources), read, distance);
      },
    });
  }
  if (typeof vectors !== 'function') {
    throw new OptionError('embedding needs word vectors or an embed function.', {
      cure: 'Pass { vectors } from @theta/vectors-en, or your own { embed }.',
    });
  }
  return defineScorer('embedding', {
    settings: { vectors: vectors.id ?? 'own', ...settings },
    // Terse text often has no detectable language, and may well be in theirs.
    languages: vectors.language === undefined ? undefined : [vectors.language, 'und'],
    bind(topic) {
      const words = wordsOf(topic);
      const known = words.labels.map((word, id) => (words.stop[id] ? undefined : vectors(word)));
      const point = (sentence: string): Point =>
        meanOf(words.read(sentence).map(({ word, stop }) => (stop ? undefined : vectors(word))));
      return similarity(
        words.sentences.map((ids) => meanOf(Array.from(ids, (id) => known[id]))),
        (summary) => sentencesIn(topic, summary).map(point),
        distance,
      );
    },
  });
}

function meanOf(vectors: readonly (ArrayLike<number> | undefined)[]): Point {
  const found = vectors.filter((vector) => vector !== undefined);
  const mean = new Float64Array(found[0]?.length ?? 0);
  for (const vector of found) addScaled(mean, vector, 1 / found.length);
  return { vector: mean, weight: found.length };
}
