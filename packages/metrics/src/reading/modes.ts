import type { Settings } from '@theta/core';
import { type Language, porterStemmer } from '@theta/text/light';
import { smartStopwords } from '../generated/stopwords.js';
import type { MetricOptions } from '../options.js';
import type { Normalize } from './term-table.js';
import { irregularBase } from './wordnet.js';

const STEMMERS = { 'rouge-1.5.5': 'wordnet+porter', 'rouge-score': 'nltk-porter' };

/** Stop words go first, then stemming, each by the mode's own rules. */
export function normalizer(options: MetricOptions, language: Language): Normalize {
  const stem = options.stem ? stemmer(options, language) : (word: string): string => word;
  if (!options.removeStopwords) return stem;
  const stopwords = options.compat ? perlStopwords() : language.stopwords;
  return (word) => (stopwords.has(word) ? undefined : stem(word));
}

/** ROUGE-1.5.5's list is SMART's, with some words of the newswire added and three taken out. */
function perlStopwords(): Set<string> {
  const added = `amid ap index news reuters tech mon tue wed thu fri sat
    jan feb mar apr jun jul aug sep oct nov dec`;
  const words = new Set(`${smartStopwords} ${added}`.split(/\s+/));
  for (const word of ['first', 'last', 'name']) words.delete(word);
  return words;
}

function stemmer({ compat }: MetricOptions, language: Language): (word: string) => string {
  if (compat === undefined) return language.stem;
  if (compat === 'rouge-score') {
    const porter = porterStemmer('nltk');
    return (word) => (word.length > 3 ? porter(word) : word);
  }
  const porter = porterStemmer('rouge-1.5.5');
  return (word) => (word.length > 3 ? (irregularBase(word) ?? porter(word)) : word);
}

/** The reading settings for a signature. `language` is absent until a topic is known. */
export function readingSettings(options: MetricOptions, language?: Language): Settings {
  const { compat, stem, removeStopwords, tokens = 'word' } = options;
  const stemmerName = compat ? STEMMERS[compat] : (language?.stemmer ?? 'by-language');
  const list = compat ? 'smart+newswire' : 'removed';
  return {
    compat,
    language: language?.code,
    tokenizer: compat ? 'ascii' : `unicode-${tokens}`,
    stemmer: stem ? stemmerName : 'none',
    stopwords: removeStopwords ? list : 'kept',
    'limit-words': options.limitWords,
    'limit-bytes': options.limitBytes,
  };
}
