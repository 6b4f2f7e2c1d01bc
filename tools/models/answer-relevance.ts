// Fits the weights in packages/scoring/src/answers/relevance.ts on questions of one fold, and
// measures what --neural adds on a seeded sample of the other folds:
//   npx tsx tools/models/answer-relevance.ts fit|measure [FILE]
// The lexical model is held out too. FILE holds foldModels() as JSON, which saves training them.
import { readFileSync } from 'node:fs';
import type { Relevance } from '@theta/core';
import { type AnswerModel, answerChances } from '@theta/scoring/answers';
import { prepare } from '@theta/text/light';
import { Matrix, solve } from 'ml-matrix';
import { compressChunks } from '../../packages/compress/src/compress-chunks.js';
import { sigmoid } from '../../packages/neural/src/model/pairs.js';
import { doubtOf, logOdds, modelTerms } from '../../packages/scoring/src/answers/relevance.js';
import { mean } from '../benchmarks/judged.js';
import { type Example, holds, QUESTION_SETS, targetsOf } from './answer-examples.js';
import { foldModels } from './answer-training.js';
import { cachedRelevance } from './neural-cache.js';
import { questionSample } from './neural-data.js';

const [mode, file] = process.argv.slice(2);
const models: AnswerModel[] = file ? JSON.parse(readFileSync(file, 'utf8')) : foldModels();
const relevance = await cachedRelevance();

async function fit(): Promise<void> {
  const rows: Record<string, number>[] = [];
  const targets: number[] = [];
  for (const example of QUESTION_SETS.flatMap((set) => questionSample(set, 'fit'))) {
    const topic = prepare(example);
    const chances = answerChances(topic, models[example.fold]);
    const doubt = doubtOf(chances);
    for (const [item, terms] of (await modelTerms(topic, relevance)).entries()) {
      const scaled = Object.entries({ doubt: 1, ...terms }).map(([name, x]) => [name, doubt * x]);
      rows.push({ constant: 1, lexical: logOdds(chances[item]), ...Object.fromEntries(scaled) });
    }
    targets.push(...targetsOf(example, topic));
  }
  const weights = logistic(new Matrix(rows.map(Object.values)), targets);
  console.log(
    Object.keys(rows[0])
      .map((name, j) => `${name}: ${weights[j].toFixed(2)}`)
      .join(', '),
  );
}

/** Logistic regression by Newton's method. */
function logistic(x: Matrix, targets: readonly number[]): number[] {
  const weights = Matrix.zeros(x.columns, 1);
  for (let step = 0; step < 20; step++) {
    const chances = x.mmul(weights).to1DArray().map(sigmoid);
    const errors = Matrix.columnVector(chances.map((chance, i) => targets[i] - chance));
    const scaled = x.clone().mulColumnVector(chances.map((chance) => chance * (1 - chance)));
    const curvature = x.transpose().mmul(scaled).add(Matrix.eye(x.columns));
    weights.add(solve(curvature, x.transpose().mmul(errors).sub(weights)));
  }
  return weights.to1DArray();
}

async function keeps(example: Example, ratio: number, relevance?: Relevance): Promise<number> {
  const { documents, query, language, questions, fold } = example;
  const options = { query, language, budget: { ratio }, relevance };
  const { text } = await compressChunks(documents, options, models[fold]);
  return Number(holds(text, questions[0].answers));
}

async function measure(): Promise<void> {
  console.log('| Set | A tenth | With --neural | A twentieth | With --neural |');
  console.log('| --- | --- | --- | --- | --- |');
  const all: number[][] = [];
  const print = (name: string, rows: number[][]): void => {
    const cells = rows[0].map((_, j) => (100 * mean(rows.map((row) => row[j]))).toFixed(1));
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  };
  for (const set of QUESTION_SETS) {
    const rows: number[][] = [];
    for (const example of questionSample(set, 'measure')) {
      const row: number[] = [];
      for (const ratio of [0.1, 0.05]) {
        row.push(await keeps(example, ratio), await keeps(example, ratio, relevance));
      }
      rows.push(row);
    }
    print(set, rows);
    all.push(...rows);
  }
  print('Mean', all);
  const count = (change: number): number => all.filter(([a, b]) => b - a === change).length;
  console.log(`\nAt a tenth, ${count(1)} answers are gained and ${count(-1)} lost.`);
}

await (mode === 'fit' ? fit() : measure());
