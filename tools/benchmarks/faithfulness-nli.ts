// How well faithfulness-nli agrees with people, beside the model-free faithfulness.
// Usage: npx tsx tools/benchmarks/faithfulness-nli.ts
import { measureAll } from '@theta/core';
import { balancedAccuracy, bestThreshold, pearson } from '@theta/meta-eval';
import { faithfulness } from '@theta/metrics';
import { openEntailmentModel } from '../../packages/neural/src/entailment/entailment.js';
import { faithfulnessWith } from '../../packages/neural/src/entailment/faithfulness-nli.js';
import { examplesOf, fit, predict, trainingExamples } from '../models/faithfulness-training.js';
import { withDiskCache } from '../models/neural-cache.js';
import { type JudgedTopic, qags, summeditsSample } from '../models/neural-data.js';
import { mean } from './judged.js';

const nli = await openEntailmentModel({ threads: 1 });
const scorers = [faithfulness(), faithfulnessWith({ ...nli, model: withDiskCache(nli.model) })];

/** The judgments, and each scorer's scores. */
async function scoresOf(topics: readonly JudgedTopic[]): Promise<number[][]> {
  const requests = topics.flatMap((topic) =>
    topic.summaries.map(({ text, judgments = {} }) => ({ topic, text, judgments })),
  );
  const rows = [requests.map(({ judgments }) => judgments.faithful)];
  for (const scorer of scorers) {
    rows.push((await measureAll(scorer, requests)).map(({ score }) => score));
  }
  return rows;
}

console.log('| Set | `faithfulness` | `faithfulness-nli` |\n| --- | --- | --- |');
for (const wanted of ['cnndm', 'xsum']) {
  const [judged, ...scores] = await scoresOf(qags().filter(({ genre }) => genre === wanted));
  const cells = scores.map((row) => pearson(row, judged)?.toFixed(3));
  console.log(`| QAGS \`${wanted}\`, r | ${cells.join(' | ')} |`);
}

// The weights of faithfulness are fitted to SummEdits, so each domain is scored with weights, and
// a threshold, from the other seven.
const sample = summeditsSample();
const [labels, shipped, combined] = await scoresOf(sample);
const examples = examplesOf(sample, ({ faithful }) => faithful);
const { edits, ratings } = trainingExamples();
const accuracies = [...new Set(examples.map(({ domain }) => domain))].map((held) => {
  const weights = fit(
    edits.filter(({ domain }) => domain !== held),
    ratings,
  );
  const modelFree = examples.map((example) => predict(weights, example));
  const withModel = combined.map((score, i) => score + (modelFree[i] - shipped[i]) / 2);
  const only = (isHeld: boolean): (number | null)[] =>
    labels.map((label, i) => ((examples[i].domain === held) === isHeld ? label : null));
  return [modelFree, withModel].map((scores) => {
    const threshold = bestThreshold(scores, only(false));
    return balancedAccuracy(scores, only(true), { threshold }) ?? Number.NaN;
  });
});
const cells = scorers.map((_, i) => (100 * mean(accuracies.map((row) => row[i]))).toFixed(1));
console.log(`| SummEdits, balanced accuracy | ${cells.join(' | ')} |`);
console.log(`\nThe best threshold on SummEdits is ${bestThreshold(combined, labels)?.toFixed(2)}.`);
