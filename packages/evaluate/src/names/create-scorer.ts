import { checkChoice, checkNames, type Scorer } from '@theta/core';
import {
  findScorer,
  fromEntry,
  type ScorerEntry,
  type ScorerOptions,
  scorerNames,
  scorerOptionNames,
  termsOf,
} from './catalogue.js';

/**
 * The metric or θ of that name. One set of options serves all scorers: each is given those that it
 * reads, and only the packages that it needs are loaded.
 */
export async function createScorer(name: string, options: ScorerOptions = {}): Promise<Scorer> {
  checkScorerOptions(options);
  return makeScorer(name, options);
}

/** Throws on an option that no scorer reads and that is not one of `others`. */
export function checkScorerOptions(options: ScorerOptions, others: readonly string[] = []): void {
  checkNames(options, [...others, 'catalogues', 'seed', ...scorerOptionNames(options?.catalogues)]);
}

/** `createScorer` for checked options. `otherNames` are also suggested when the name is unknown. */
export async function makeScorer(
  name: string,
  options: ScorerOptions,
  otherNames: readonly string[] = [],
): Promise<Scorer> {
  return fromEntry(await entryOf(name, options, otherNames), options);
}

/** The entry for a name. An unknown name throws an error that suggests the closest match. */
export async function entryOf(
  name: string,
  { catalogues }: ScorerOptions,
  otherNames: readonly string[] = [],
): Promise<ScorerEntry> {
  const bare = name.replace(/^scorer:/, '');
  const entry = await findScorer(name, catalogues);
  if (entry) return entry;
  const terms = termsOf(bare).filter((term) => term.name !== bare);
  for (const term of terms) await entryOf(term.name, { catalogues });
  const others = otherNames.filter((other) => other !== bare);
  const known = [...new Set([...(await scorerNames(catalogues)), ...others])];
  return checkChoice('scorer', bare, known) as never;
}
