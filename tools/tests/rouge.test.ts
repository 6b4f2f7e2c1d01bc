import { readFileSync } from 'node:fs';
import { rouge } from '@theta/metrics';
import { examplePath, loadTopics } from '@theta/testing';
import { expect, test } from 'vitest';

// Written by fixtures/rouge.py, which runs ROUGE-1.5.5 and rouge-score on the bundled example.
const rows = readFileSync(new URL('fixtures/rouge.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const topics = new Map(loadTopics(examplePath).map((topic) => [topic.id, topic]));
const compat = 'rouge-1.5.5';

test.each([
  ['perl-stem', 270, { compat, stem: true }],
  ['perl-stop-30-words', 162, { compat, stem: true, removeStopwords: true, limitWords: 30 }],
  ['perl-best-200-bytes', 162, { compat, limitBytes: 200, multiRef: 'best' }],
  ['python-stem', 216, { compat: 'rouge-score', stem: true }],
])('ROUGE gives the numbers of the run %s', (run, count, options) => {
  const own = rows.filter(([name]) => name === run);
  const wrong = own.filter(([, id, system, metric, recall, precision]) => {
    const { references, summaries } = topics.get(id);
    const { text } = summaries.find((summary) => summary.system === system);
    const texts = references.map((reference) => reference.text);
    const ours = rouge(text, texts, { ...options, metrics: [metric] }).scores[metric];
    return !(Math.abs(ours.recall - recall) < 2e-5 && Math.abs(ours.precision - precision) < 2e-5);
  });
  expect(own).toHaveLength(count);
  expect(wrong).toEqual([]);
});
