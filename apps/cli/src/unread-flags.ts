import { findScorer, type ScorerOptions, scorerOptionNames } from '@theta/evaluate';
import type { ScorerFlags } from '@theta/kit/scorers';
import { warn } from '@theta/kit/terminal';
import { getLanguage } from '@theta/text/light';

/** The flags that a user would expect every scorer to read. */
const FOR_ALL = ['limitWords', 'limitBytes'];
/** The flags that a user would expect every reference-based metric to read. */
const FOR_METRICS = ['compat', 'stem', 'removeStopwords', 'multiRef', 'vectors'];
/** Flags that have other uses than as scorer options, and so never cause a warning. */
const SHARED = ['tokens', 'threads', 'seed'];

/**
 * Warns of a given flag that no scorer reads, or that a scorer ignores unexpectedly. `metrics` are
 * those of `names` that need references.
 */
export async function warnOfUnreadFlags(
  names: readonly string[],
  flags: ScorerFlags,
  options: ScorerOptions,
  metrics: readonly string[] = [],
): Promise<void> {
  for (const flag of scorerOptionNames(options.catalogues)) {
    if (flags[flag as keyof ScorerFlags] === undefined || SHARED.includes(flag)) continue;
    const ignoring = await scorersIgnoring(names, flag, options);
    const isNoteworthy = (name: string): boolean =>
      ignoring.length === names.length ||
      FOR_ALL.includes(flag) ||
      (FOR_METRICS.includes(flag) && metrics.includes(name));
    const named = ignoring.filter(isNoteworthy);
    if (named.length > 0) warn(`${toFlag(flag)} does not apply to ${named.join(', ')}.`);
  }
}

async function scorersIgnoring(
  names: readonly string[],
  flag: string,
  { catalogues }: ScorerOptions,
): Promise<string[]> {
  const entries = await Promise.all(names.map((name) => findScorer(name, catalogues)));
  return names.filter((_, i) => !entries[i]?.options?.includes(flag));
}

/** The flags that say how a data set is read. */
export const DATASET_FLAGS = [
  ...(['idColumn', 'systemColumn', 'documentColumn', 'referenceColumn'] as const),
  ...(['candidateColumn', 'markup', 'sentencePerLine'] as const),
];

/** Warns of each of these flags that was given, since it has no effect with `other`. */
export function warnOfUnusedFlags<Flags>(
  flags: Flags,
  unused: readonly (keyof Flags & string)[],
  other: string,
): void {
  const given = unused.filter((flag) => flags[flag] !== undefined).map(toFlag);
  if (given.length === 0) return;
  warn(`${given.join(', ')} ${given.length > 1 ? 'do' : 'does'} nothing with ${other}.`);
}

/** Warns if `--stem` or `--remove-stopwords` has no effect for the texts' languages. */
export async function warnOfLanguages(
  names: readonly string[],
  languages: Iterable<string>,
  { compat, stem, removeStopwords, language }: ScorerFlags & { readonly language?: string },
  options: ScorerOptions,
): Promise<void> {
  if (
    !(stem || removeStopwords) ||
    (await scorersIgnoring(names, 'stem', options)).length === names.length
  )
    return;
  if (compat) {
    if (language === undefined || getLanguage(language).code === 'en') return;
    warn(`--compat uses English stems and stop words, whatever --language says.`);
    return;
  }
  for (const code of languages) {
    const { stemmer, stopwords } = getLanguage(code);
    if (stem && stemmer === 'none')
      warn(`--stem does nothing for "${code}", which has no stemmer.`);
    if (removeStopwords && stopwords.size === 0) {
      warn(`--remove-stopwords does nothing for "${code}", which has no stop list.`);
    }
  }
}

function toFlag(flag: string): string {
  return `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
