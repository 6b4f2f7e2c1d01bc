import type { Cell, Column, Figure, Table } from '../../results.js';
import type { Correlations } from '../../tasks/correlation.js';
import type { StudyContext } from './context.js';
import type { RunTopic } from './dataset.js';
import { labelOf } from './scorers.js';
import { type Named, present, ranked } from './series.js';
import {
  bySystem,
  judgmentsOf,
  onlyCounted,
  type SummaryScores,
  tausOf,
} from './summary-scores.js';
import { printedCorrelations } from './thesis.js';

/** A scorer's scores of the data set's summaries. */
export interface ScoreColumn {
  readonly name: string;
  /** Such as "θ" or "metric". */
  readonly kind: string;
  readonly scores: SummaryScores;
}

/** A scorer against a judgment. Its `values` are each topic's τ. */
export interface Correlated extends Named, Correlations {
  readonly kind: string;
}

/** Correlates scorers with a judgment, the best first. `asPublished` counts every summary. */
export async function correlateAll(
  context: StudyContext,
  topics: readonly RunTopic[],
  columns: readonly ScoreColumn[],
  { judgment = context.dataset.contentJudgment ?? '', asPublished = false, intervals = true } = {},
): Promise<Correlated[]> {
  const all = judgmentsOf(topics, judgment);
  const judgments = asPublished ? all : onlyCounted(topics, all);
  const { matrix } = bySystem(topics, judgments);
  const rows = columns.map(async ({ name, kind, scores }) => {
    const input = { scores: bySystem(topics, scores).matrix, judgments: matrix, intervals };
    const [label, cost] = [`correlate ${name}`, (matrix.length * topics.length) / 10];
    const coefficients = await context.compute({ kind: 'correlation', input, label, cost });
    return { name, kind, values: tausOf(scores, judgments), ...coefficients };
  });
  return ranked(await Promise.all(rows), ({ values }) => values);
}

export function correlationTable(id: string, title: string, rows: readonly Correlated[]): Table {
  const names = ['Scorer', 'Kind', 'Kendall τ', 'Pearson r', 'Spearman ρ', 'nDCG', 'System τ'];
  return {
    id,
    title,
    reading:
      "Each coefficient is worked out within a topic and averaged, with people's summaries left out; System τ ranks the systems by their means. Intervals (95%) resample both systems and topics. A scorer that gives all of a topic's summaries one score has no row.",
    columns: [...names.map((name) => ({ name })), { name: 'Topics', digits: 0 }],
    rows: rows.map((row) => [
      ...[labelOf(row), row.kind, row.kendall, row.pearson, row.spearman, row.ndcg],
      ...[row.systemLevel, present(row.values).length],
    ]),
  };
}

export function correlationChart(id: string, title: string, rows: readonly Correlated[]): Figure {
  return {
    id,
    title,
    reading: 'Further right is closer to people, and 0 is chance. The lines are 95% intervals.',
    chart: 'intervals',
    x: 'Kendall τ within a topic',
    points: rows.flatMap(({ kendall, kind, name }) =>
      kendall ? [{ ...kendall, x: kendall.value, y: labelOf({ name }), series: kind }] : [],
    ),
  };
}

/**
 * A table of our correlations beside the published ones, computed as in the papers. It is only made
 * for the papers' data sets.
 */
export async function printedTable(
  context: StudyContext,
  topics: readonly RunTopic[],
  columns: readonly ScoreColumn[],
): Promise<Table[]> {
  const known = columns.filter(({ name }) => printedCorrelations(context.dataset, name));
  if (known.length === 0) return [];
  const rows = await correlateAll(context, topics, known, { asPublished: true });
  const heads = ['Pearson r', 'Kendall τ', 'nDCG'].flatMap((name): Column[] => [
    { name },
    { name: `${name}, printed` },
  ]);
  const table: Table = {
    id: 'printed',
    title: 'Agreement with pyramid, counted as published, beside the printed figures',
    reading:
      "Here identical systems all count, and so do people's summaries, each scored against all references, its own included, which inflates a metric's correlation. The printed figures are from the thesis's Tables 3.1 and 4.4, and for responsiveness from the ACL paper's Table 1.",
    columns: [{ name: 'Scorer' }, ...heads],
    rows: rows.map(({ name, pearson, kendall, ndcg }): Cell[] => {
      const [r, tau, gain] = printedCorrelations(context.dataset, name) ?? [];
      return [name, pearson, r, kendall, tau, ndcg, gain];
    }),
  };
  return [table];
}
