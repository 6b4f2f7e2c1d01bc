import { fingerprint, OptionError, type PreparedTopic } from '@theta/core';
import { getLanguage, ngramsOf, tokenize } from '@theta/text/light';
import { sum } from '../numbers.js';
import { countsFor } from './english-counts.js';
import { ownSpace, type SentenceSpace, smoothIdf, spaceOf } from './sentence-space.js';

/** For the θs that compare the sources with the language at large. */
export interface CorpusOptions {
  /**
   * Documents that show how common each word is. Default: a table for English, and the topic's own
   * sentences for other languages.
   */
  readonly corpus?: readonly string[];
}

/** How a corpus uses each of the terms that `wordsOf` calls stems. */
export interface Usage {
  /** Its size. */
  readonly words: number;
  count(stem: string): number;
  idf(stem: string): number;
}

/** The corpus that the options ask for. It is counted once, for all topics in a language. */
export interface Corpus {
  readonly settings: { readonly corpus: string | undefined };
  /** Nothing if there is neither a corpus nor a table. */
  usage(topic: PreparedTopic): Usage | undefined;
}

export function chooseCorpus({ corpus }: CorpusOptions): Corpus {
  if (corpus === undefined) return { settings: { corpus }, usage: tabledUsage };
  if (!Array.isArray(corpus) || !corpus.length || corpus.some((text) => typeof text !== 'string')) {
    throw new OptionError('corpus must be a list of one or more strings.');
  }
  const counted = new Map<string, Usage>();
  return {
    settings: { corpus: fingerprint(corpus.join('\n')) },
    usage(topic) {
      const key = JSON.stringify([topic.language, topic.preprocessing]);
      if (!counted.has(key)) counted.set(key, usageIn(corpus, topic));
      return counted.get(key);
    },
  };
}

/** Counts the stems of some texts, read as the topic's own are. */
export function usageIn(texts: readonly string[], topic: PreparedTopic): Usage {
  const { preprocessing } = topic;
  const { stem } = getLanguage(topic.language);
  const counts = new Map<string, number>();
  const holders = new Map<string, number>();
  for (const text of texts) {
    const words = tokenize(text, preprocessing);
    const stems = preprocessing.stem === false ? words : words.map((word) => stem(word));
    for (const key of stems) counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const key of new Set(stems)) holders.set(key, (holders.get(key) ?? 0) + 1);
  }
  return {
    words: sum([...counts.values()]),
    count: (key) => counts.get(key) ?? 0,
    idf: (key) => smoothIdf(holders.get(key) ?? 0, texts.length),
  };
}

/** The table has no documents: IDF is what it would be if words fell at random into these many. */
const DOCUMENT_WORDS = 500;

function tabledUsage(topic: PreparedTopic): Usage | undefined {
  if (topic.language.split('-')[0] !== 'en') return undefined;
  const { stem } = getLanguage('en');
  const { words, unlisted, counts } = countsFor(topic);
  const count = (key: string): number =>
    counts.get(topic.preprocessing.stem === false ? stem(key) : key) ?? unlisted;
  return {
    words,
    count,
    idf: (key) => Math.log(1.01 / -Math.expm1((-count(key) * DOCUMENT_WORDS) / words)),
  };
}

/** The IDF of each n-gram: the mean over its words in a corpus, else its own among the sentences. */
export function idfOf(topic: PreparedTopic, n: number, usage: Usage | undefined): Float64Array {
  const { sentenceCounts, sentences, label } = ngramsOf(topic, n);
  return new Float64Array(sentenceCounts).map((holders, id) =>
    usage ? sum(label(id).split(' ').map(usage.idf)) / n : smoothIdf(holders, sentences.length),
  );
}

/** The space of sentences whose IDF comes from a corpus, where there is one. */
export function corpusSpace(topic: PreparedTopic, corpus: Corpus): SentenceSpace {
  const usage = corpus.usage(topic);
  return usage
    ? spaceOf(ngramsOf(topic, 1), idfOf(topic, 1, usage), usage.idf(''))
    : ownSpace(topic);
}
