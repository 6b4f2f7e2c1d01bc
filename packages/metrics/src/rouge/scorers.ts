import {
  checkNames,
  checkNumber,
  type Measurement,
  type Objective,
  type Scorer,
  sign,
} from '@theta/core';
import { version } from '../../package.json';
import { boundMetric, referencesOf } from '../bound.js';
import { countGrams } from '../grams.js';
import { checkOptions, type MetricOptions, READ_BY, type RougeScorerOptions } from '../options.js';
import { readingSettings } from '../reading/modes.js';
import { readersFor } from '../reading/reader.js';
import type { Stretches } from '../reading/text.js';
import { gramObjective, isCoverage, lsumObjective } from './objective.js';
import { bestBy } from './overlap.js';
import { countingSettings, rougeWarnings, variantOf } from './variants.js';

/** ROUGE-N (Lin, 2004): shared n-grams. With `measure: 'recall'`, an ILP can maximize it. */
export function rougeN(n: number, options?: RougeScorerOptions): Scorer {
  return rougeScorer(`rouge-${checkNumber('n', n, { min: 1, integer: true })}`, options);
}

/** ROUGE-L (Lin, 2004): the longest common subsequence of the whole texts. */
export function rougeL(options?: RougeScorerOptions): Scorer {
  return rougeScorer('rouge-l', options);
}

/** Summary-level ROUGE-L (Lin, 2004), sentence by sentence. ROUGE-1.5.5 calls it ROUGE-L. */
export function rougeLsum(options?: RougeScorerOptions): Scorer {
  return rougeScorer('rouge-lsum', options);
}

/** ROUGE-W (Lin, 2004): a common subsequence in which consecutive matches are worth more. */
export function rougeW(options?: RougeScorerOptions & Pick<MetricOptions, 'weight'>): Scorer {
  return rougeScorer('rouge-w', options);
}

/** ROUGE-S (Lin, 2004): shared pairs of tokens with at most `gap` between them, or `Infinity`. */
export function rougeS(gap: number, options?: RougeScorerOptions): Scorer {
  return rougeScorer(`rouge-s${gapName(gap)}`, options);
}

/** ROUGE-SU (Lin, 2004): ROUGE-S with the unigrams. */
export function rougeSu(gap: number, options?: RougeScorerOptions): Scorer {
  return rougeScorer(`rouge-su${gapName(gap)}`, options);
}

function gapName(gap: number): string {
  return gap === Infinity ? '' : String(checkNumber('gap', gap, { min: 0, integer: true }));
}

/** Any kind of ROUGE, by name. */
export function rougeScorer(name: string, options: MetricOptions = {}): Scorer {
  checkNames(options, name === 'rouge-w' ? READ_BY.rougeW : READ_BY.rouge);
  checkOptions(options);
  const { measure = 'f' } = options;
  const variant = variantOf(name, options);
  const { grams } = variant;
  const by = bestBy(options);
  const needsLines = Boolean(options.compat && variant.bySentence);
  const readerFor = readersFor(options);
  const settings = { ...readingSettings(options), ...countingSettings([variant], options) };
  return {
    name,
    needs: ['references'],
    signature: sign(name, { ...settings, measure, version }),
    // Precision and F fall when a sentence adds more words than hits.
    stopsEarly: measure !== 'recall',
    bind(topic) {
      const texts = referencesOf(topic);
      const reader = readerFor(topic.language);
      const references = texts.map((text) => reader.readCached(text));
      const compare = variant.against(references);
      const measureText = (text: string): Measurement => {
        const candidate = reader.readCached(text);
        const values = compare(candidate);
        const { recall, precision, f } = values;
        const warnings = rougeWarnings(candidate, references, needsLines);
        return { score: values[measure], recall, precision, f, warnings };
      };
      const objectiveOver = (sentences: readonly string[]): Objective => {
        const items = (): Stretches[] => sentences.map((sentence) => reader.whole(sentence));
        if (grams) return gramObjective(countGrams(grams, references), items(), measure, by);
        const extract = reader.extracts(sentences);
        if (name === 'rouge-lsum' && !options.limitWords && !options.limitBytes) {
          return lsumObjective(references, items(), extract, measure, by);
        }
        return { evaluate: (selection) => compare(extract(selection))[measure] };
      };
      const covers = grams !== undefined && isCoverage(measure, by, references.length);
      return boundMetric(topic, measureText, objectiveOver, covers);
    },
  };
}
