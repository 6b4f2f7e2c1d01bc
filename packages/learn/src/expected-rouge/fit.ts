import { Random } from '@theta/core';
import {
  bigramFeatures,
  type ExpectedRougeBody,
  type NamedTrees,
  predictRows,
  sentenceFeatures,
  shortlistOf,
  withLexicon,
  wordFeatures,
} from '@theta/scoring';
import { runSync } from '@theta/text/light';
import { sum } from '../numbers.js';
import type { LabelledTopic } from './labels.js';
import { learnLexicons } from './lexicon.js';
import { type Rows, TrainingSample } from './stage.js';

/** @internal A topic to train on. */
export interface WeightedTopic extends LabelledTopic {
  /** Topics with the same documents have the same source. */
  readonly source: string | number;
  /** What it counts for beside the others. Default 1. */
  readonly weight?: number;
}

/** How many rows each stage draws. */
const ROWS = { sentences: 150_000, words: 200_000, bigrams: 300_000 };
/** The parts that sources are dealt into, for the lexicon. */
const PARTS = 5;

/** @internal Fits the lexicon and then the three stages, each on the predictions of the one before. */
export function fitExpectedRouge(
  topics: readonly WeightedTopic[],
  { wordWeight, seed }: { readonly wordWeight: number; readonly seed?: number },
): ExpectedRougeBody {
  const sources = new Map(
    [...new Set(topics.map(({ source }) => source))].map((one, i) => [one, i]),
  );
  const examples = topics.map(({ source, weight = 1, ...labelled }) => ({
    ...labelled,
    weight,
    part: (sources.get(source) ?? 0) % PARTS,
  }));
  const language = commonest(examples.map(({ analysis }) => analysis.topic.language));
  const inLanguage = ({ analysis }: LabelledTopic): boolean => analysis.topic.language === language;
  const { whole, without } = learnLexicons(examples.filter(inLanguage), PARTS);
  const analyses = examples.map((example) =>
    withLexicon(example.analysis, inLanguage(example) ? without[example.part] : []),
  );
  const random = new Random(seed);
  const totalWeight = sum(examples.map(({ weight }) => weight));
  const fitStage = (rows: number, rowsOf: (i: number) => Rows): NamedTrees => {
    const sample = new TrainingSample(random);
    examples.forEach(({ weight }, i) => {
      sample.add(rowsOf(i), (rows * weight) / totalWeight);
    });
    return sample.fit(seed);
  };

  const ofSentences = analyses.map(sentenceFeatures);
  const sentences = fitStage(ROWS.sentences, (i) => ({
    features: ofSentences[i],
    targets: examples[i].sentences,
    priorities: analyses[i].lengths.map((length) => Math.min(12, length)),
  }));
  const shortlists = analyses.map((analysis, i) => {
    const scores = runSync(predictRows(sentences, ofSentences[i], analysis.lengths.length));
    return shortlistOf(analysis, scores, examples[i].budget);
  });
  const rowsOf = (kind: 'words' | 'bigrams', i: number, features: Rows['features']): Rows => ({
    features,
    targets: Array.from(shortlists[i][kind], (id) => examples[i][kind][id]),
    priorities: (features.scoreMass as Float32Array).map((mass) => Math.min(3, 0.1 + mass)),
  });

  const ofWords = analyses.map((analysis, i) => wordFeatures(analysis, shortlists[i]));
  const words = fitStage(ROWS.words, (i) => rowsOf('words', i, ofWords[i]));
  const bigrams = fitStage(ROWS.bigrams, (i) => {
    const listed = shortlists[i].words;
    const shares = new Float64Array(examples[i].words.length);
    runSync(predictRows(words, ofWords[i], listed.length)).forEach((share, row) => {
      shares[listed[row]] = share;
    });
    return rowsOf('bigrams', i, bigramFeatures(analyses[i], shortlists[i], shares));
  });
  return {
    kind: 'expected-rouge',
    language,
    wordWeight,
    lexicon: whole,
    sentences,
    words,
    bigrams,
  };
}

function commonest(values: readonly string[]): string {
  const count = (value: string): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}
