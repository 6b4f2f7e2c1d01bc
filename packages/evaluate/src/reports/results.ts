import { checkChoice, checkNames } from '@theta/core';
import { bootstrapMean } from '@theta/meta-eval';
import type { Column } from '../table/columns.js';
import type { ScoreTable } from '../table/score-table.js';
import {
  COMPARISON_OPTIONS,
  type Comparison,
  type ComparisonOptions,
  compareTable,
} from './comparisons.js';

/** One system's plain means in one column. */
export interface SystemMean {
  readonly system: string;
  readonly metric: string;
  readonly score: number;
  /** A bootstrap interval around `score`. A single summary has none. */
  readonly low?: number;
  readonly high?: number;
  readonly recall?: number;
  readonly precision?: number;
  readonly f?: number;
  readonly summaries: number;
  /** With a baseline: the difference from it on shared topics, and the corrected p-value. */
  readonly baseline?: string;
  readonly difference?: number;
  readonly p?: number;
  readonly significant?: boolean;
  readonly signature: string;
  readonly intervalSignature?: string;
  readonly testSignature?: string;
}

/** Systems × metrics: the table of a paper. */
export interface Results {
  readonly columns: readonly Column[];
  /** By system, then by column. A system with no score in a column has no mean there. */
  readonly means: readonly SystemMean[];
  /** Each system against the baseline, if there is one. */
  readonly comparisons: readonly Comparison[];
  readonly settings: ComparisonOptions;
}

/** Each system's means with their intervals and, given a `baseline`, its tests against that. */
export function resultsOf(table: ScoreTable, options: ComparisonOptions = {}): Results {
  checkNames(options, COMPARISON_OPTIONS);
  const { systems = table.systems, baseline, confidence, resamples, seed } = options;
  if (baseline !== undefined) checkChoice('baseline', baseline, table.systems);
  const comparisons = baseline === undefined ? [] : compareTable(table, options);
  const means = systems.flatMap((system) =>
    table.columns.flatMap(({ name: metric, signature }): SystemMean[] => {
      const scores = table.values(metric, system);
      if (scores.length === 0) return [];
      const estimate = bootstrapMean(scores, { confidence, resamples, seed });
      const { recall, precision, f } = table.means(metric, system);
      const tested = comparisons.find((it) => it.metric === metric && it.systems[0] === system);
      const test = tested && {
        baseline,
        difference: tested.difference,
        p: tested.adjusted[tested.test],
        significant: tested.significant,
      };
      return [
        {
          ...{ system, metric, score: estimate.mean, ...estimate.interval },
          ...{ recall, precision, f, summaries: scores.length, ...test, signature },
          intervalSignature: estimate.interval && estimate.signature,
          testSignature: tested?.signature.split('|metric:')[0],
        },
      ];
    }),
  );
  return { columns: table.columns, means, comparisons, settings: options };
}

/** The signatures behind the results: the columns', the intervals' and the tests'. */
export function signaturesOf({ columns, means }: Results): string[] {
  // An outside column or a judgment has no settings, and its signature is only its name.
  const signed = columns.filter(({ name, signature }) => signature !== name);
  const statistics = means.flatMap((mean) =>
    [mean.intervalSignature ?? [], mean.testSignature ?? []].flat(),
  );
  return [...new Set([...signed.map(({ signature }) => signature), ...statistics])];
}
