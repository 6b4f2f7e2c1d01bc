import type { Catalogue, Scorer, Vectors } from '@theta/core';
import { answer } from './answers/answer.js';
import { expectedRouge } from './expected-rouge/expected-rouge.js';
import type { RelevanceOptions } from './expected-rouge/relevance.js';
import { centroid } from './thetas/centroid.js';
import { diversity } from './thetas/diversity.js';
import { documentFrequency } from './thetas/document-frequency.js';
import { edmundsonCue } from './thetas/edmundson/cue.js';
import { edmundson } from './thetas/edmundson/edmundson.js';
import { edmundsonKey } from './thetas/edmundson/key.js';
import { edmundsonLocation } from './thetas/edmundson/location.js';
import { edmundsonTitle } from './thetas/edmundson/title.js';
import { embedding } from './thetas/embedding.js';
import { icsi } from './thetas/icsi.js';
import { importance } from './thetas/importance.js';
import { informativeness, jsBackground, klBackground } from './thetas/informativeness.js';
import { js } from './thetas/js.js';
import { kl } from './thetas/kl.js';
import { lead } from './thetas/lead.js';
import { lexrank } from './thetas/lexrank.js';
import { lsa } from './thetas/lsa.js';
import { mmr } from './thetas/mmr.js';
import { random } from './thetas/random.js';
import { redundancy } from './thetas/redundancy.js';
import { relevance } from './thetas/relevance.js';
import { sentenceCount } from './thetas/sentence-count.js';
import { submodular } from './thetas/submodular.js';
import { sumbasic } from './thetas/sumbasic.js';
import { textrank } from './thetas/textrank.js';
import { tfidf } from './thetas/tfidf.js';
import { topicSignature } from './thetas/topic-signature.js';

/** What any θ of the catalogue may be handed. Each reads only what it has a use for. */
export interface ThetaOptions extends RelevanceOptions {
  /** Only `random` reads it. Default 1. */
  readonly seed?: number;
  /** Only `embedding` reads them, and it needs them. */
  readonly vectors?: Vectors;
}

/** Every θ by name, at its default settings. */
export const thetas: Catalogue<(options?: ThetaOptions) => Scorer> = {
  answer: { about: 'The chance that the answer to the query is kept', value: () => answer() },
  default: {
    about: 'The best general choice: trained expected ROUGE',
    value: (options) => expectedRouge({ relevance: options?.relevance, embed: options?.embed }),
    options: ['relevance', 'embed'],
  },
  lead: { about: 'The first sentences of each document', value: lead },
  icsi: { about: 'Coverage of bigrams that many documents hold', value: () => icsi() },
  lexrank: { about: 'Centrality in the graph of sentence cosines', value: () => lexrank() },
  'js-1': { about: "JS divergence from the sources' words", value: () => js() },
  'js-2': { about: "JS divergence from the sources' bigrams", value: () => js({ n: 2 }) },
  'kl-1': { about: "KL divergence from the sources' words", value: () => kl() },
  'kl-2': { about: "KL divergence from the sources' bigrams", value: () => kl({ n: 2 }) },
  diversity: { about: "Entropy of the summary's words", value: () => diversity() },
  'redundancy-1': { about: 'Few words shared between sentences', value: () => redundancy() },
  'redundancy-2': {
    about: 'Few bigrams shared between sentences',
    value: () => redundancy({ n: 2 }),
  },
  'document-frequency-1': {
    about: 'Summed document frequency of words',
    value: () => documentFrequency(),
  },
  'document-frequency-2': {
    about: 'Summed document frequency of bigrams',
    value: () => documentFrequency({ n: 2 }),
  },
  'sentence-count': { about: 'The number of sentences', value: sentenceCount },
  'tfidf-1': { about: 'Summed TF·IDF of words', value: () => tfidf() },
  'tfidf-2': { about: 'Summed TF·IDF of bigrams', value: () => tfidf({ n: 2 }) },
  edmundson: { about: 'Cue words, key words, title and location', value: () => edmundson() },
  'edmundson-cue': { about: 'Bonus words less stigma words', value: () => edmundsonCue() },
  'edmundson-key': { about: 'Frequent content words', value: edmundsonKey },
  'edmundson-title': { about: "Words of the documents' titles", value: edmundsonTitle },
  'edmundson-location': {
    about: "Near a document's start or end",
    value: () => edmundsonLocation(),
  },
  textrank: { about: 'Centrality in the graph of shared words', value: () => textrank() },
  lsa: { about: 'Weight in the main latent topics', value: () => lsa() },
  sumbasic: { about: 'Coverage of frequent words', value: () => sumbasic() },
  centroid: { about: "Cosine with the sources' TF·IDF centroid", value: () => centroid() },
  mmr: { about: 'Relevance less similarity between sentences', value: () => mmr() },
  submodular: { about: 'Saturated coverage and diverse clusters', value: () => submodular() },
  'topic-signature': {
    about: 'Coverage of words that mark the topic out',
    value: () => topicSignature(),
  },
  embedding: {
    about: "Cosine with the sources' mean word vector",
    value: (options) => embedding({ vectors: options?.vectors, embed: options?.embed }),
    options: ['vectors', 'embed'],
  },
  importance: {
    about: 'What the sources stress and the reader does not know',
    value: () => importance(),
  },
  relevance: { about: 'Low cross-entropy with the sources', value: () => relevance() },
  informativeness: {
    about: 'High cross-entropy with the background',
    value: () => informativeness(),
  },
  'kl-background': { about: 'High KL divergence from the background', value: () => klBackground() },
  'js-background': { about: 'High JS divergence from the background', value: () => jsBackground() },
  random: {
    about: 'A seeded random score for each sentence',
    value: (options) => random({ seed: options?.seed }),
    options: ['seed'],
  },
};
