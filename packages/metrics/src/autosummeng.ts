import { checkNames, type Measurement, type Objective, type Scorer, sign } from '@theta/core';
import { version } from '../package.json';
import { boundMetric, checkText, referencesOf } from './bound.js';
import { type Line, NgramGraphs, WINDOW } from './ngram-graph.js';
import { checkOptions, type MetricOptions, READ_BY } from './options.js';
import { cut, limitOf } from './reading/cut.js';

/**
 * AutoSummENG (Giannakopoulos et al., 2008): the value similarity between the character trigram
 * graphs of a summary and of each reference; their mean, or the greatest.
 */
export function autoSummEng(
  options: Pick<MetricOptions, 'limitWords' | 'limitBytes' | 'multiRef'> = {},
): Scorer {
  checkNames(options, READ_BY.autoSummEng);
  return graphMetric('autosummeng', options, options.multiRef ?? 'average');
}

/** MeMoG (Giannakopoulos and Karkaletsis, 2011): AutoSummENG against the references' merged graph. */
export function memog(options: Pick<MetricOptions, 'limitWords' | 'limitBytes'> = {}): Scorer {
  checkNames(options, READ_BY.memog);
  return graphMetric('memog', options, 'merged');
}

function graphMetric(name: string, options: MetricOptions, multiRef: string): Scorer {
  checkOptions(options);
  const limit = limitOf(options);
  const limits = { 'limit-words': options.limitWords, 'limit-bytes': options.limitBytes };
  return {
    name,
    needs: ['references'],
    signature: sign(name, {
      n: 3,
      window: WINDOW,
      graph: 'jinsect',
      ...limits,
      'multi-ref': multiRef,
      version,
    }),
    bind(topic) {
      const builder = new NgramGraphs();
      const read = (text: string): Line[] => {
        const lines = checkText(text).split(/\r\n?|\n/);
        if (lines.at(-1) === '') lines.pop();
        return (limit ? cut(lines, limit) : lines).map((line) => builder.line(line));
      };
      const texts = referencesOf(topic).map(read);
      const graphs =
        multiRef === 'merged' ? [builder.merge(texts)] : texts.map((text) => builder.merge([text]));
      const scoreOf = (lines: readonly Line[]): number => {
        const each = builder.similarities(lines, graphs);
        if (multiRef === 'best') return each.reduce((a, b) => Math.max(a, b));
        return each.reduce((a, b) => a + b) / each.length;
      };
      const measure = (text: string): Measurement => {
        const lines = read(text);
        const warnings = texts.some(isEmpty) ? ['A reference is too short to have a graph.'] : [];
        if (isEmpty(lines))
          warnings.unshift('The candidate is too short to have a graph, so it scores 0.');
        return { score: scoreOf(lines), warnings };
      };
      const objectiveOver = (sentences: readonly string[]): Objective => {
        const lines = sentences.map((sentence) => builder.line(sentence));
        return {
          evaluate: (selection) =>
            scoreOf(selection.toSorted((a, b) => a - b).map((item) => lines[item])),
        };
      };
      return boundMetric(topic, measure, objectiveOver);
    },
  };
}

/** An edge takes two trigrams, and so four characters. */
function isEmpty(lines: readonly Line[]): boolean {
  return lines.reduce((sum, { codes }) => sum + codes.length, 0) < 4;
}
