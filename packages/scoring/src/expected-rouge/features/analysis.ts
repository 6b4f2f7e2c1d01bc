import type { PreparedTopic } from '@theta/core';
import { mapInSteps, ngramSteps, type Steps, wordCountsOf } from '@theta/text/light';
import { type Ngrams, summaryNgrams } from '../ngrams.js';
import { danglingOf } from '../readability/dangling.js';
import { statesOutcome } from '../readability/phrases.js';
import { type Known, knownOf } from './background.js';
import { centralityFeatures, cohesionOf } from './centrality.js';
import { marksOf } from './marks.js';
import { matchQuery, type QueryMatch } from './query.js';
import { sectionsOf, structureFeatures } from './structure.js';
import { type Features, meanOver } from './table.js';
import { type WordTraits, wordingFeatures, wordTraitsOf } from './wording.js';

/** @internal All that is read off a topic before any model is applied. */
export interface TopicAnalysis {
  readonly topic: PreparedTopic;
  readonly ngrams: Ngrams;
  /** By sentence: its words as a budget counts them, and each word's marks. */
  readonly lengths: readonly number[];
  readonly marks: readonly (readonly number[])[];
  readonly traits: WordTraits;
  readonly query: QueryMatch;
  readonly known: Known;
  /** By sentence: how badly it reads alone, and whether it states a decision or an outcome. */
  readonly dangling: Float32Array;
  readonly outcome: Float32Array;
  /** The features of each sentence. Those that are one number describe the whole topic. */
  readonly features: Features;
}

/** @internal Reads a topic's structure, wording, query and background. */
export function* analyzeTopic(topic: PreparedTopic): Steps<TopicAnalysis> {
  yield* ngramSteps(topic, 1);
  const sentences = topic.sentences();
  const english = topic.language === 'en';
  const ngrams = yield* summaryNgrams(topic);
  const marks = yield* mapInSteps(ngrams.lines.sentences(), ({ text }) => marksOf(text));
  const dangling = Float32Array.from(
    yield* mapInSteps(sentences, (one) => (english ? danglingOf(one) : 0)),
  );
  const outcome = Float32Array.from(
    yield* mapInSteps(sentences, (one) => +(english && statesOutcome(one))),
  );
  const lengths = wordCountsOf(topic);
  const sections = sectionsOf(topic);
  yield;
  const structure = structureFeatures(topic, sections, lengths);
  const traits = wordTraitsOf(ngrams, english);
  yield;
  const wording = wordingFeatures(topic, ngrams, traits, marks);
  yield;
  const centrality = centralityFeatures(topic, ngrams);
  yield;
  const query = matchQuery(topic, ngrams, sections);
  yield;
  const known = knownOf(topic, ngrams);
  const features = {
    ...structure,
    ...centrality,
    ...wording,
    ...query.sentences,
    dangling,
    outcome,
    knownWords: meanOver(ngrams.words.sentences, known.words),
    knownPhrases: known.repeated,
    english: Number(english),
    hasBackground: Number(topic.background.length > 0),
    topicDocuments: topic.documents.length,
    topicSentences: sentences.length,
    documentLength: sentences.length / topic.documents.length,
    cohesion: cohesionOf(topic),
  };
  return { topic, ngrams, lengths, marks, traits, query, known, dangling, outcome, features };
}
