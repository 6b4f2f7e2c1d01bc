// What --neural does to the default θ's summaries for a query, and what it costs.
// Usage: npx tsx tools/benchmarks/neural-summaries.ts answers|requests|speed

import { compress } from '@theta/compress';
import { Random, type Relevance } from '@theta/core';
import { rouge } from '@theta/metrics';
import { loadRelevance } from '@theta/neural';
import { summarizeTopic } from '@theta/summarize';
import { prepare } from '@theta/text/light';
import { type Example, holds, loadExamples, QUESTION_SETS } from '../models/answer-examples.js';
import { cachedRelevance } from '../models/neural-cache.js';
import { questionSample } from '../models/neural-data.js';
import { mean } from './judged.js';

const REQUESTS = 12;

async function summaryOf(example: Example, relevance?: Relevance): Promise<string> {
  const budget = example.questions.length > 0 ? { ratio: 0.1 } : {};
  return (await summarizeTopic(prepare(example), { ...budget, relevance })).text;
}

/** Prints a mean without the model and with it. */
async function compare(
  title: string,
  examples: readonly Example[],
  relevance: Relevance,
  measure: (example: Example, relevance?: Relevance) => Promise<number>,
): Promise<void> {
  const rows: number[][] = [];
  for (const example of examples)
    rows.push([await measure(example), await measure(example, relevance)]);
  const cells = [0, 1].map((side) => mean(rows.map((row) => row[side])).toFixed(1));
  console.log(`| ${title} | ${cells.join(' | ')} |`);
}

async function answers(): Promise<void> {
  const examples = QUESTION_SETS.flatMap((set) => questionSample(set, 'measure'));
  await compare('Answers kept, %', examples, await cachedRelevance(), async (example, model) =>
    holds(await summaryOf(example, model), example.questions[0].answers) ? 100 : 0,
  );
}

async function requests(): Promise<void> {
  const relevance = await cachedRelevance();
  for (const set of ['squality-query', 'qmsum-query']) {
    const examples = new Random(1).shuffle(loadExamples(set)).slice(0, REQUESTS);
    await compare(`${set}, ROUGE-2 F`, examples, relevance, async (example, model) => {
      const references = example.references?.map(({ text }) => text) ?? [];
      const { scores } = rouge(await summaryOf(example, model), references, { stem: true });
      return 100 * scores['rouge-2'].f;
    });
  }
}

/** Milliseconds for a question with 15 passages, on one thread, with the model loaded. */
async function speed(): Promise<void> {
  const relevance = await loadRelevance({ threads: 1 });
  const examples = questionSample('natural-questions', 'measure');
  const jobs = {
    compress: ({ documents, query }: Example, model?: Relevance) =>
      compress(documents, { query, budget: { ratio: 0.1 }, relevance: model }),
    summarize: summaryOf,
  };
  for (const [name, job] of Object.entries(jobs)) {
    for (const example of examples.slice(-20)) await job(example);
    await job(examples.splice(0, 1)[0], relevance);
    await compare(`${name}, ms`, examples.splice(0, 15), relevance, async (example, model) => {
      const began = performance.now();
      await job(example, model);
      return performance.now() - began;
    });
  }
}

console.log('| | Without | With --neural |\n| --- | --- | --- |');
for (const [name, part] of Object.entries({ answers, requests, speed })) {
  if (process.argv.includes(name)) await part();
}
