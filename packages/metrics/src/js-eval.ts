import {
  checkNames,
  checkNumber,
  jensenShannon,
  jensenShannonObjective,
  type Measurement,
  type Objective,
  type Scorer,
  sign,
  sumObjective,
} from '@theta/core';
import { version } from '../package.json';
import { boundMetric, referencesOf } from './bound.js';
import { countGrams, ngrams } from './grams.js';
import { checkOptions, READ_BY, type RougeScorerOptions } from './options.js';
import { readingSettings } from './reading/modes.js';
import { readersFor } from './reading/reader.js';
import { type Stretches, warningsAbout } from './reading/text.js';

/**
 * JS-Eval (Lin et al., 2006): the Jensen–Shannon divergence, in bits and without smoothing, between
 * the n-grams of a summary and of each reference; their mean, or the least. The score is its negative.
 */
export function jsEval(n: number, options: Omit<RougeScorerOptions, 'measure'> = {}): Scorer {
  checkNames(options, READ_BY.jsEval);
  checkOptions(options);
  const name = `js-eval-${checkNumber('n', n, { min: 1, integer: true })}`;
  const { multiRef = 'average' } = options;
  const readerFor = readersFor(options);
  const settings = { ...readingSettings(options), 'multi-ref': multiRef };
  return {
    name,
    needs: ['references'],
    divergence: true,
    signature: sign(name, { ...settings, 'log-base': 2, smoothing: 'none', version }),
    bind(topic) {
      const texts = referencesOf(topic);
      const reader = readerFor(topic.language);
      const references = texts.map((text) => reader.readCached(text));
      const { counts, totals, find } = countGrams(ngrams(n), references);
      // Unit 0 stands for all n-grams that the references lack; merging them does not change JS.
      const targets = counts.map((own, r) => [0, ...own.map((count) => count / (totals[r] || 1))]);
      const unitsOf = (text: Stretches): number[] => find(text).map((gram) => gram + 1);
      const scoreOf = (units: readonly number[]): number => {
        const each = targets.map((target) => jensenShannon(units, target));
        if (multiRef === 'best') return 0 - each.reduce((a, b) => Math.min(a, b));
        return 0 - each.reduce((a, b) => a + b) / each.length;
      };
      const measure = (text: string): Measurement => {
        const candidate = reader.readCached(text);
        const warnings = warningsAbout(candidate, references);
        return { score: scoreOf(unitsOf(candidate)), warnings };
      };
      const objectiveOver = (sentences: readonly string[]): Objective => {
        const lists = sentences.map((sentence) => unitsOf(reader.whole(sentence)));
        const evaluate: Objective['evaluate'] = (selection) =>
          scoreOf(([] as number[]).concat(...selection.map((item) => lists[item])));
        if (multiRef === 'best') return { evaluate };
        const items = lists.map((units) => Int32Array.from(units));
        const terms = targets.map((target) => ({
          objective: jensenShannonObjective(items, target),
          weight: 1 / targets.length,
        }));
        return { evaluate, start: sumObjective(terms).start };
      };
      return boundMetric(topic, measure, objectiveOver);
    },
  };
}
