import { checkChoice, checkNames, InputError, sign } from '@theta/core';
import { version } from '../../package.json';
import type { IntervalOptions } from '../intervals/interval.js';
import { resolveMeanOptions } from '../intervals/mean.js';
import { type Cell, completeCases, namedEntries } from '../matrix.js';
import type { ResamplingOptions } from '../resampling.js';
import { compareSystems, type SystemComparison } from './compare-systems.js';
import { adjustPValues, type Correction, resolveCorrection } from './correction.js';

/** What `compareManySystems` takes. */
export interface ManySystemsOptions extends IntervalOptions, ResamplingOptions {
  /** Each other system is compared with this one. Default: every pair is compared. */
  readonly baseline?: string;
  /** Default `holm`. */
  readonly correction?: Correction;
}

/** One of several comparisons. */
export interface CorrectedComparison extends SystemComparison {
  /** In the order given; a baseline is the second. */
  readonly systems: readonly [string, string];
  /** Each test's p-value, corrected for the number of comparisons. */
  readonly adjusted: SystemComparison['p'];
}

/** Several systems, pair by pair. */
export interface ManySystemsComparison {
  readonly comparisons: readonly CorrectedComparison[];
  /** The pairs that were left out, since they share fewer than two topics. */
  readonly warnings: readonly string[];
  readonly signature: string;
}

/** Paired tests between several systems. Takes each system's scores by topic, keyed by its name. */
export function compareManySystems(
  systems: ReadonlyMap<string, ArrayLike<Cell>> | Readonly<Record<string, ArrayLike<Cell>>>,
  options: ManySystemsOptions = {},
): ManySystemsComparison {
  checkNames(options, ['baseline', 'correction', 'confidence', 'resamples', 'seed']);
  const { baseline, confidence, resamples, seed } = options;
  const correction = resolveCorrection(options.correction);
  const settings = resolveMeanOptions({ confidence, resamples, seed });
  const scores = new Map(namedEntries(systems, 'systems'));
  const names = [...scores.keys()];
  if (names.length < 2) throw new InputError(`A comparison needs 2 systems, not ${names.length}.`);
  if (baseline !== undefined) checkChoice('baseline', baseline, names);
  const pairs = names.flatMap((first, i) =>
    (baseline === undefined ? names.slice(i + 1) : [baseline])
      .filter((second) => second !== first)
      .map((second) => [first, second] as const),
  );

  const warnings: string[] = [];
  const results = pairs.flatMap((pair) => {
    const [a, b] = pair.map((name) => scores.get(name) ?? []);
    if (completeCases([a, b])[0].length > 1)
      return { systems: pair, ...compareSystems(a, b, settings) };
    warnings.push(
      `"${pair[0]}" and "${pair[1]}" share fewer than 2 topics, so they are not compared.`,
    );
    return [];
  });
  const [t, wilcoxon, bootstrap] = (['t', 'wilcoxon', 'bootstrap'] as const).map((test) =>
    adjustPValues(
      results.map(({ p }) => p[test]),
      { correction },
    ),
  );
  return {
    comparisons: results.map((result, i) => ({
      ...result,
      adjusted: { t: t[i], wilcoxon: wilcoxon[i], bootstrap: bootstrap[i] },
    })),
    warnings,
    signature: sign('compare', {
      ...settings,
      baseline,
      correction,
      comparisons: results.length,
      version,
    }),
  };
}
