import { checkChoice, checkNames, checkNumber, InputError, OptionError, sign } from '@theta/core';
import {
  type CorrectedComparison,
  compareManySystems,
  type ManySystemsOptions,
} from '@theta/meta-eval';
import type { ScoreTable } from '../table/score-table.js';

/** The options of `compareTable`. */
export interface ComparisonOptions extends ManySystemsOptions {
  /** Default: all. */
  readonly systems?: readonly string[];
  /** The test whose corrected p-value decides. Default `t`. */
  readonly test?: 't' | 'wilcoxon' | 'bootstrap';
  /** The significance level. Default 0.05. */
  readonly alpha?: number;
  readonly onProgress?: (done: number, total: number) => void;
  readonly onWarning?: (message: string) => void;
}

/** Two systems in one column, in the column's own units. A win is the better score. */
export interface Comparison extends CorrectedComparison {
  readonly metric: string;
  readonly lowerIsBetter: boolean;
  readonly test: NonNullable<ComparisonOptions['test']>;
  readonly significant: boolean;
  /**
   * The first system relative to the second. Absent if not significant or the column is
   * descriptive.
   */
  readonly verdict?: 'better' | 'worse';
}

export const COMPARISON_OPTIONS = [
  ...['systems', 'baseline', 'test', 'correction', 'alpha', 'confidence', 'resamples', 'seed'],
  ...['onProgress', 'onWarning'],
];

/**
 * Paired tests between systems: each against the baseline, or else every pair. The p-values are
 * corrected for the number of comparisons within a column.
 */
export function compareTable(table: ScoreTable, options: ComparisonOptions = {}): Comparison[] {
  checkNames(options, COMPARISON_OPTIONS);
  const {
    systems: named,
    test = 't',
    alpha = 0.05,
    onProgress,
    onWarning,
    ...statistics
  } = options;
  checkChoice('test', test, ['t', 'wilcoxon', 'bootstrap']);
  checkNumber('alpha', alpha, { above: 0, max: 1 });
  const systems = [...new Set([...(named ?? table.systems), ...[options.baseline ?? []].flat()])];
  if (systems.length < 2) {
    throw new OptionError(`A comparison takes at least two systems, not ${systems.length}.`, {
      cure: 'Name them in a data set, or give several files to --candidates or columns to --candidate-column.',
    });
  }
  const all = table.columns.flatMap(({ name, signature, lowerIsBetter, descriptive }, done) => {
    onProgress?.(done, table.columns.length);
    const { matrix } = table.matrix(name, systems);
    const scores = new Map(systems.map((system, row) => [system, matrix[row]]));
    const { comparisons, warnings, signature: method } = compareManySystems(scores, statistics);
    for (const warning of warnings) onWarning?.(`${name}: ${warning}`);
    return comparisons.map(({ wins, losses, ...comparison }): Comparison => {
      const significant = comparison.adjusted[test] < alpha && comparison.difference !== 0;
      const isBetter = comparison.difference > 0 !== lowerIsBetter;
      return {
        ...{ metric: name, lowerIsBetter, ...comparison },
        ...(lowerIsBetter ? { wins: losses, losses: wins } : { wins, losses }),
        ...{ test, significant },
        verdict: significant && !descriptive ? (isBetter ? 'better' : 'worse') : undefined,
        signature: sign(method, { test, alpha, metric: signature }),
      };
    });
  });
  if (all.length > 0) return all;
  throw new InputError("A comparison needs 2 topics with both systems' scores.");
}
