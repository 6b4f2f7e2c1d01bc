// BERTScore against Python's bert-score on 200 REALSumm pairs: the difference, and the speed.
// Usage: npx tsx tools/benchmarks/bertscore.ts [--threads N] [--pairs N] [MODEL...]
// THETA_PYTHON names a Python with bert-score. Neither side's time includes loading the model.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measureAll, Random } from '@theta/core';
import { bertscore, type Precision } from '@theta/neural';
import { prepare } from '@theta/text/light';
import { tunedLayer } from '../../packages/neural/src/bertscore/tuned-layers.js';
import { root } from '../testing/locations.js';
import { loadPrepared, mean } from './judged.js';

interface Run {
  readonly seconds: number;
  /** Precision, recall and F of each pair. */
  readonly scores: number[][];
}

const { values, positionals } = parseArgs({
  options: { threads: { type: 'string' }, pairs: { type: 'string', default: '200' } },
  allowPositionals: true,
});
const threads = Number(values.threads ?? availableParallelism());
const models = positionals.length
  ? positionals
  : ['google-bert/bert-base-uncased', 'FacebookAI/roberta-base'];
const all = loadPrepared('realsumm').flatMap((topic) =>
  topic.summaries.map(({ text }) => ({ topic, text })),
);
const requests = new Random(1).shuffle(all).slice(0, Number(values.pairs));

function python(model: string): Run {
  const input = JSON.stringify(requests.map(({ topic, text }) => [text, topic.references[0].text]));
  const args = [join(root, 'tools/benchmarks/bertscore.py'), model, tunedLayer(model), threads];
  const program = process.env.THETA_PYTHON ?? 'python3';
  return JSON.parse(execFileSync(program, args.map(String), { input, encoding: 'utf8' }));
}

async function ours(model: string, precision: Precision): Promise<Run> {
  const scorer = await bertscore({ model, precision, threads });
  await measureAll(scorer, [{ topic: prepare({ references: ['Warm up.'] }), text: 'Warm up.' }]);
  const began = performance.now();
  const measurements = await measureAll(scorer, requests);
  const seconds = (performance.now() - began) / 1000;
  await scorer.dispose?.();
  const scores = measurements.map(({ precision = 0, recall = 0, f = 0 }) => [precision, recall, f]);
  return { seconds, scores };
}

console.log(`${requests.length} pairs, ${threads} threads\n`);
console.log('| Model | Run | Pairs a second | Ratio | Mean difference | Largest difference |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const model of models) {
  const peer = python(model);
  const print = (name: string, { seconds, scores }: Run): void => {
    const gaps = scores.flatMap((row, i) => row.map((x, j) => Math.abs(x - peer.scores[i][j])));
    const rates = [requests.length / seconds, peer.seconds / seconds].map((x) => x.toFixed(2));
    const differences = [mean(gaps), Math.max(...gaps)].map((x) => x.toExponential(1));
    console.log(`| ${[model, name, ...rates, ...differences].join(' | ')} |`);
  };
  print('bert-score', peer);
  for (const precision of ['fp32', 'int8'] as const) print(precision, await ours(model, precision));
}
