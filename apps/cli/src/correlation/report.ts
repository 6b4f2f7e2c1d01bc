import { sign } from '@theta/core';
import { formatRow } from '@theta/datasets';
import { type Agreement, formatInterval, formatLevel, formatP } from '@theta/evaluate';
import { formatTable } from '@theta/kit/table';
import {
  type Accuracy,
  accuracies,
  type Coefficient,
  coefficients,
  type Estimate,
} from '@theta/meta-eval';

type Measure = Coefficient | Accuracy;

/** The accuracies that were asked for. */
function accuraciesOf({ rows }: Agreement): Accuracy[] {
  return accuracies.filter((name) => rows[0][name]);
}

/** The measures to display. nDCG is left out of partial correlations. */
export function measuresOf(report: Agreement): Measure[] {
  return [
    ...coefficients.filter((name) => name !== 'ndcg' || !report.control),
    ...accuraciesOf(report),
  ];
}

/** The rows as JSON records, with null for undefined values. */
export function toRecords(report: Agreement): Record<string, unknown>[] {
  const { judgment, control, settings, signature, rows } = report;
  const measures = [...coefficients, ...accuraciesOf(report)];
  return rows.map((row) => ({
    scorer: row.scorer,
    level: settings.level,
    ...Object.fromEntries(measures.map((name) => [name, row[name]?.value ?? null])),
    topics: row.pearson.topics,
    skipped: row.pearson.skipped,
    ndcgTopics: row.ndcg.topics,
    intervals: Object.fromEntries(measures.map((name) => [name, row[name]?.interval ?? null])),
    best: row.best,
    amongBest: row.amongBest,
    p: row.p ?? null,
    judgment,
    control,
    kendallVariant: `tau-${settings.kendall}`,
    signature: sign(signature, { scorer: row.signature }),
  }));
}

export function toTsv(reports: readonly Agreement[]): string {
  const added = accuraciesOf(reports[0]);
  const header = [
    ...['scorer', 'level', ...coefficients, 'topics', 'skipped'],
    ...coefficients.flatMap((name) => [`${name}_low`, `${name}_high`]),
    ...['best', 'among_best', 'p', 'signature', 'judgment'],
    ...added.flatMap((name) =>
      [name, `${name}_low`, `${name}_high`].map((it) => it.replace('-', '_')),
    ),
  ];
  const lines = reports.flatMap(({ judgment, settings, signature, rows }) =>
    rows.map((row) => [
      ...[row.scorer, settings.level, ...coefficients.map((name) => row[name].value)],
      ...[row.pearson.topics, row.pearson.skipped],
      ...coefficients.flatMap((name) => [row[name].interval?.low, row[name].interval?.high]),
      ...[row.best, row.amongBest, row.p, sign(signature, { scorer: row.signature }), judgment],
      ...added.flatMap((name) => [
        row[name]?.value,
        row[name]?.interval?.low,
        row[name]?.interval?.high,
      ]),
    ]),
  );
  return [header, ...lines].map((line) => formatRow(line, 'tsv')).join('\n');
}

/** A table for each judgment and level, and then the signatures. */
export function toTable(reports: readonly Agreement[]): string {
  // A table's column has no settings, and its signature is only its name.
  const signed = reports[0].rows.filter(({ scorer, signature }) => signature !== scorer);
  const signatures = [...reports, ...signed].map(({ signature }) => signature);
  return [...reports.map(tableOf), signatures.join('\n')].join('\n\n');
}

function tableOf(report: Agreement): string {
  const { rows } = report;
  const measures = measuresOf(report);
  const tested = isTested(report);
  const cell = ({ value, interval }: Partial<Estimate> = {}): string =>
    value === undefined
      ? '–'
      : `${value.toFixed(3)}${interval ? ` ${formatInterval(interval, 2)}` : ''}`;
  const table = formatTable(
    [
      'scorer',
      ...measures.map((name) => label(name, report)),
      'topics',
      'skipped',
      tested ? 'p' : '',
    ],
    rows.map((row) => [
      `${row.scorer}${tested && row.amongBest ? ' *' : ''}`,
      ...measures.map((name) => cell(row[name])),
      String(row.pearson.topics),
      String(row.pearson.skipped),
      row.p === undefined ? '' : formatP(row.p),
    ]),
  );
  return [table, '', ...caption(report)].join('\n');
}

/** Whether any scorer was tested against the best. */
export function isTested({ rows }: Agreement): boolean {
  return rows.some(({ p }) => p !== undefined);
}

/** A coefficient's display name. */
export function label(coefficient: Measure, { settings: { kendall, ndcg, k } }: Agreement): string {
  return {
    pearson: 'Pearson r',
    spearman: 'Spearman ρ',
    kendall: `Kendall τ-${kendall}`,
    ndcg: `nDCG${k ? `@${k}` : ''}${ndcg === 'standard' ? '' : ` (${ndcg})`}`,
    'pairwise-accuracy': 'pairwise accuracy',
    auc: 'AUC',
    'balanced-accuracy': 'balanced accuracy',
  }[coefficient];
}

/** The lines that say how to read the table or the plot. */
export function caption(report: Agreement): string[] {
  const { level, interval, confidence, over, test, coefficient, alpha } = report.settings;
  const intervals = {
    bootstrap: `, with ${formatLevel(confidence)} bootstrap intervals over ${over === 'both' ? 'systems and topics' : over}`,
    fisher: `, with ${formatLevel(confidence)} Fisher intervals`,
    none: '',
  }[interval];
  const marks = `* Best by ${label(coefficient, report)}, or not significantly worse (${test === 'williams' ? "Williams'" : test} test, α = ${alpha}).`;
  return [
    `Agreement with ${report.judgment} at ${level} level${report.control ? `, controlling for ${report.control}` : ''}${intervals}.`,
    ...(isTested(report) ? [marks] : []),
  ];
}
