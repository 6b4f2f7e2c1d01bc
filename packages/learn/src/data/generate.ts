import {
  bindScorer,
  checkNumber,
  type PreparedTopic,
  type Problem,
  Random,
  type Scorer,
  type Selection,
  type Solution,
  sumObjective,
} from '@theta/core';
import { genetic } from '@theta/optimizers';
import { evenlySpaced } from '../numbers.js';
import { scoreExtracts } from './scores.js';
import { problemOf } from './search.js';

/** How many summaries to generate, and how hard to look for the extreme ones. */
export interface GenerationOptions {
  /** At most this many: in all for `diverseSummaries`, for each metric for `scoredSummaries`. */
  readonly size?: number;
  /** The length of the longest search for each feature or metric. */
  readonly evaluations?: number;
  /** Default 1. */
  readonly seed?: number;
}

/** An extract, with one score for each metric. */
export interface ScoredExtract {
  readonly selection: Selection;
  /** The name of the first metric whose search found it. */
  readonly source: string;
  readonly scores: readonly number[];
}

/**
 * Distinct extracts that spread over the feature space: each feature is maximized and minimized by
 * the genetic optimizer (Peyrard's Algorithm 5). Defaults: 200 summaries, 1,000 evaluations. No
 * search can call a batch scorer, so with only such features the extracts are random.
 */
export async function diverseSummaries(
  topic: PreparedTopic,
  features: readonly Scorer[],
  { size = 200, evaluations = 1000, seed }: GenerationOptions = {},
): Promise<Selection[]> {
  checkNumber('size', size, { min: 2, integer: true });
  const searchable = features.filter(({ measureBatch }) => !measureBatch);
  if (searchable.length === 0) return randomSummaries(topic, size, seed);
  const share = Math.ceil(size / (2 * searchable.length));
  const random = new Random(seed);
  const found: Solution[] = [];
  for (const feature of searchable) {
    const objective = await bindScorer(feature, topic);
    for (const weight of [1, -1]) {
      const problem = problemOf(topic, sumObjective([{ objective, weight }]));
      for (const solution of await sample(problem, share, evaluations, random))
        found.push(solution);
    }
  }
  return evenlySpaced(distinct(found), size).map(({ selection }) => selection);
}

/**
 * Distinct extracts from random up to the best by each metric, each scored by all the metrics
 * (Peyrard's Algorithm 6). Defaults: 400 summaries and 20,000 evaluations for each metric. A batch
 * scorer, which no search can call, adds random extracts.
 */
export async function scoredSummaries(
  topic: PreparedTopic,
  metrics: readonly Scorer[],
  { size = 400, evaluations = 20_000, seed }: GenerationOptions = {},
): Promise<ScoredExtract[]> {
  checkNumber('size', size, { min: 2, integer: true });
  const random = new Random(seed);
  const found: Omit<ScoredExtract, 'scores'>[] = [];
  for (const metric of metrics) {
    const objective = metric.measureBatch ? undefined : await bindScorer(metric, topic);
    const selections = objective
      ? (await sample(problemOf(topic, objective), size, evaluations, random)).map(
          (it) => it.selection,
        )
      : await randomSummaries(topic, size, seed);
    for (const selection of selections) found.push({ selection, source: metric.name });
  }
  const summaries = distinct(found);
  const selections = summaries.map(({ selection }) => selection);
  const columns: number[][] = [];
  for (const metric of metrics) columns.push(await scoreExtracts(metric, topic, selections));
  return summaries.map((summary, i) => ({
    ...summary,
    scores: columns.map((column) => column[i]),
  }));
}

/** Up to `size` distinct random extracts: a genetic search's first population. */
export async function randomSummaries(
  topic: PreparedTopic,
  size: number,
  seed?: number,
): Promise<Selection[]> {
  const options = { populationSize: size, evaluations: size, keepPopulation: true, seed };
  const { population = [] } = await genetic(problemOf(topic), options);
  return population.map(({ selection }) => selection);
}

const SMALLEST_POPULATION = 16;

/**
 * Selections from the best found down to random ones. A long search's population holds only good
 * ones, so the populations of ever shorter searches are added.
 */
async function sample(
  problem: Problem,
  size: number,
  longest: number,
  random: Random,
): Promise<readonly Solution[]> {
  checkNumber('evaluations', longest, { min: 1, integer: true });
  const populationSize = Math.max(SMALLEST_POPULATION, Math.ceil(size / 2));
  const lengths = [longest];
  for (let length = longest; length > populationSize; lengths.push(length)) {
    length = Math.max(populationSize, Math.ceil(length / 3));
  }
  const found: Solution[] = [];
  for (const evaluations of lengths) {
    const options = { populationSize, evaluations, seed: random.int(2 ** 31) };
    const { population = [] } = await genetic(problem, { ...options, keepPopulation: true });
    for (const solution of population) found.push(solution);
  }
  const ranked = distinct(found).sort((a, b) => b.value - a.value);
  return evenlySpaced(ranked, size);
}

/** The first of each selection. */
function distinct<Item extends { readonly selection: Selection }>(items: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ selection }) => !seen.has(selection.join()) && seen.add(selection.join()));
}
