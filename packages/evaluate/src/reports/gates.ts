// Checks for a pipeline. Each returns a message for every failure, so an empty list is a pass.
import { checkNames, checkNumber } from '@theta/core';
import { formatP } from '../formats/numbers.js';
import type { ScoreTable } from '../table/score-table.js';
import type { Comparison } from './comparisons.js';

/** The limits on systems' means, by column. */
export interface Limits {
  /** A mean may not be worse than this: lower or, where lower is better, higher. */
  readonly failUnder?: Readonly<Record<string, number>>;
  /** A mean may not be higher than this. */
  readonly failOver?: Readonly<Record<string, number>>;
  /** The systems that the limits apply to. Default: all. */
  readonly systems?: readonly string[];
}

/** The means that break a limit. A system with no score in a limited column fails too. */
export function brokenLimits(table: ScoreTable, limits: Limits): string[] {
  checkNames(limits, ['failUnder', 'failOver', 'systems']);
  const { failUnder = {}, failOver = {}, systems = table.systems } = limits;
  const check = (metric: string, limit: number, isCeiling: boolean): string[] =>
    systems.flatMap((system) => {
      checkNumber(`The limit on ${metric}`, limit);
      const mean = table.means(metric, system).score;
      if (mean === undefined) return `"${system}" has no ${metric} score.`;
      // A mean that equals the limit must not fail by rounding error.
      const excess = (isCeiling ? mean - limit : limit - mean) - 1e-10 * Math.abs(limit);
      if (excess <= 0) return [];
      const shown = Number(mean.toFixed(4)) === limit ? mean : mean.toFixed(4);
      return `The mean ${metric} of "${system}" is ${shown}, ${isCeiling ? 'over' : 'under'} ${limit}.`;
    });
  return [
    ...Object.entries(failUnder).flatMap(([name, limit]) =>
      check(name, limit, table.column(name).lowerIsBetter),
    ),
    ...Object.entries(failOver).flatMap(([name, limit]) => check(name, limit, true)),
  ];
}

/** The comparisons in which the first system is significantly worse than the second, its baseline. */
export function significantDrops(comparisons: readonly Comparison[]): string[] {
  return comparisons
    .filter(({ verdict }) => verdict === 'worse')
    .map(({ metric, systems: [system, baseline], means, adjusted, test }) => {
      const figures = `${means[0].toFixed(4)} against ${means[1].toFixed(4)}`;
      return `"${system}" is worse than "${baseline}" in ${metric}: ${figures}, p ${formatP(
        adjusted[test],
      )
        .replace(/^(?=\d)/, '= ')
        .replace('<', '< ')}.`;
    });
}
