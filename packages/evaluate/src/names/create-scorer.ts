import { checkChoice, checkNames, type Scorer, type Vectors } from '@theta/core';
import {
  findScorer,
  type ScorerEntry,
  type ScorerOptions,
  scorerNames,
  scorerOptionNames,
} from './catalogue.js';

/**
 * The metric or θ of that name. One set of options serves all scorers: each is given those that it
 * reads, and only the packages that it needs are loaded.
 */
export async function createScorer(name: string, options: ScorerOptions = {}): Promise<Scorer> {
  checkScorerOptions(options);
  return makeScorer(name, options);
}

/** Refuses an option that no scorer reads and that is not one of `others`. */
export function checkScorerOptions(options: ScorerOptions, others: readonly string[] = []): void {
  checkNames(options, [...others, 'catalogues', 'seed', ...scorerOptionNames(options?.catalogues)]);
}

/** `createScorer` for checked options. `otherNames` are offered too when the name is unknown. */
export async function makeScorer(
  name: string,
  options: ScorerOptions,
  otherNames: readonly string[] = [],
): Promise<Scorer> {
  const { value, options: reads = [] } = await entryOf(name, options, otherNames);
  const given = Object.fromEntries(reads.map((option) => [option, options[option]]));
  if (reads.includes('vectors')) given.vectors = await vectorsOf(options);
  return value(given as never);
}

/** The entry for a name; else an error that offers the nearest. */
export async function entryOf(
  name: string,
  { catalogues }: ScorerOptions,
  otherNames: readonly string[] = [],
): Promise<ScorerEntry> {
  const bare = name.replace(/^scorer:/, '');
  const entry = await findScorer(name, catalogues);
  if (entry) return entry;
  const others = otherNames.filter((other) => other !== bare);
  const known = [...new Set([...(await scorerNames(catalogues)), ...others])];
  return checkChoice('scorer', bare, known) as never;
}

export async function vectorsOf({ vectors }: ScorerOptions): Promise<Vectors> {
  return vectors ?? (await import('@theta/vectors-en')).vectors;
}
