import {
  checkNames,
  checkNumber,
  type Need,
  type PreparedTopic,
  type Scorer,
  type Settings,
  sign,
} from '@theta/core';
import { countWords } from '@theta/text/light';
import { version } from '../../package.json';
import { boundByText, checkPrepared } from '../bound.js';
import { countGrams, ngrams, UNKNOWN } from '../grams.js';
import { checkOptions, type MetricOptions, READ_BY } from '../options.js';
import { type Reader, readersFor } from '../reading/reader.js';
import type { Stretches, Text } from '../reading/text.js';
import { fragmentFinder } from './fragments.js';

/** The options of the descriptive measures that compare words. */
export type DescriptiveOptions = Pick<MetricOptions, 'tokens'>;

/** A summary's words, counted as a budget counts them. */
export function summaryLength(): Scorer {
  return descriptive('length', [], { unit: 'words' }, () => countWords);
}

/** The sources' words for each word of the summary (Grusky et al., 2018). */
export function compression(): Scorer {
  return descriptive('compression', ['documents'], { unit: 'words' }, ({ documents }) => {
    const words = documents.reduce((sum, { text }) => sum + countWords(text), 0);
    return (text) => words / Math.max(1, countWords(text));
  });
}

/** The share of a summary's words that lie in fragments copied from the sources (Grusky et al., 2018). */
export function extractiveCoverage(options: DescriptiveOptions = {}): Scorer {
  return byFragments('extractive-coverage', 1, options);
}

/** The mean length of the copied fragment in which a summary's word lies (Grusky et al., 2018). */
export function extractiveDensity(options: DescriptiveOptions = {}): Scorer {
  return byFragments('extractive-density', 2, options);
}

/** The share of a summary's distinct n-grams that no source holds. */
export function novelNgrams(n: number, options: DescriptiveOptions = {}): Scorer {
  const grams = ngrams(checkNumber('n', n, { min: 1, integer: true }));
  return byTokens(`novel-${n}`, ['documents'], options, (topic, reader) => {
    const sources = countGrams(grams, [readSources(topic, reader)]);
    return (summary) => {
      const own = countGrams(grams, [summary]).find(summary);
      const found = sources.find(summary);
      return new Set(own.filter((_, i) => found[i] === UNKNOWN)).size / (new Set(own).size || 1);
    };
  });
}

/** The share of a summary's distinct n-grams that it holds more than once. */
export function repeatedNgrams(n: number, options: DescriptiveOptions = {}): Scorer {
  const grams = ngrams(checkNumber('n', n, { min: 1, integer: true }));
  return byTokens(`repeated-${n}`, [], options, () => (summary) => {
    const counts = countGrams(grams, [summary]).counts[0].filter((count) => count > 0);
    return counts.filter((count) => count > 1).length / (counts.length || 1);
  });
}

function byFragments(name: string, power: number, options: DescriptiveOptions): Scorer {
  return byTokens(name, ['documents'], options, (topic, reader) => {
    const fragmentsOf = fragmentFinder(readSources(topic, reader));
    return ({ tokens }) =>
      fragmentsOf(tokens).reduce((sum, length) => sum + length ** power, 0) / (tokens.length || 1);
  });
}

/** Each document is one stretch, since a line break in a source may be a wrap. */
function readSources({ documents }: PreparedTopic, reader: Reader): Stretches {
  const texts = documents.map(({ text }) => reader.read(text).tokens);
  let end = 0;
  return { tokens: texts.flat(), ends: texts.map(({ length }) => (end += length)) };
}

function byTokens(
  name: string,
  needs: readonly Need[],
  options: DescriptiveOptions,
  bind: (topic: PreparedTopic, reader: Reader) => (summary: Text) => number,
): Scorer {
  checkNames(options, READ_BY.descriptive);
  checkOptions(options);
  const readerFor = readersFor(options);
  return descriptive(name, needs, { tokenizer: `unicode-${options.tokens ?? 'word'}` }, (topic) => {
    const reader = readerFor(topic.language);
    const describe = bind(topic, reader);
    return (text) => describe(reader.read(text));
  });
}

function descriptive(
  name: string,
  needs: readonly Need[],
  settings: Settings,
  bind: (topic: PreparedTopic) => (text: string) => number,
): Scorer {
  return {
    name,
    needs,
    descriptive: true,
    signature: sign(name, { ...settings, version }),
    bind(topic) {
      const describe = bind(checkPrepared(topic));
      return boundByText(topic, (text) => ({
        score: describe(text),
        ...(!/\S/.test(text) && { warnings: ['The summary is empty.'] }),
      }));
    },
  };
}
