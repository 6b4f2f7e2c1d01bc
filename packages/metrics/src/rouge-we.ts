import {
  checkNames,
  checkNumber,
  type Measurement,
  type Objective,
  OptionError,
  type Scorer,
  sign,
} from '@theta/core';
import { version } from '../package.json';
import { boundMetric, referencesOf } from './bound.js';
import { checkLimit } from './limits.js';
import { checkOptions, type MetricOptions, READ_BY } from './options.js';
import { readingSettings } from './reading/modes.js';
import { readersFor } from './reading/reader.js';
import { warningsAbout } from './reading/text.js';
import { bestBy, combine, type RougeScore, scoreOf } from './rouge/overlap.js';
import { type SoftGram, SoftGrams } from './rouge/soft-grams.js';
import { countingSettings } from './rouge/variants.js';

/**
 * ROUGE-WE (Ng and Abrecht, 2015): ROUGE-N in which words with near `vectors` match too. Equal
 * n-grams are paired first, with or without vectors, and then the rest, the nearest first. The
 * original compares one composed vector for each n-gram; here each of its words must match.
 */
export function rougeWe(n: number, options: Omit<MetricOptions, 'weight'> = {}): Scorer {
  checkNames(options, READ_BY.rougeWe);
  checkOptions(options);
  const name = `rouge-we-${checkNumber('n', n, { min: 1, max: 10, integer: true })}`;
  const { vectors, measure = 'f' } = options;
  if (typeof vectors !== 'function') {
    throw new OptionError(`${name} needs word vectors.`, {
      cure: 'Give it `vectors`: those of @theta/vectors-en, or a function of your own.',
    });
  }
  const wanted = options.threshold ?? vectors.threshold ?? 0.8;
  const threshold = checkNumber('threshold', wanted, { above: 0, max: 1 });
  const by = bestBy(options);
  const readerFor = readersFor(options);
  const settings = { ...readingSettings(options), ...countingSettings([], options), measure };
  return {
    name,
    needs: ['references'],
    languages: vectors.language ? [vectors.language] : undefined,
    signature: sign(name, { ...settings, vectors: vectors.id ?? 'custom', threshold, version }),
    stopsEarly: measure !== 'recall',
    bind(topic) {
      const texts = referencesOf(topic);
      const reader = readerFor(topic.language);
      const references = texts.map((text) => reader.readCached(text));
      const length = references.reduce((sum, { tokens }) => sum + tokens.length, 0);
      const lines = references.map((reference) => reference.text.split('\n'));
      const grams = new SoftGrams(lines, reader, { ...options, n, vectors, threshold });
      const judge = (candidate: readonly SoftGram[]): RougeScore =>
        scoreOf(combine(grams.overlaps(candidate), by));
      const measureText = (text: string): Measurement => {
        const candidate = reader.readCached(text);
        checkLimit('vectorCells', candidate.tokens.length * length);
        const values = judge(grams.find(candidate.text.split('\n')));
        return {
          score: values[measure],
          ...values,
          warnings: warningsAbout(candidate, references),
        };
      };
      const objectiveOver = (sentences: readonly string[]): Objective => {
        const found: SoftGram[][] = [];
        const gramsOf = (item: number): SoftGram[] =>
          (found[item] ??= grams.find([sentences[item]]));
        // In source order, since a tie goes to the earlier n-gram.
        const inOrder = (a: number, b: number): number => a - b;
        return {
          evaluate: (selection) =>
            judge(([] as SoftGram[]).concat(...selection.toSorted(inOrder).map(gramsOf)))[measure],
        };
      };
      return boundMetric(topic, measureText, objectiveOver);
    },
  };
}
