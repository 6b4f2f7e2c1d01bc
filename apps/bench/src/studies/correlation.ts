// ACL 2017, Table 1; thesis, Table 3.1 and the baselines of Table 4.4.
import { seesReferences } from '@theta/core';
import { offlineMetrics } from '@theta/evaluate';
import { thetas } from '@theta/scoring';
import type { Claim } from '../results.js';
import { type Statement, testClaim } from './common/claims.js';
import type { StudyContext } from './common/context.js';
import {
  correlateAll,
  correlationChart,
  correlationTable,
  printedTable,
  type ScoreColumn,
} from './common/correlations.js';
import type { RunTopic } from './common/dataset.js';
import type { ScorerRef } from './common/scorers.js';
import { average, best, constant, type Named, named, only } from './common/series.js';
import type { StudyResult } from './common/study.js';
import { judgmentsOf, summaryScores } from './common/summary-scores.js';
import { THESIS_METRICS, THESIS_THETAS } from './common/thesis.js';

/** The Pyramid metrics are left out: they read the very annotations that the judgments come from. */
const METRICS = Object.keys(offlineMetrics).filter((name) => !name.startsWith('pyramid'));
/** Intervals are slow, so only the first few judgments get them. */
const WITH_INTERVALS = 2;

export async function correlation(context: StudyContext): Promise<StudyResult | string> {
  const { facts, contentJudgment } = context.dataset;
  const { judgments } = facts;
  if (judgments.length === 0) return 'No topic has two summaries with different judgments.';
  const topics = context.topicsWith('summaries');
  const { pluginThetas, pluginMetrics } = context.registry;
  const scorers = [
    ...(await context.thetas([...new Set([...Object.keys(thetas), ...THESIS_THETAS])])),
    ...(await context.metrics(METRICS, { asJudged: true })),
    ...context.applicable([...pluginThetas, ...pluginMetrics]),
  ];
  const columns = await Promise.all(
    scorers.map(async (scorer): Promise<ScoreColumn> => {
      const scores = await summaryScores(context, scorer, topics);
      return { name: scorer.name, kind: kindOf(scorer), scores };
    }),
  );
  const columnsFor = (judgment: string): ScoreColumn[] => [
    ...columns,
    ...judgments
      .filter((name) => name !== judgment)
      .map((name) => ({ name, kind: 'judgment', scores: judgmentsOf(topics, name) })),
  ];
  const [printed, ...tables] = await Promise.all([
    printedTable(context, topics, columnsFor(judgments[0])),
    ...judgments.map((judgment, j) =>
      correlateAll(context, topics, columnsFor(judgment), {
        judgment,
        intervals: j < WITH_INTERVALS,
      }),
    ),
  ]);
  const hasSources = context.topicsWith('documents').length > 0;
  const title = (j: number): string => `Agreement with ${judgments[j]}`;
  const [content, measure] = [contentJudgment ? tables[0] : [], `τ with ${contentJudgment}`];
  return {
    notes: [
      context.describe(topics),
      `The classic θs are ${THESIS_THETAS.join(', ')}; the thesis's metrics are ${THESIS_METRICS.join(', ')}. A measure, such as length, is not a θ and uses no reference.`,
      ...(hasSources
        ? []
        : ['With no documents, only the θs that read the summary alone can be run.']),
    ],
    claims: claimsOf(topics, content, measure),
    exhibits: [
      correlationChart('kendall', title(0), tables[0]),
      ...tables.map((rows, j) => correlationTable(judgments[j], title(j), rows)),
      ...printed,
    ],
    rankings: (hasSources ? (['θ', 'metric'] as const) : (['metric'] as const)).map((role) => {
      return { role, measure, topics, candidates: content.filter(({ kind }) => kind === role) };
    }),
  };
}

function kindOf(scorer: ScorerRef): string {
  return seesReferences(scorer) ? 'metric' : METRICS.includes(scorer.name) ? 'measure' : 'θ';
}

function claimsOf(topics: readonly RunTopic[], rows: readonly Named[], measure: string): Claim[] {
  const [thetas, metrics] = [only(rows, THESIS_THETAS), only(rows, THESIS_METRICS)];
  const claim = (statement: Omit<Statement, 'source' | 'measure'>, a?: Named, b?: Named): Claim[] =>
    testClaim(topics, { ...statement, source: 'Table 3.1', measure }, a, b);
  const mean = average('mean of the six θs', thetas);
  return [
    ...claim(
      { says: 'The six classic θs agree with people better than chance.' },
      mean,
      constant(0, topics),
    ),
    ...claim(
      {
        says: 'The six classic θs beat a sum of random sentence scores, which rewards only length.',
        printed: 'TAC 2008: .129 or more against .015',
      },
      mean,
      named(rows, 'random'),
    ),
    ...claim(
      {
        says: 'Even the best classic θ stays below τ = 0.3.',
        printed: 'TAC 2008: .230; TAC 2009: .276',
        expected: 'lower',
      },
      best(thetas),
      constant(0.3, topics),
    ),
    ...claim(
      {
        says: 'Metrics, which see references, agree with people better than any classic θ.',
        printed: 'TAC 2008: .474 or more against .230',
      },
      average('mean of the four metrics', metrics),
      best(thetas),
    ),
    ...claim(
      {
        says: 'ICSI, the best system by ROUGE, models quality worse than the other θs.',
        printed: 'TAC 2008: .129 against .152 to .230',
        expected: 'lower',
      },
      named(rows, 'icsi'),
      average('mean of the other five', only(thetas, THESIS_THETAS.slice(1))),
    ),
    ...claim(
      {
        says: 'JS-Eval-1 agrees with people slightly better than ROUGE.',
        printed: 'TAC 2008: .495 against .490; TAC 2009: .572 against .550',
      },
      named(rows, 'js-eval-1'),
      best(only(rows, ['rouge-1', 'rouge-2'])),
    ),
  ];
}
