// Summarizers end to end: (θ, O) pairs and the data set's own systems, scored by metrics.
import { countWords } from '@theta/text/light';
import type { Column, Estimate } from '../../results.js';
import type { SearchInput, SearchOutcome } from '../../tasks/search.js';
import type { OptimizerSpec } from '../../tasks/specs.js';
import type { StudyContext } from './context.js';
import type { RunTopic } from './dataset.js';
import { labelOf, type ScorerByTopic, type ScorerRef, scorerFor } from './scorers.js';
import { estimateOf, type Named, type Series } from './series.js';
import { bySystem, summaryScores, textScores } from './summary-scores.js';

/** A summarizer's summaries of some topics, with their scores. */
export interface System {
  readonly name: string;
  readonly texts: readonly (string | undefined)[];
  /** By the name of the metric. Higher is better, so divergences are negated. */
  readonly scores: ReadonlyMap<string, Series>;
}

/** A system that was run here. */
export interface Searched extends System {
  readonly found: readonly (SearchOutcome | undefined)[];
}

/** A (θ, O) pair with its name in tables. */
export interface Pair extends Omit<SearchInput, 'scorer' | 'solver'> {
  readonly name: string;
  readonly theta: ScorerByTopic;
}

/** Summarizes each topic with a pair, and scores the summaries with each metric. */
export async function runPair(
  context: StudyContext,
  { name, theta, ...search }: Pair,
  topics: readonly RunTopic[],
  metrics: readonly ScorerRef[],
): Promise<Searched> {
  const { optimizer, bound } = search;
  // `auto` gets no solver: it would run one with a time limit, and results must be reproducible.
  const solves = optimizer ? optimizer.name === 'ilp' || optimizer.plugin : bound;
  const work = topics.map(async (topic) => {
    const scorer = scorerFor(theta, topic)?.spec;
    if (!scorer) return { found: undefined, scores: [] };
    const input = { scorer, ...search, solver: solves ? context.solver : undefined };
    const cost = 2 + topic.size / (solves ? 20 : 200) + (search.evaluations ?? 0) / 400;
    const label = `summarize with ${name}`;
    const found =
      (await context.compute({ kind: 'search', input, topic, label, cost })) ?? undefined;
    const scores = metrics.map(
      (metric) => found && textScores(context, metric, topic, [found.text]),
    );
    return { found, scores: await Promise.all(scores) };
  });
  const done = await Promise.all(work);
  return {
    name,
    found: done.map(({ found }) => found),
    texts: done.map(({ found }) => found?.text),
    scores: new Map(metrics.map(({ name }, m) => [name, done.map(({ scores }) => scores[m]?.[0])])),
  };
}

/**
 * The topics that can be summarized. Each other topic is recorded as one skip and gets no more
 * tasks.
 */
export async function summarizable(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<RunTopic[]> {
  const theta = await context.registry.scorer('lead');
  const pair = { name: 'any method', theta, optimizer: { name: 'greedy' } };
  const { found } = await runPair(context, pair, topics, []);
  return topics.filter((_, t) => found[t]);
}

/** The systems whose summaries are in the data set, cut to the budget. Human ones are left out. */
export async function datasetSystems(
  context: StudyContext,
  topics: readonly RunTopic[],
  metrics: readonly ScorerRef[],
): Promise<System[]> {
  const all = await Promise.all(
    metrics.map((metric) => summaryScores(context, metric, topics, { cut: true })),
  );
  const matrices = all.map((scores) => bySystem(topics, scores).matrix);
  return bySystem(topics, []).systems.flatMap((name, row) => {
    const own = topics.map(({ counted }) => counted.find(({ system }) => system === name));
    const seriesOf = (m: number): Series =>
      own.map((summary, t) => summary && (matrices[m][row][t] ?? undefined));
    const scores = new Map(metrics.map((metric, m) => [metric.name, seriesOf(m)]));
    return own.some(Boolean) ? [{ name, texts: own.map((summary) => summary?.text), scores }] : [];
  });
}

/** A system's scores under a metric. Higher is better. */
export function scoresOf(system: System, metric: string): Named {
  return { name: system.name, values: system.scores.get(metric) ?? [] };
}

/** The same for a table, where a divergence is not negated. */
export function displayedScores(system: System, metric: ScorerRef): Named {
  const { name, values } = scoresOf(system, metric.name);
  return { name, values: values.map((score) => (score && metric.divergence ? -score : score)) };
}

export function metricColumn(metric: ScorerRef): Column {
  return { name: `${labelOf(metric)} ${metric.divergence ? '↓' : '↑'}`, digits: 4 };
}

/** A cell under each of the metrics' columns. */
export function metricCells(
  system: System,
  metrics: readonly ScorerRef[],
): (Estimate | undefined)[] {
  return metrics.map((metric) => estimateOf(displayedScores(system, metric).values));
}

export function lengthsOf({ texts }: System): Series {
  return texts.map((text) => (text === undefined ? text : countWords(text)));
}

/** A pair under its usual name, such as "(icsi, ilp)". */
export function pairOf(theta: ScorerRef, optimizer: OptimizerSpec, evaluations?: number): Pair {
  return {
    name: `(${labelOf(theta)}, ${theta.batched ? 'rerank' : optimizerLabel(optimizer)})`,
    theta,
    optimizer,
    evaluations,
  };
}

export function optimizerLabel({ name, plugin, cold }: OptimizerSpec): string {
  return plugin ? `${name} (plugin)` : cold ? `${name} (cold)` : name;
}

/** On each topic, the summary of whichever of these searches reached the highest θ. */
export function bestOf(searches: readonly Searched[]): Searched {
  const [first] = searches;
  const thetaOf = ({ found }: Searched, t: number): number => found[t]?.score ?? -Infinity;
  const winners = first.found.map((_, t) =>
    searches.reduce((best, search) => (thetaOf(search, t) > thetaOf(best, t) ? search : best)),
  );
  const scoresUnder = (metric: string): Series =>
    winners.map((winner, t) => scoresOf(winner, metric).values[t]);
  return {
    name: first.name,
    found: winners.map(({ found }, t) => found[t]),
    texts: winners.map(({ texts }, t) => texts[t]),
    scores: new Map([...first.scores.keys()].map((metric) => [metric, scoresUnder(metric)])),
  };
}
