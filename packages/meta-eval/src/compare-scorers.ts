import { InputError, sign } from '@theta/core';
import { version } from '../package.json';
import { type Accuracy, type Coefficient, coefficients } from './coefficients/coefficient.js';
import {
  type CompareScorersOptions,
  type CompareScorersSettings,
  resolveSettings,
} from './compare-scorers-options.js';
import type { CorrelationOptions } from './correlate.js';
import { type Estimate, estimate } from './estimate.js';
import { type Matrix, namedEntries } from './matrix.js';
import { sharedPoints } from './points.js';
import { adjustPValues } from './significance/correction.js';
import { permutationTest } from './significance/permutation.js';
import { type ScorerTest, williamsTest } from './significance/williams.js';

/** A scorer's four coefficients, and the accuracies that were asked for. */
export type Estimates = Readonly<
  Record<Coefficient, Estimate> & Partial<Record<Accuracy, Estimate>>
>;

/** A scorer's line in the table. */
export interface ScorerRow extends Estimates {
  readonly scorer: string;
  /** No scorer's deciding coefficient is higher; the first wins a tie. */
  readonly best: boolean;
  /** The corrected two-sided p-value against the best, where there was a test. */
  readonly p?: number;
  /** It is the best, or was tested and is not significantly worse. */
  readonly amongBest: boolean;
}

/** Several scorers against one judgment. */
export interface ScorerComparison<Deciding extends Coefficient | Accuracy = Coefficient> {
  /** In the order given. */
  readonly rows: readonly ScorerRow[];
  /** Why a value, an interval or a test is absent, and how many scores are missing. */
  readonly warnings: readonly string[];
  /** The options with their defaults filled in, for a caption. */
  readonly settings: CompareScorersSettings<Deciding>;
  readonly signature: string;
}

/**
 * The table of a meta-evaluation: each scorer's four coefficients with their intervals, and which
 * scorers are not significantly worse than the best. Higher scores must mean better summaries.
 */
export function compareScorers<Deciding extends Coefficient | Accuracy = Coefficient>(
  scorers: ReadonlyMap<string, Matrix> | Readonly<Record<string, Matrix>>,
  judgments: Matrix,
  options: CompareScorersOptions<Deciding>,
): ScorerComparison<Deciding> {
  const settings = resolveSettings(options);
  const named = namedEntries(scorers, 'scorers');
  const warnings: string[] = [];
  // Too little data for one figure leaves a gap in the table instead of failing the rest.
  const attempt = <Result>(scorer: string, compute: () => Result): Result | undefined => {
    try {
      return compute();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(`${scorer}: ${error.message}`);
      return undefined;
    }
  };

  const { level, kendall, ndcg, k, threshold } = settings;
  const { control, onProgress } = options;
  const correlationOf = (coefficient: Coefficient | Accuracy): CorrelationOptions => ({
    level,
    coefficient,
    kendall,
    ndcg,
    k,
    threshold,
    control,
  });
  const measures = [...coefficients, ...(settings.accuracies ?? [])];
  const total =
    named.length * measures.length + (settings.test === 'none' ? 0 : Math.max(0, named.length - 1));
  let done = 0;

  const entries = named.map(([scorer, scores]) => {
    const estimates = measures.map((name) => {
      const found = estimate(scores, judgments, correlationOf(name), settings, (compute) =>
        attempt(scorer, compute),
      );
      onProgress?.(++done, total);
      return [name, found];
    });
    return { scorer, scores, estimates: Object.fromEntries(estimates) as Estimates };
  });
  const judged = sharedPoints([judgments]).system.length;
  for (const [scorer, scores] of named) {
    const gaps = judged - sharedPoints([scores, judgments]).system.length;
    if (gaps > 0) warnings.push(`${scorer}: No score for ${gaps} of ${judged} judged summaries.`);
  }

  const decidingValue = ({ estimates }: (typeof entries)[number]): number =>
    estimates[settings.coefficient]?.value ?? -Infinity;
  const [best, ...others] = entries
    .filter((entry) => decidingValue(entry) > -Infinity)
    .sort((a, b) => decidingValue(b) - decidingValue(a));

  const { coefficient, correction, over, resamples, seed } = settings;
  const deciding = correlationOf(coefficient);
  const test = (other: Matrix): ScorerTest =>
    settings.test === 'williams'
      ? williamsTest(best.scores, other, judgments, deciding)
      : permutationTest(best.scores, other, judgments, { ...deciding, over, resamples, seed });
  const tests = (settings.test === 'none' ? [] : others).flatMap(({ scorer, scores }) => {
    const result = attempt(scorer, () => test(scores));
    onProgress?.(++done, total);
    return result ? [{ scorer, p: result.p }] : [];
  });
  if (done < total) onProgress?.(total, total);
  const adjusted = adjustPValues(
    tests.map(({ p }) => p),
    { correction },
  );
  const pValues = new Map(tests.map(({ scorer }, i) => [scorer, adjusted[i]]));

  const rows = entries.map(({ scorer, estimates }) => {
    const p = pValues.get(scorer);
    const isBest = scorer === best?.scorer;
    return {
      scorer,
      ...estimates,
      best: isBest,
      p,
      amongBest: isBest || (p ?? 0) > settings.alpha,
    };
  });
  return {
    rows,
    warnings,
    settings,
    signature: sign('correlate', { ...settings, accuracies: settings.accuracies?.join(), version }),
  };
}
