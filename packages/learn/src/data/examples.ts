import {
  bindScorer,
  checkNeeds,
  type HumanSummaries,
  measureAll,
  type PreparedTopic,
  type Scorer,
  type Selection,
  type Summary,
} from '@theta/core';
import type { Examples } from '../regressors/regressor.js';
import { diverseSummaries, type GenerationOptions } from './generate.js';
import { judgmentOf } from './judgments.js';
import { judgedRequests, scoreExtracts } from './scores.js';
import { problemOf } from './search.js';

/** What examples are made of: the scorers to learn from, and the one to predict. */
export interface ExampleOptions {
  readonly features: readonly Scorer[];
  readonly target: Scorer;
}

/** The options of `judgedExamples`. */
export interface JudgedOptions {
  readonly features: readonly Scorer[];
  /** The name of a judgment. */
  readonly target: string;
  /** Default `exclude`. */
  readonly humanSummaries?: HumanSummaries;
}

/** The topic's summaries that have the judgment. A topic with none gives no rows. */
export async function judgedExamples(
  topic: PreparedTopic,
  { features, target, humanSummaries = 'exclude' }: JudgedOptions,
): Promise<Examples> {
  const summaries = topic.summaries.filter((summary) => judgmentOf(summary, target) !== undefined);
  const rows = new Map(summaries.map((summary): [Summary, number[]] => [summary, []]));
  for (const feature of summaries.length > 0 ? features : []) {
    const requests = judgedRequests(feature, topic, target, humanSummaries);
    const measurements = await measureAll(feature, requests);
    for (const [i, { summary }] of requests.entries())
      rows.get(summary)?.push(measurements[i].score);
  }
  const complete = [...rows].filter(([, row]) => row.length === features.length);
  return {
    topic: topic.id,
    features: complete.map(([, row]) => row),
    targets: complete.flatMap(([summary]) => judgmentOf(summary, target) ?? []),
  };
}

/** Extracts spread over the features by `diverseSummaries`, and scored by a metric. */
export async function generatedExamples(
  topic: PreparedTopic,
  options: ExampleOptions & GenerationOptions,
): Promise<Examples> {
  checkNeeds(options.target, topic);
  return extractExamples(topic, await diverseSummaries(topic, options.features, options), options);
}

/** Each sentence that a search may choose, on its own, scored by a metric. */
export async function sentenceExamples(
  topic: PreparedTopic,
  options: ExampleOptions,
): Promise<Examples> {
  checkNeeds(options.target, topic);
  const banned = new Set(problemOf(topic).banned);
  const singles = topic.sentences().flatMap((_, item) => (banned.has(item) ? [] : [[item]]));
  return extractExamples(topic, singles, options);
}

/** Extracts of your choice, scored by a metric. */
export async function extractExamples(
  topic: PreparedTopic,
  selections: readonly Selection[],
  { features, target }: ExampleOptions,
): Promise<Examples> {
  const columns: number[][] = [];
  for (const feature of features) {
    const bound = feature.measureBatch ? undefined : await bindScorer(feature, topic);
    columns.push(
      bound
        ? selections.map((selection) => bound.evaluate(selection))
        : await scoreExtracts(feature, topic, selections),
    );
  }
  return {
    topic: topic.id,
    features: selections.map((_, row) => columns.map((column) => column[row])),
    targets: await scoreExtracts(target, topic, selections),
  };
}
