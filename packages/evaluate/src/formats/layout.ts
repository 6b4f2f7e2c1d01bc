import type { Results, SystemMean } from '../reports/results.js';
import type { Column } from '../table/columns.js';
import { formatInterval, formatLevel } from './numbers.js';

/** One mean, ready to print. */
export interface ResultCell {
  readonly value: string;
  readonly interval?: string;
  /** The length of the column's longest interval. */
  readonly intervalWidth: number;
  /** No other system has a better value, after rounding. */
  readonly best: boolean;
  /** It differs significantly from the baseline. */
  readonly significant: boolean;
}

/** The results table before it is written in a format. */
export interface ResultsLayout {
  readonly header: readonly string[];
  readonly rows: readonly { system: string; cells: readonly (ResultCell | undefined)[] }[];
  /** Sentences that say how to read it. */
  readonly caption: readonly string[];
}

const TESTS = { t: 'paired t-test', wilcoxon: "Wilcoxon's test", bootstrap: 'paired bootstrap' };
const CORRECTIONS = {
  holm: ", with Holm's correction",
  bonferroni: ", with Bonferroni's correction",
  'benjamini-hochberg': ", with Benjamini and Hochberg's correction",
  none: ', uncorrected',
};

/**
 * Lays results out with a row for each system and a column for each metric.
 * @internal
 */
export function layOutResults(results: Results): ResultsLayout {
  const systems = [...new Set(results.means.map(({ system }) => system))];
  const cells = results.columns.map((column) =>
    cellsOf(
      column,
      results.means.filter(({ metric }) => metric === column.name),
    ),
  );
  return {
    header: ['system', ...results.columns.map((it) => it.name + (it.lowerIsBetter ? ' ↓' : ''))],
    rows: systems.map((system) => ({ system, cells: cells.map((column) => column.get(system)) })),
    caption: captionOf(results),
  };
}

function cellsOf(column: Column, means: readonly SystemMean[]): Map<string, ResultCell> {
  // Three decimals for a share, and fewer for a count or a score out of 100.
  const largest = Math.max(...means.map(({ score }) => Math.abs(score)));
  const digits = largest <= 1 ? 3 : largest < 10 ? 2 : 1;
  const merit = ({ score }: SystemMean): number =>
    Number(score.toFixed(digits)) * (column.lowerIsBetter ? -1 : 1);
  const best = means.length > 1 && !column.descriptive ? Math.max(...means.map(merit)) : undefined;
  const intervals = means.map(({ low, high }) =>
    low === undefined || high === undefined ? undefined : formatInterval({ low, high }, digits),
  );
  const intervalWidth = Math.max(...intervals.map((interval) => interval?.length ?? 0));
  return new Map(
    means.map((mean, i) => {
      const { system, score, significant = false } = mean;
      const value = score.toFixed(digits);
      return [
        system,
        { value, interval: intervals[i], intervalWidth, best: merit(mean) === best, significant },
      ];
    }),
  );
}

function captionOf({ columns, means, comparisons, settings }: Results): string[] {
  const { baseline, confidence, test = 't', correction = 'holm', alpha = 0.05 } = settings;
  const counts = means.map(({ summaries }) => summaries);
  const range = [...new Set([Math.min(...counts), Math.max(...counts)])].join(' to ');
  const intervals = means.some(({ low }) => low !== undefined)
    ? `, with ${formatLevel(confidence)} bootstrap intervals`
    : '';
  const corrected = comparisons.length > columns.length ? CORRECTIONS[correction] : '';
  return [
    `Means over ${range} ${range === '1' ? 'summary' : 'summaries'}${intervals}.`,
    ...(columns.some(({ lowerIsBetter }) => lowerIsBetter) ? ['↓ Lower is better.'] : []),
    ...(comparisons.length > 0
      ? [`* Differs from ${baseline} (${TESTS[test]}${corrected}, p < ${alpha}).`]
      : []),
  ];
}
