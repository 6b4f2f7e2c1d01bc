// Not in the thesis: which scorers can tell a summary that is true to its sources.

import { seesReferences } from '@theta/core';
import { offlineMetrics } from '@theta/evaluate';
import { judgmentNames } from '@theta/learn';
import type { Table } from '../results.js';
import type { StudyContext } from './common/context.js';
import { FAITHFULNESS, type RunTopic } from './common/dataset.js';
import { labelOf, type ScorerRef } from './common/scorers.js';
import type { StudyResult } from './common/study.js';
import { bySystem, judgmentsOf, onlyCounted, summaryScores } from './common/summary-scores.js';

/** With more genres than this, the tables would be too many to read. */
const MOST_GENRES = 3;

export async function faithfulness(context: StudyContext): Promise<StudyResult | string> {
  const topics = context.topicsWith('documents', 'summaries');
  const judgment = judgmentNames(topics).find((name) => FAITHFULNESS.test(name));
  if (!judgment) return 'No topic has documents and a judgment of faithfulness or consistency.';
  const metrics = await context.metrics(Object.keys(offlineMetrics), { asJudged: true });
  const { pluginThetas, pluginMetrics } = context.registry;
  const scorers = [
    ...metrics.filter((metric) => !seesReferences(metric) || metric.name === 'rouge-2'),
    ...(await context.thetas(['js-1', 'js-2'])),
    ...context.applicable([...pluginThetas, ...pluginMetrics]),
  ];
  const genreOf = ({ content }: RunTopic): unknown => (content as { genre?: unknown }).genre;
  const genres = [...new Set(topics.map(genreOf))].filter((genre) => typeof genre === 'string');
  const parts = genres.length > 1 && genres.length <= MOST_GENRES ? genres : [undefined];
  const tables = parts.map((genre) => {
    const some = topics.filter((topic) => genre === undefined || genreOf(topic) === genre);
    return tableOf(context, some, scorers, judgment, genre);
  });
  return { notes: [context.describe(topics)], claims: [], exhibits: await Promise.all(tables) };
}

async function tableOf(
  context: StudyContext,
  topics: readonly RunTopic[],
  scorers: readonly ScorerRef[],
  judgment: string,
  genre?: string,
): Promise<Table> {
  const judgments = bySystem(topics, onlyCounted(topics, judgmentsOf(topics, judgment))).matrix;
  const rows = await Promise.all(
    scorers.map(async (scorer) => {
      const scores = bySystem(topics, await summaryScores(context, scorer, topics)).matrix;
      const task = { input: { scores, judgments }, label: `correlate ${scorer.name}`, cost: 100 };
      return {
        name: labelOf(scorer),
        ...(await context.compute({ kind: 'pooledAgreement', ...task })),
      };
    }),
  );
  const strength = ({ pearson }: (typeof rows)[number]): number => Math.abs(pearson?.value ?? 0);
  return {
    id: genre ?? 'agreement',
    title: `Agreement with ${judgment}${genre ? `, in ${genre}` : ''}`,
    reading:
      'Over all summaries at once, the strongest first, with 95% intervals that resample the topics. A negative r, as for the share of novel n-grams, predicts as well as a positive one. AUC is only for a judgment of yes or no.',
    columns: ['Scorer', 'Pearson r', 'AUC'].map((name) => ({ name })),
    rows: rows
      .filter(({ pearson }) => pearson)
      .sort((a, b) => strength(b) - strength(a))
      .map(({ name, pearson, auc }) => [name, pearson, auc]),
  };
}
