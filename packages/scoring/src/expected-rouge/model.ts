import { InputError } from '@theta/core';
import type { Steps } from '@theta/text/light';
import { type BoostedTrees, predictTrees } from '../models/trees.js';
import type { TopicAnalysis } from './features/analysis.js';
import {
  bigramFeatures,
  type Shortlist,
  sentenceFeatures,
  shortlistOf,
  withLexicon,
  wordFeatures,
} from './features/stages.js';
import type { Features } from './features/table.js';
import type { NgramLexicon } from './lexicon.js';
import { blendRelevance, focusShares } from './relevance.js';

/** Boosted trees, with the names of the features that their numbers stand for. */
export interface NamedTrees extends BoostedTrees {
  readonly features: readonly string[];
}

/** Expected ROUGE: predicts the share of references that hold each word and bigram of the sources. */
export interface ExpectedRougeBody {
  readonly kind: 'expected-rouge';
  /** The language of the lexicon. Other languages are read without it. */
  readonly language: string;
  readonly lexicon: NgramLexicon;
  /** Predicts how densely a sentence is packed with the references' n-grams. */
  readonly sentences: NamedTrees;
  readonly words: NamedTrees;
  readonly bigrams: NamedTrees;
  /** What a word counts for beside a bigram. More trades ROUGE-2 for ROUGE-1. */
  readonly wordWeight: number;
}

/** What a model expects of a topic. */
export interface Prediction {
  /** Each sentence's score, with 1 for the best. */
  readonly scores: Float32Array;
  /** The share of references that hold each word, and each bigram. */
  readonly words: Float64Array;
  readonly bigrams: Float64Array;
}

const NO_LEXICON: NgramLexicon = [];

export function* predictShares(
  model: ExpectedRougeBody,
  plain: TopicAnalysis,
  budget: number,
  relevance?: ArrayLike<number>,
): Steps<Prediction> {
  const { topic, ngrams, lengths } = plain;
  const analysis = withLexicon(
    plain,
    topic.language === model.language ? model.lexicon : NO_LEXICON,
  );
  yield;
  const own = yield* predictRows(model.sentences, sentenceFeatures(analysis), lengths.length);
  const shortlist = shortlistOf(analysis, relevance ? blendRelevance(own, relevance) : own, budget);
  yield;
  function* stage(kind: 'words' | 'bigrams', features: Features): Steps<Float64Array> {
    const ids = shortlist[kind];
    const predicted = yield* predictRows(model[kind], features, ids.length);
    return withUnlisted(ngrams[kind], ids, predicted, shortlist);
  }
  const words = yield* stage('words', wordFeatures(analysis, shortlist));
  yield;
  const bigrams = yield* stage('bigrams', bigramFeatures(analysis, shortlist, words));
  return {
    scores: shortlist.scores,
    words: focusShares(words, ngrams.words.sentences, topic, relevance),
    bigrams: focusShares(bigrams, ngrams.bigrams.sentences, topic, relevance),
  };
}

/** Rows are predicted this many at a time. */
const BATCH = 4096;

/** @internal The prediction for each of `rows` rows. */
export function* predictRows(
  trees: NamedTrees,
  features: Features,
  rows: number,
): Steps<Float64Array> {
  const unknown = trees.features.find((name) => !Object.hasOwn(features, name));
  if (unknown !== undefined) {
    throw new InputError(`The model reads the feature "${unknown}", which this Theta lacks.`, {
      cure: 'Update Theta, or train the model again with this version.',
    });
  }
  const predicted = new Float64Array(rows);
  for (let start = 0; start < rows; start += BATCH) {
    yield;
    const end = Math.min(rows, start + BATCH);
    const columns = trees.features.map((name) => {
      const values = features[name];
      return typeof values === 'number'
        ? new Float32Array(end - start).fill(values)
        : values.subarray(start, end);
    });
    predicted.set(predictTrees(trees, columns), start);
  }
  return predicted;
}

/**
 * Every n-gram's share. One that is not on the shortlist is rated by its best sentence, at what a
 * point of score brings the shortlist's n-grams that occur once.
 */
function withUnlisted(
  { size, sentences, counts }: TopicAnalysis['ngrams']['words'],
  listed: Int32Array,
  predicted: Float64Array,
  { scores }: Shortlist,
): Float64Array {
  const shares = new Float64Array(size);
  sentences.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) shares[ids[i]] = Math.max(shares[ids[i]], scores[item]);
  });
  let [gained, scored] = [0, 1];
  for (let row = 0; row < listed.length; row++) {
    if (counts[listed[row]] > 1) continue;
    gained += predicted[row];
    scored += shares[listed[row]];
  }
  for (let id = 0; id < size; id++) shares[id] *= (0.5 * gained) / scored;
  for (let row = 0; row < listed.length; row++) shares[listed[row]] = predicted[row];
  return shares;
}
