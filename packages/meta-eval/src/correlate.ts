import { checkChoice, checkNames, InputError, OptionError, type Settings, sign } from '@theta/core';
import { version } from '../package.json';
import { isBinary } from './coefficients/accuracy.js';
import {
  type Accuracy,
  type Coefficient,
  resolveCoefficient,
  type Variants,
} from './coefficients/coefficient.js';
import type { Kernel } from './coefficients/kernel.js';
import { decisions } from './decisions.js';
import { type Level, levels, type Statistic, wholeSample } from './levels.js';
import type { Matrix } from './matrix.js';
import { ones } from './moments.js';
import { residuals } from './partial.js';
import { byTopic, type Points, sharedPoints } from './points.js';

/** The kind of correlation. Level and coefficient change what it means, so they have no default. */
export interface CorrelationOptions extends Variants {
  readonly level: Level;
  readonly coefficient: Coefficient | Accuracy;
  /**
   * Makes it a partial correlation: what the system, or a covariate such as length, explains is
   * first regressed out of both scores and judgments.
   */
  readonly control?: 'system' | Matrix;
}

/** A coefficient, with the number of topics behind it. */
export interface Correlation {
  readonly value: number;
  /** The topics that count. */
  readonly topics: number;
  /** The topics with no pair of scores, and at summary level those with no defined coefficient. */
  readonly skipped: number;
  readonly signature: string;
}

/** Correlation options, checked and ready to run. */
export interface Method extends CorrelationOptions {
  readonly kernel: Kernel;
  readonly settings: Settings;
}

/**
 * How well scores agree with judgments, over the cells that both hold. A topic whose coefficient
 * is undefined is skipped and counted; if nothing is left, that is an error.
 */
export function correlate(
  scores: Matrix,
  judgments: Matrix,
  options: CorrelationOptions,
): Correlation {
  const method = resolveMethod(options);
  const points = pointsFor([scores, judgments], method);
  return {
    value: observe(points, method),
    ...countTopics(points, method),
    signature: sign('correlation', { ...method.settings, version }),
  };
}

/** The names of `CorrelationOptions`. */
export const CORRELATION = [
  'level',
  'coefficient',
  'kendall',
  'ndcg',
  'k',
  'threshold',
  'control',
] as const;

/** The coefficients that are correlations, as parametric formulas and controls require. */
export const CORRELATIONS: readonly string[] = ['pearson', 'spearman', 'kendall'];

/** Checks the options and looks up their kernel. `own` names the caller's further options. */
export function resolveMethod(options: CorrelationOptions, own: readonly string[] = []): Method {
  checkNames(options, [...CORRELATION, ...own]);
  const { level, coefficient, control, threshold } = options;
  checkChoice('level', level, Object.keys(levels));
  const { kernel, settings } = resolveCoefficient(coefficient, options);
  if (control !== undefined) checkControl(options);
  const controlled = control && (control === 'system' ? control : 'covariate');
  return {
    level,
    coefficient,
    control,
    threshold,
    kernel,
    settings: { level, coefficient, ...settings, control: controlled },
  };
}

function checkControl({ level, coefficient, control }: CorrelationOptions): void {
  if (!Array.isArray(control)) checkChoice('control', String(control), ['system']);
  checkChoice('coefficient for a partial correlation', coefficient, CORRELATIONS);
  if (control !== 'system' || level !== 'system') return;
  throw new OptionError('Controlling for the system leaves nothing to correlate at system level.', {
    cure: 'Use the summary or the global level.',
  });
}

/** The points that the method's kernel reads. The judgments are the last matrix. */
export function pointsFor(matrices: readonly Matrix[], method: Method): Points {
  const { level, control } = method;
  if (control === 'system') return residuals(sharedPoints(matrices), level);
  if (control) {
    const points = sharedPoints([control, ...matrices]);
    return residuals({ ...points, values: points.values.slice(1) }, level, points.values[0]);
  }
  const points = sharedPoints(matrices);
  return method.coefficient === 'balanced-accuracy' ? decisions(points, method.threshold) : points;
}

/** The method's statistic of the points' first two lists of values. */
export function statisticOf(points: Points, { level, kernel }: Method): Statistic {
  return levels[level](points, kernel);
}

/** The statistic of the points as they are; NaN if it is undefined. */
export function rawValue(points: Points, method: Method): number {
  return needsLabels(points, method)
    ? Number.NaN
    : statisticOf(points, method)([wholeSample(points)])[0];
}

/** Whether the method needs yes/no judgments of single summaries that these points do not have. */
function needsLabels({ values }: Points, { level, coefficient }: Method): boolean {
  const forLabels = coefficient === 'auc' || coefficient === 'balanced-accuracy';
  return forLabels && (level === 'system' || !isBinary(values[1]));
}

/** Throws if the method needs yes/no judgments that the points do not have. */
export function checkLabels(points: Points, method: Method): void {
  if (!needsLabels(points, method)) return;
  throw new InputError(`${method.coefficient} is undefined at ${method.level} level.`, {
    cure: 'It needs yes/no judgments, such as 0 and 1, at the summary or the global level.',
  });
}

/** The statistic of the points as they are; an error if it is undefined. */
export function observe(points: Points, method: Method): number {
  checkLabels(points, method);
  const value = rawValue(points, method);
  if (!Number.isNaN(value)) return value;
  const compared = {
    summary: 'a topic with two summaries',
    system: 'two systems',
    global: 'two summaries',
  }[method.level];
  const differing =
    method.coefficient === 'ndcg' ? 'judgment, none negative' : 'score and judgment';
  const alone = method.level !== 'global' && new Set(points.system).size === 1;
  throw new InputError(`${method.coefficient} is undefined at ${method.level} level.`, {
    cure: `It needs ${compared} that differ in ${differing}.${alone ? ' For one system, use the global level.' : ''}`,
  });
}

/** How many topics the statistic uses, and how many it skips. */
export function countTopics(
  points: Points,
  { level, kernel }: Method,
): Pick<Correlation, 'topics' | 'skipped'> {
  const [x, y] = points.values.map((list) => byTopic(points, list));
  const used = x.filter(({ length }, t) =>
    level === 'summary' ? !Number.isNaN(kernel(x[t], y[t])(ones(length))) : length > 0,
  );
  return { topics: used.length, skipped: points.topics - used.length };
}

/** The n of parametric formulas, less one for each term that a control fits. */
export function sampleSize(points: Points, { level, control }: Method): number {
  const bySystem = level === 'global' ? new Set(points.system).size - 1 : 0;
  return countPoints(points, level) - (control === 'system' ? bySystem : control ? 1 : 0);
}

/** The number of points. At summary level, that of the largest topic (Deutsch et al., 2021). */
function countPoints(points: Points, level: Level): number {
  if (level === 'global') return points.system.length;
  if (level === 'system') return new Set(points.system).size;
  return byTopic(points, points.values[0]).reduce((most, { length }) => Math.max(most, length), 0);
}
