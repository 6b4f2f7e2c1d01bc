import { checkNumber, type Problem, type SearchResult } from '@theta/core';
import { mutate, sample } from '../search/moves.js';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';
import { beats } from '../search/values.js';
import {
  beginPopulation,
  capBySize,
  checkPopulationSize,
  firstPopulation,
  type PopulationOptions,
} from './population.js';

/** The options of `beeColony`. */
export interface BeeColonyOptions extends PopulationOptions {
  /** A location is given up after this many tries in a row without gain. Default 1,000. */
  readonly trials?: number;
}

type Colony = Required<Pick<BeeColonyOptions, 'populationSize' | 'trials'>>;

/**
 * An artificial bee colony (Peyrard's Algorithms 13 and 14). Onlookers choose a location by its
 * rank, since scores may be negative. Default: 200,000 evaluations beyond those of `greedyM`,
 * which gives the first population one member.
 */
export async function beeColony(
  problem: Problem,
  options: BeeColonyOptions = {},
): Promise<SearchResult> {
  const settings = colony(options);
  return run(problem, options, {
    name: 'bee-colony',
    settings: { ...settings, warmStart: options.warmStart },
    endless: true,
    keepPopulation: options.keepPopulation,
    async explore(search) {
      await beginPopulation(search);
      await search.spendRest(capBySize(search, 200_000), () => runColony(search, settings));
    },
  });
}

function colony({ populationSize = 40, trials = 1000 }: BeeColonyOptions): Colony {
  return {
    populationSize: checkPopulationSize(populationSize),
    trials: checkNumber('trials', trials, { min: 1, integer: true }),
  };
}

/** Sends out round after round of bees until no evaluation is left. */
export async function runColony(search: Search, settings = colony({})): Promise<void> {
  const { current, random, stopping } = search;
  const members = await firstPopulation(search, settings.populationSize);
  const locations = members.map((found) => ({ found, failures: 0 }));
  const visit = (location: (typeof locations)[number]): void => {
    const scouting = location.failures >= settings.trials;
    if (scouting) sample(current, random);
    else {
      current.set(location.found.items);
      mutate(current, random);
    }
    const value = current.evaluate();
    search.offer(value);
    location.failures = scouting || beats(value, location.found.value) ? 0 : location.failures + 1;
    if (scouting || value >= location.found.value)
      location.found = { items: current.items(), value };
  };
  // The lower of two draws favours the better ranks linearly.
  const rank = (): number => Math.min(random.int(locations.length), random.int(locations.length));
  while (stopping.open) {
    await stopping.each(locations, visit);
    locations.sort((a, b) => b.found.value - a.found.value);
    await stopping.each(locations, () => visit(locations[rank()]));
  }
  search.population = locations.map(({ found }) => found);
}
