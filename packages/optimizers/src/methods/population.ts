import { checkNumber } from '@theta/core';
import { sample } from '../search/moves.js';
import type { Scored, Search } from '../search/search.js';
import { begin, type WarmStartOptions } from './warm-start.js';

/** The options of the optimizers that keep many selections at once. */
export interface PopulationOptions extends WarmStartOptions {
  /** How many selections it keeps. Default 400 for `genetic`, 40 for `beeColony`. */
  readonly populationSize?: number;
  /** Return the last population's distinct selections as `population`. Default false. */
  readonly keepPopulation?: boolean;
}

export function checkPopulationSize(size: number): number {
  return checkNumber('populationSize', size, { min: 2, max: 1_000_000, integer: true });
}

/** Fewer than the `usual` evaluations where each would build a large selection anew. */
export function capBySize({ feasible }: Search, usual: number): number {
  return Math.min(usual, 2_000_000 / feasible.typicalSize);
}

/** Evaluates the current selection, offers it, and returns it as a member of a population. */
export function member(search: Search): Scored {
  const value = search.current.evaluate();
  search.offer(value);
  return { items: search.current.items(), value };
}

/** Gives the search its first member. Half the evaluations are kept for a population that is wanted. */
export function beginPopulation(search: Search): Promise<void> {
  const { keepPopulation, evaluations }: PopulationOptions = search.options;
  return begin(search, keepPopulation && evaluations ? evaluations / 2 : undefined);
}

/** The best selection known, and random ones. */
export async function firstPopulation(search: Search, size: number): Promise<Scored[]> {
  const members = [search.best];
  await search.stopping.repeat(() => {
    sample(search.current, search.random);
    return members.push(member(search)) < size;
  });
  return members;
}
