import type { MetricComparison } from '../../tasks/agreement.js';
import type { Scores } from '../../tasks/copula.js';
import type { StudyContext } from '../common/context.js';
import type { RunTopic } from '../common/dataset.js';
import type { ScorerRef } from '../common/scorers.js';
import { present } from '../common/series.js';
import { onlyCounted, summaryScores, textScores } from '../common/summary-scores.js';
import { pairOf, runPair } from '../common/systems.js';

/** A topic's generated summaries, and how the metrics compare on them. */
export interface Generated extends MetricComparison {
  readonly topic: RunTopic;
  readonly scores: Scores;
  /** The same for the summaries of the data set's systems. */
  readonly systems: Scores;
  /** Each metric's score of LexRank's summary. */
  readonly baselines: readonly number[];
}

interface Settings {
  /** The metrics that the summaries are generated for. They come first in `metrics`. */
  readonly standard: readonly ScorerRef[];
  readonly metrics: readonly ScorerRef[];
  readonly size: number;
  readonly evaluations: number;
}

/** Generates a topic's summaries (Algorithm 6), scores them, and compares the metrics on them. */
export async function compareOnTopic(
  context: StudyContext,
  topic: RunTopic,
  { standard, metrics, size, evaluations }: Settings,
): Promise<Generated | undefined> {
  const [lexrank] = await context.thetas(['lexrank-published']);
  const [baseline, selections, ...own] = await Promise.all([
    runPair(context, pairOf(lexrank, { name: 'greedy' }), [topic], metrics),
    context.compute({
      kind: 'rangeOfExtracts',
      input: { metrics: standard.map(({ spec }) => spec), size, evaluations },
      ...{ topic, label: 'generate summaries', cost: 100 + evaluations },
    }),
    ...standard.map((metric) => summaryScores(context, metric, [topic], { cut: true })),
  ]);
  const scoring = metrics.map((metric) => textScores(context, metric, topic, selections ?? []));
  const scores = present(await Promise.all(scoring));
  const baselines = present([...baseline.scores.values()].map(([score]) => score));
  if (scores.length + baselines.length < 2 * metrics.length) return undefined;
  const input = { scores, baselines, selecting: standard.length };
  const task = { input, label: 'compare metrics', cost: 100 };
  const comparison = await context.compute({ kind: 'compareMetrics', ...task });
  const systems = own.map((one) => present(onlyCounted([topic], one)[0] ?? []));
  return comparison && { ...comparison, topic, scores, systems, baselines };
}
