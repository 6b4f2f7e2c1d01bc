// θ_Eval, the learned metric behind S3 (the foot of Table 4.4).
import { featureNames } from '@theta/learn';
import { testClaim } from '../common/claims.js';
import type { StudyContext } from '../common/context.js';
import {
  correlateAll,
  correlationTable,
  printedTable,
  type ScoreColumn,
} from '../common/correlations.js';
import type { RunTopic } from '../common/dataset.js';
import type { ScorerRef } from '../common/scorers.js';
import { best, named } from '../common/series.js';
import type { StudyResult } from '../common/study.js';
import { summaryScores } from '../common/summary-scores.js';
import { printedCorrelations } from '../common/thesis.js';
import { judgedData } from './examples.js';

const NAME = 'θ_Eval';

export async function learnedMetric(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<StudyResult> {
  const judgment = context.dataset.contentJudgment;
  const measure = `τ with ${judgment}`;
  const metrics = await context.metrics(featureNames.metrics, { asJudged: true });
  const features = [...metrics, ...(await context.thetas(featureNames.unconstrained))];
  const plugins = context.applicable([
    ...context.registry.pluginThetas,
    ...context.registry.pluginMetrics,
  ]);
  async function learn(
    name: string,
    from: readonly ScorerRef[],
    asPublished = false,
  ): Promise<ScoreColumn> {
    const { examples, bySummary } = await judgedData(context, topics, from, { asPublished });
    const task = {
      input: { examples, folds: context.folds(topics) },
      label: `train ${name}`,
      cost: 50,
    };
    const predictions = await context.compute({ kind: 'predictHeldOut', ...task });
    return { name, kind: 'learned', scores: bySummary(predictions ?? []) };
  }
  const columns = await Promise.all([
    learn(NAME, features),
    ...(plugins.length > 0 ? [learn(`${NAME} with plugins`, [...features, ...plugins])] : []),
    ...metrics.map(async (metric) => {
      return {
        name: metric.name,
        kind: 'metric',
        scores: await summaryScores(context, metric, topics),
      };
    }),
  ]);
  const rows = await correlateAll(context, topics, columns);
  const published = printedCorrelations(context.dataset, NAME)
    ? [await learn(NAME, features, true)]
    : [];
  const sources = features.length > metrics.length ? ' and the features of the sources' : '';
  return {
    notes: [
      `The learned metric: ${context.describe(topics)} ${NAME} predicts ${judgment} from ${metrics.length} metrics${sources}.`,
    ],
    claims: testClaim(
      topics,
      {
        says: 'A learned metric agrees with people better than any metric that it is made of.',
        source: 'Table 4.4',
        printed: 'TAC 2008: .501 against .495; TAC 2009: .588 against .572',
        measure,
      },
      named(rows, NAME),
      best(rows.filter(({ kind }) => kind === 'metric')),
    ),
    exhibits: [
      correlationTable('metric', `The learned metric against ${judgment}`, rows),
      ...(await printedTable(context, topics, published)),
    ],
    rankings: [{ role: 'metric', measure, topics, candidates: rows }],
  };
}
