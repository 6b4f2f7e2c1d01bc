import { type Cell, formatRow } from '@theta/datasets';
import {
  type Comparison,
  type ComparisonOptions,
  formatInterval,
  formatLevel,
  formatP,
} from '@theta/evaluate';
import { formatTable } from '@theta/kit/table';

export function toTsv(comparisons: readonly Comparison[]): string {
  const records = comparisons.map(toCells);
  const rows = [Object.keys(records[0]), ...records.map(Object.values)];
  return rows.map((row) => formatRow(row, 'tsv')).join('\n');
}

function toCells(comparison: Comparison): Record<string, Cell> {
  const { metric, systems, means, difference, interval, p, adjusted, test } = comparison;
  const { wins, ties, losses, topics, skipped, signature, significant } = comparison;
  return {
    ...{ metric, first: systems[0], second: systems[1] },
    ...{ mean_first: means[0], mean_second: means[1], difference, ...interval },
    ...{ p_t: p.t, p_wilcoxon: p.wilcoxon, p_bootstrap: p.bootstrap },
    ...{ wins, ties, losses, topics, skipped, signature },
    ...{ p_adjusted: adjusted[test], significant },
  };
}

export function toTable(comparisons: readonly Comparison[], options: ComparisonOptions): string {
  const pairs = new Set(comparisons.map(({ systems }) => systems.join('\0')));
  const table = (pairs.size === 1 ? byMetric : byPair)(comparisons, options);
  return [table, '', ...new Set(comparisons.map(({ signature }) => signature))].join('\n');
}

function metricLabel({ metric, lowerIsBetter }: Comparison): string {
  return lowerIsBetter ? `${metric} (lower is better)` : metric;
}

function outcomes({ wins, ties, losses }: Comparison): string {
  return `${wins} / ${ties} / ${losses}`;
}

/** A detailed comparison of two systems, with a column for each metric. */
function byMetric(comparisons: readonly Comparison[], { confidence }: ComparisonOptions): string {
  const row = (label: string, cell: (comparison: Comparison) => string): string[] => [
    label,
    ...comparisons.map(cell),
  ];
  return formatTable(row('metric', metricLabel), [
    ...comparisons[0].systems.map((system, i) =>
      row(`mean of ${system}`, ({ means }) => means[i].toFixed(4)),
    ),
    row('difference', ({ difference }) => difference.toFixed(4)),
    row(`${formatLevel(confidence)} interval`, ({ interval }) => formatInterval(interval, 4)),
    row('p, paired t', ({ p }) => formatP(p.t)),
    row('p, Wilcoxon', ({ p }) => formatP(p.wilcoxon)),
    row('p, paired bootstrap', ({ p }) => formatP(p.bootstrap)),
    row('wins / ties / losses', outcomes),
    row('topics', ({ topics }) => String(topics)),
    row('topics skipped', ({ skipped }) => String(skipped)),
  ]);
}

/** Many systems, with a row for each metric and pair. */
function byPair(comparisons: readonly Comparison[], options: ComparisonOptions): string {
  const { confidence, test = 't', correction = 'holm', alpha = 0.05 } = options;
  const interval = `${formatLevel(confidence)} interval`;
  const table = formatTable(
    [
      'metric',
      'first',
      'second',
      'difference',
      interval,
      'wins / ties / losses',
      'p',
      'corrected',
      '',
    ],
    comparisons.map((it) => [
      ...[metricLabel(it), ...it.systems, it.difference.toFixed(4), formatInterval(it.interval, 4)],
      ...[outcomes(it), formatP(it.p[test]), formatP(it.adjusted[test])],
      it.significant ? (it.verdict ?? 'differs') : '',
    ]),
  );
  const key = `The first system is called better or worse where the corrected p is below ${alpha} (test: ${test}; correction: ${correction}).`;
  return `${table}\n\n${key}`;
}
