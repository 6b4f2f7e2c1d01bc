import type { PreparedTopic } from '@theta/core';
import { ngramsOf, type Terms, wordsOf } from '@theta/text/light';
import { cohesionOf } from '../../expected-rouge/features/centrality.js';
import { classOf, WORD_CLASSES } from '../../expected-rouge/features/word-classes.js';
import { stemHashes } from '../../expected-rouge/lexicon.js';
import { chooseCorpus } from '../../statistics/corpus.js';
import { contextsOf } from './contexts.js';
import { bigramKeys, type LexiconLookup, UPTAKE, uptakeOf } from './lexicon.js';
import { USAGE, usageOf } from './usage.js';

/** Some features of each of several things: a row for each, in one array. */
export interface FeatureTable {
  readonly names: readonly string[];
  readonly values: Float32Array;
}

/** A topic's words or bigrams, and what a model may know of each. */
export interface Concepts {
  readonly terms: Terms;
  /** Each concept's key in a lexicon. */
  readonly keys: Int32Array;
  /**
   * A concept's features are one row of each table: row `rows[id]`, or row `id` where there is no
   * such list. Bigrams thus share their words' rows, and all concepts the topic's.
   */
  readonly tables: readonly (FeatureTable & { readonly rows?: Int32Array })[];
}

const LEXICAL = ['stopword', 'rarity', 'letters', 'number', 'past', ...WORD_CLASSES];

/** The share of topics whose references take up a typical word of their sources, and a bigram. */
const TYPICAL = { 1: 0.3, 2: 0.12 };

/** The concepts of a topic with their features: its words first, then its bigrams. */
export function conceptsOf(
  topic: PreparedTopic,
  lexicon: LexiconLookup = () => undefined,
): [Concepts, Concepts] {
  const [words, bigrams] = [1, 2].map((n) => ngramsOf(topic, n, { keepStopwords: true }));
  const [first, second] = [0, 1].map((offset) => wordAt(offset, words, bigrams));
  const keys = stemHashes(words);
  const pairKeys = bigramKeys(keys, first, second);
  const contexts = contextsOf(topic);
  const own = (terms: Terms, n: 1 | 2, termKeys: Int32Array): FeatureTable[] => [
    { names: USAGE, values: usageOf(terms, n, contexts, topic.documents.length) },
    { names: UPTAKE, values: uptakeOf(termKeys, lexicon, TYPICAL[n]) },
  ];
  const ofWord = [...own(words, 1, keys), lexicalTable(topic, words)];
  const ofPart = (part: string, rows: Int32Array): Concepts['tables'] =>
    ofWord.map(({ names, values }) => ({
      names: names.map((name) => `${part}.${name}`),
      values,
      rows,
    }));
  const whole = topicTable(topic);
  return [
    { terms: words, keys, tables: [...ofWord, { ...whole, rows: new Int32Array(words.size) }] },
    {
      terms: bigrams,
      keys: pairKeys,
      tables: [
        ...own(bigrams, 2, pairKeys),
        ...ofPart('first', first),
        ...ofPart('second', second),
        { ...whole, rows: new Int32Array(bigrams.size) },
      ],
    },
  ];
}

/** The names of a concept's features, in order. */
export function conceptFeatureNames({ tables }: Concepts): string[] {
  return tables.flatMap(({ names }) => names);
}

/** One concept's features, in the order of their names. */
export function featuresOf({ tables }: Concepts, id: number): number[] {
  const features: number[] = [];
  for (const { names, values, rows } of tables) {
    const start = (rows ? rows[id] : id) * names.length;
    for (let j = 0; j < names.length; j++) features.push(values[start + j]);
  }
  return features;
}

/** For each bigram, the id of its first or second word. */
function wordAt(offset: number, words: Terms, bigrams: Terms): Int32Array {
  const ids = new Int32Array(bigrams.size);
  bigrams.sentences.forEach((sentence, item) => {
    for (let i = 0; i < sentence.length; i++) ids[sentence[i]] = words.sentences[item][i + offset];
  });
  return ids;
}

/** What a stem is, whatever the topic; its first form in the sources speaks for it. */
function lexicalTable(topic: PreparedTopic, stems: Terms): FeatureTable {
  const words = wordsOf(topic);
  const language = chooseCorpus({}).usage(topic);
  const values = new Float32Array(stems.size * LEXICAL.length);
  const seen = new Uint8Array(stems.size);
  stems.sentences.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) {
      if (seen[ids[i]]) continue;
      seen[ids[i]] = 1;
      const word = words.sentences[item][i];
      const label = words.labels[word];
      const row = ids[i] * LEXICAL.length;
      values[row] = Number(words.stop[word]);
      values[row + 1] = language ? Math.log(language.words / language.count(words.stems[word])) : 0;
      values[row + 2] = Math.log(Math.min(12, label.length));
      values[row + 3] = Number(label[0] <= '9');
      values[row + 4] = Number(label.endsWith('ed'));
      const wordClass = classOf(label);
      if (wordClass) values[row + LEXICAL.indexOf(wordClass)] = 1;
    }
  });
  return { names: LEXICAL, values };
}

/** The kind of input. Sizes are capped, so that a book looks like the longest text in training. */
function topicTable(topic: PreparedTopic): FeatureTable {
  const documents = topic.documents.length;
  const sentences = topic.sentences().length;
  const features = {
    single: Number(documents === 1),
    topicDocuments: Math.log(Math.min(300, documents)),
    topicSentences: Math.log(Math.min(500, Math.max(5, sentences))),
    documentLength: Math.log(Math.min(300, Math.max(1, sentences / documents))),
    cohesion: Math.min(1.5, cohesionOf(topic)),
  };
  return { names: Object.keys(features), values: Float32Array.from(Object.values(features)) };
}
