import { type Catalogue, checkNames, pick, type Scorer } from '@theta/core';
import { autoSummEng, memog } from './autosummeng.js';
import {
  compression,
  extractiveCoverage,
  extractiveDensity,
  novelNgrams,
  repeatedNgrams,
  summaryLength,
} from './descriptive/descriptive.js';
import { faithfulness } from './faithfulness/faithfulness.js';
import { jsEval } from './js-eval.js';
import { type MetricOptions, READ_BY } from './options.js';
import { pyramid, pyramidOriginal } from './pyramid.js';
import { rougeScorer } from './rouge/scorers.js';
import { isRouge } from './rouge/variants.js';
import { rougeWe } from './rouge-we.js';
import { bleu } from './translation/bleu.js';
import { chrf } from './translation/chrf.js';

/** Makes a metric. It is asynchronous where a model must be loaded first. */
export type MetricFactory = (options?: MetricOptions) => Scorer | Promise<Scorer>;

type Entry = Catalogue<MetricFactory>[string];

/** One set of options serves the whole catalogue: each metric is handed those that it reads. */
function entry(
  about: string,
  make: (options: MetricOptions) => Scorer | Promise<Scorer>,
  options: readonly (keyof MetricOptions)[] = [],
): Entry {
  const value: MetricFactory = (given = {}) => {
    checkNames(given, READ_BY.any);
    return make(Object.fromEntries(options.map((name) => [name, given[name]])));
  };
  return { about, value, options };
}

function rouge(name: string, about = 'ROUGE'): Entry {
  const options = name === 'rouge-w' ? READ_BY.rougeW : READ_BY.rouge;
  return entry(about, (given) => rougeScorer(name, given), options);
}

function novel(n: number, about = 'Novel n-grams'): Entry {
  return entry(about, (options) => novelNgrams(n, options), READ_BY.descriptive);
}

function repeated(n: number, about = 'Repeated n-grams'): Entry {
  return entry(about, (options) => repeatedNgrams(n, options), READ_BY.descriptive);
}

/** The metrics by name. `createMetric` also knows the rest of the numbered families. */
export const metrics: Catalogue<MetricFactory> = {
  'rouge-1': rouge('rouge-1', 'Words shared with the references'),
  'rouge-2': rouge('rouge-2', 'Shared bigrams; rouge-N for any N'),
  'rouge-l': rouge('rouge-l', 'Longest common subsequence of the whole texts'),
  'rouge-lsum': rouge('rouge-lsum', 'Longest common subsequences, sentence by sentence'),
  'rouge-w': rouge('rouge-w', 'Common subsequence that favours consecutive matches'),
  'rouge-s4': rouge('rouge-s4', 'Shared pairs with up to 4 words between; rouge-sK for any K'),
  'rouge-su4': rouge('rouge-su4', 'rouge-s4 with single words; rouge-suK for any K'),
  'rouge-we-1': entry(
    'rouge-1 in which words with near vectors match too',
    (options) => rougeWe(1, options),
    READ_BY.rougeWe,
  ),
  'rouge-we-2': entry('The same for bigrams', (options) => rougeWe(2, options), READ_BY.rougeWe),
  'js-eval-1': entry(
    "Jensen–Shannon divergence from the references' words",
    (options) => jsEval(1, options),
    READ_BY.jsEval,
  ),
  'js-eval-2': entry(
    "Jensen–Shannon divergence from the references' bigrams",
    (options) => jsEval(2, options),
    READ_BY.jsEval,
  ),
  autosummeng: entry('Similarity of character n-gram graphs', autoSummEng, READ_BY.autoSummEng),
  memog: entry("autosummeng against the references' merged graph", memog, READ_BY.memog),
  pyramid: {
    about: "Modified Pyramid score, from people's annotations",
    value: pyramid,
    options: [],
  },
  'pyramid-original': {
    about: "Original Pyramid score, from people's annotations",
    value: pyramidOriginal,
    options: [],
  },
  peak: entry(
    'Automatic pyramid: propositions matched with content units',
    async (options) => (await import('./peak.js')).peak(options),
    READ_BY.peak,
  ),
  chrf: entry("Shared character n-grams, as sacreBLEU's chrF (0 to 100)", chrf),
  bleu: entry("Precision of n-grams, as sacreBLEU's sentence BLEU (0 to 100)", bleu),
  faithfulness: entry('How far the sources support each sentence', faithfulness),
  length: entry('Words in the summary', summaryLength),
  compression: entry('Source words for each word of the summary', compression),
  'extractive-coverage': entry(
    'Share of words copied from the sources',
    extractiveCoverage,
    READ_BY.descriptive,
  ),
  'extractive-density': entry(
    'Mean length of the copied fragment around a word',
    extractiveDensity,
    READ_BY.descriptive,
  ),
  'novel-1': novel(1, 'Share of distinct words that no source holds'),
  'novel-2': novel(2, 'The same for bigrams; novel-N for any N'),
  'repeated-2': repeated(2, 'Share of distinct bigrams that occur again'),
  'repeated-3': repeated(3, 'The same for trigrams; repeated-N for any N'),
};

/** The catalogue's entry for a name, or one made for a member of a family, such as `rouge-7`. */
export function findMetric(name: string): Catalogue<MetricFactory>[string] | undefined {
  if (Object.hasOwn(metrics, name)) return metrics[name];
  const [, family, n] = /^(novel|repeated)-([1-9]\d*)$/.exec(name) ?? [];
  if (family) return (family === 'novel' ? novel : repeated)(Number(n));
  return isRouge(name) ? rouge(name) : undefined;
}

/** Whether `createMetric` knows this name. */
export function isMetric(name: string): boolean {
  return findMetric(name) !== undefined;
}

/** The metric of that name: one of the catalogue, or any of its numbered families. */
export async function createMetric(name: string, options?: MetricOptions): Promise<Scorer> {
  return (findMetric(name)?.value ?? pick(metrics, 'metric', name))(options);
}
