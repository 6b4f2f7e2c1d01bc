// The share of answers that `compress` keeps, cross-validated by source, beside BM25 and truncation.
// With an argument, the folds' models are read from that file, or written to it if it is absent.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { rouge } from '@theta/metrics';
import type { AnswerModel } from '@theta/scoring/answers';
import { countWords, prepare } from '@theta/text/light';
import { compressChunks } from '../../packages/compress/src/compress-chunks.js';
import {
  type Example,
  holds,
  loadExamples,
  QUESTION_SETS,
  REQUEST_SETS,
  variantsOf,
} from '../models/answer-examples.js';
import { foldModels } from '../models/answer-training.js';
import { baselines } from './answers/baselines.js';

const [path] = process.argv.slice(2);
const models: AnswerModel[] =
  path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : foldModels();
if (path) writeFileSync(path, JSON.stringify(models));

/** Prints each method's mean score in percent, for each set and for each share of the words. */
async function report(
  title: string,
  examples: readonly Example[],
  shares: readonly number[],
  score: (text: string, example: Example) => number,
): Promise<void> {
  const sets = [...new Set(examples.map(({ set }) => set))];
  const tables = shares.map(() => new Map<string, number[][]>());
  for (const example of examples) {
    const { documents, query, fold, set } = example;
    const others = Object.entries(baselines(prepare(example)));
    const all = documents.reduce((sum, { text }) => sum + countWords(text), 0);
    for (const [i, share] of shares.entries()) {
      const budget = Math.floor(share * all);
      const texts = others.map(([name, within]) => [name, within(budget)]);
      for (const wholeSentences of [true, false]) {
        const result = await compressChunks(
          documents,
          { query, budget, wholeSentences },
          models[fold],
        );
        texts.push([wholeSentences ? '`compress`, `wholeSentences`' : '`compress`', result.text]);
      }
      for (const [name, text] of texts) {
        if (countWords(text) > budget)
          throw new Error(`${name} is over the budget on ${example.id}.`);
        const row = tables[i].get(name) ?? sets.map(() => []);
        row[sets.indexOf(set)].push(score(text, example));
        tables[i].set(name, row);
      }
    }
  }
  const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
  for (const [i, table] of tables.entries()) {
    console.log(`\n| ${title}, at ${shares[i]} of the words | ${sets.join(' | ')} | Mean |`);
    console.log(`| --- |${' ---: |'.repeat(sets.length + 1)}`);
    for (const [name, row] of table) {
      const means = row.map((scores) => 100 * mean(scores));
      console.log(
        `| ${name} | ${[...means, mean(means)].map((one) => one.toFixed(1)).join(' | ')} |`,
      );
    }
  }
}

const isKept = (text: string, { questions }: Example): number =>
  Number(questions.every(({ answers }) => holds(text, answers)));
const questions = QUESTION_SETS.map(loadExamples);
await report('Answers kept', questions.flat(), [0.1, 0.2], isKept);
await report('Answers kept in other shapes', questions.flatMap(variantsOf), [0.1], isKept);
await report(
  'ROUGE-2 recall',
  REQUEST_SETS.flatMap(loadExamples),
  [0.05],
  (text, { references = [] }) =>
    rouge(
      text,
      references.map((one) => one.text),
      { metrics: ['rouge-2'], stem: true },
    ).scores['rouge-2'].recall,
);
