// Every metric's agreement with people, or its speed: the table in docs/neural.md.
// Usage: npx tsx tools/benchmarks/metrics.ts agreement|speed [PATTERN]
// PATTERN picks rows by name. `agreement` keeps the models' outputs in .cache/neural.
import { join } from 'node:path';
import {
  measureAll,
  type PreparedTopic,
  Random,
  type ScoreRequest,
  type Scorer,
  seesReferences,
} from '@theta/core';
import { createScorer } from '@theta/evaluate';
import { folderCache } from '@theta/evaluate/cache';
import { pearson } from '@theta/meta-eval';
import { neuralMetrics } from '@theta/neural';
import { openSentenceModel, SENTENCE_MODEL } from '../../packages/neural/src/embed.js';
import { openEntailmentModel } from '../../packages/neural/src/entailment/entailment.js';
import { faithfulnessWith } from '../../packages/neural/src/entailment/faithfulness-nli.js';
import { findCheckpoint } from '../../packages/neural/src/model/checkpoint.js';
import { peakNeuralWith } from '../../packages/neural/src/peak/peak-neural.js';
import { s3NeuralWith } from '../../packages/neural/src/s3/s3-neural.js';
import { withDiskCache } from '../models/neural-cache.js';
import { qags } from '../models/neural-data.js';
import { root } from '../testing/locations.js';
import { loadPrepared, mean } from './judged.js';

const TOPICS = 30;
const recall = { stem: true, measure: 'recall' };
const bertscore = { model: 'FacebookAI/roberta-base', precision: 'int8' };

const ROWS: [name: string, options?: Record<string, unknown>][] = [
  ...['1', '2', 'l', 'lsum', 'w', 's4', 'su4', 'we-1', 'we-2'].map(
    (kind): [string, typeof recall] => [`rouge-${kind}`, recall],
  ),
  ['rouge-1', { stem: true }],
  ['rouge-1', { ...recall, removeStopwords: true }],
  ...`js-eval-1 js-eval-2 autosummeng memog chrf bleu peak s3 s3-responsiveness peak-neural s3-neural`
    .split(' ')
    .map((name): [string] => [name]),
  ['bertscore', bertscore],
  ['bertscore', { ...bertscore, measure: 'recall' }],
  ...`faithfulness faithfulness-nli extractive-coverage extractive-density novel-2 repeated-3 compression length`
    .split(' ')
    .map((name): [string] => [name]),
];

function sample(set: string): PreparedTopic[] {
  return new Random(1).shuffle(loadPrepared(set)).slice(0, TOPICS);
}

function requestsOf(topics: readonly PreparedTopic[]): ScoreRequest[] {
  return topics.flatMap((topic) =>
    topic.summaries.map((summary) => ({ topic, text: summary.text, summary })),
  );
}

function make(name: string, options = {}): Promise<Scorer> {
  return createScorer(name, { ...options, threads: 1, catalogues: [neuralMetrics] });
}

/** The scorers whose models other scripts have run on the same texts. */
async function makeCached(name: string): Promise<Scorer | undefined> {
  if (name === 'faithfulness-nli') {
    const nli = await openEntailmentModel({ threads: 1 });
    return faithfulnessWith({ ...nli, model: withDiskCache(nli.model) });
  }
  if (!name.endsWith('-neural')) return undefined;
  const checkpoint = await findCheckpoint({ threads: 1 }, SENTENCE_MODEL);
  const model = withDiskCache(await openSentenceModel(checkpoint));
  return name === 's3-neural' ? s3NeuralWith(model) : peakNeuralWith(model);
}

const [realsumm, summeval, faithful] = [sample('realsumm'), sample('summeval'), qags()];
const cache = folderCache(join(root, '.cache/neural/scores'));

async function agreement(name: string, options: Record<string, unknown> = {}): Promise<string[]> {
  // BERTScore's recall is read from the measurements of its F, which spares a pass of the model.
  const part = name === 'bertscore' && options.measure ? 'recall' : 'score';
  const own = part === 'recall' ? bertscore : options;
  const scorer = (await makeCached(name)) ?? (await make(name, own));
  const correlation = async (groups: PreparedTopic[][], judgment: string): Promise<string> => {
    const values: number[] = [];
    for (const requests of groups.map(requestsOf)) {
      const measured = await measureAll(scorer, requests, name === 'bertscore' ? { cache } : {});
      const judged = requests.map(({ summary }) => summary?.judgments?.[judgment]);
      const value = pearson(
        measured.map((measurement) => measurement[part]),
        judged,
      );
      if (value !== undefined) values.push(value);
    }
    return values.length > 0 ? mean(values).toFixed(2).replace('0.', '.') : '–';
  };
  const byTopic = (topics: PreparedTopic[]): PreparedTopic[][] =>
    name === 'faithfulness-nli' ? [] : topics.map((topic) => [topic]);
  const pooled = (wanted: string): PreparedTopic[][] =>
    seesReferences(scorer) ? [] : [faithful.filter(({ genre }) => genre === wanted)];
  const cells = [
    await correlation(byTopic(realsumm), 'pyramid'),
    await correlation(byTopic(summeval), 'relevance'),
    await correlation(pooled('cnndm'), 'faithful'),
    await correlation(pooled('xsum'), 'faithful'),
  ];
  await scorer.dispose?.();
  return cells;
}

/** Summaries a second on one thread, on REALSumm, once the scorer is loaded and warm. */
async function speed(name: string, options = {}): Promise<string[]> {
  const scorer = await make(name, options);
  const topics = loadPrepared('realsumm');
  const isSlow = name === 'bertscore' || name === 'faithfulness-nli';
  const count = isSlow ? 3 : scorer.measureBatch ? 10 : 90;
  await measureAll(scorer, requestsOf(topics.slice(90)).slice(0, scorer.measureBatch ? 1 : 250));
  const requests = requestsOf(topics.slice(0, count));
  const began = performance.now();
  await measureAll(scorer, requests);
  const rate = (1000 * requests.length) / (performance.now() - began);
  await scorer.dispose?.();
  return [Number(rate.toPrecision(2)).toLocaleString('en')];
}

const [mode, pattern = ''] = process.argv.slice(2);
const titles =
  mode === 'speed' ? ['Summaries a second'] : ['REALSumm', 'SummEval', 'QAGS CNN/DM', 'QAGS XSum'];
console.log(`| Metric | ${titles.join(' | ')} |\n|${' --- |'.repeat(1 + titles.length)}`);
for (const [name, options = {}] of ROWS.filter(([name]) => new RegExp(pattern).test(name))) {
  const cells = await (mode === 'speed' ? speed : agreement)(name, options);
  const settings = Object.entries(options).map(([key, value]) => (value === true ? key : value));
  console.log(`| ${[`\`${name}\``, ...settings].join(', ')} | ${cells.join(' | ')} |`);
}
