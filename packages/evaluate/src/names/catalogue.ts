import type { Catalogue, Scorer, Vectors } from '@theta/core';
import { findMetric, type MetricOptions, metrics } from '@theta/metrics';
import type { Recipe, Target } from '@theta/s3';
import { judges, type NamedJudgeOptions } from '../judge/catalogue.js';

/** The options for scorers made by name. Each scorer is given only those that its entry lists. */
export interface ScorerOptions extends Omit<MetricOptions, 'vectors'>, NamedJudgeOptions {
  /** Default: the English vectors, which are loaded only for a scorer that reads vectors. */
  readonly vectors?: Vectors;
  /** S3's features. */
  readonly recipe?: Recipe;
  readonly seed?: number;
  /** Further scorers, such as those of `@theta/neural`. Their names win over the built-in ones. */
  readonly catalogues?: readonly ScorerCatalogue[];
  /** The options that the entries of `catalogues` list. */
  readonly [option: string]: unknown;
}

/** Scorers by name. Each entry makes its scorer from the options that it lists. */
export type ScorerCatalogue = Catalogue<(options: never) => Scorer | Promise<Scorer>>;

/** An entry of a catalogue of scorers. */
export type ScorerEntry = ScorerCatalogue[string];

function s3Entry(about: string, target: Target): ScorerEntry {
  const value = async ({ recipe }: ScorerOptions): Promise<Scorer> =>
    (await import('@theta/s3')).s3Metric({ target, recipe });
  return { about, value, options: ['recipe'] };
}

/** The built-in metrics that run offline: those of `@theta/metrics`, and S3. */
export const offlineMetrics: ScorerCatalogue = {
  ...metrics,
  s3: s3Entry('A trained metric that predicts the pyramid score', 'pyramid'),
  's3-responsiveness': s3Entry('A trained metric that predicts responsiveness', 'responsiveness'),
};

/** The built-in metrics: the offline ones, and `llm-judge`. */
export const builtInMetrics: ScorerCatalogue = { ...offlineMetrics, ...judges };

/**
 * The entry for a name, with or without `scorer:` before it: from `catalogues`, the metrics, or the
 * θs, which are loaded on demand. A name may also be a sum, such as `rouge-1+2*rouge-2`.
 */
export async function findScorer(
  written: string,
  catalogues: readonly ScorerCatalogue[] = [],
): Promise<ScorerEntry | undefined> {
  const name = written.replace(/^scorer:/, '');
  const entryIn = (catalogue: ScorerCatalogue): ScorerEntry | undefined =>
    Object.hasOwn(catalogue, name) ? catalogue[name] : undefined;
  const metric = [...catalogues, builtInMetrics].map(entryIn).find(Boolean) ?? findMetric(name);
  if (metric) return metric;
  if (/[+*]/.test(name)) return sumEntry(name, catalogues);
  return entryIn((await import('@theta/scoring')).thetas);
}

/** The terms of a sum such as `rouge-1+2*rouge-2`. */
export function termsOf(sum: string): { name: string; weight: number }[] {
  return sum.split('+').map((term) => {
    const [, weight = '1', name] = /^\s*(?:(-?[\d.]+)\s*\*)?(.*)$/s.exec(term) ?? [];
    return { name: name.trim(), weight: Number(weight) };
  });
}

async function sumEntry(
  sum: string,
  catalogues: readonly ScorerCatalogue[],
): Promise<ScorerEntry | undefined> {
  const terms: { entry: ScorerEntry; weight: number }[] = [];
  for (const { name, weight } of termsOf(sum)) {
    const entry = name.includes('*') ? undefined : await findScorer(name, catalogues);
    if (!entry) return undefined;
    terms.push({ entry, weight });
  }
  async function value(options: ScorerOptions): Promise<Scorer> {
    const parts = [];
    for (const { entry, weight } of terms)
      parts.push({ scorer: await fromEntry(entry, options), weight });
    return (await import('@theta/scoring')).weightedSum(parts, { name: sum });
  }
  const options = [...new Set(terms.flatMap(({ entry }) => entry.options ?? []))];
  return { about: 'A weighted sum', value, options };
}

/** An entry's scorer, made with the options that the entry lists. */
export async function fromEntry(
  { value, options: reads = [] }: ScorerEntry,
  options: ScorerOptions,
): Promise<Scorer> {
  const given = Object.fromEntries(reads.map((option) => [option, options[option]]));
  if (reads.includes('vectors')) given.vectors = await vectorsOf(options);
  return value(given as never);
}

export async function vectorsOf({ vectors }: ScorerOptions): Promise<Vectors> {
  return vectors ?? (await import('@theta/vectors-en')).vectors;
}

/** Every listed name. Families, such as `rouge-N`, have more members than are listed. */
export async function scorerNames(catalogues: readonly ScorerCatalogue[] = []): Promise<string[]> {
  const { thetas } = await import('@theta/scoring');
  return [...new Set([thetas, builtInMetrics, ...catalogues].flatMap(Object.keys))];
}

/** The options that any metric, or any scorer of `catalogues`, reads. */
export function scorerOptionNames(catalogues: readonly ScorerCatalogue[] = []): string[] {
  const entries = [builtInMetrics, ...catalogues].flatMap((catalogue) => Object.values(catalogue));
  return [...new Set(entries.flatMap(({ options = [] }) => options))];
}
