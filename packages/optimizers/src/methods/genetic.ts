import { checkNumber, type Problem, type SearchResult } from '@theta/core';
import { cross, mutate } from '../search/moves.js';
import { run } from '../search/run.js';
import type { Scored, Search } from '../search/search.js';
import {
  beginPopulation,
  capBySize,
  checkPopulationSize,
  firstPopulation,
  member,
  type PopulationOptions,
} from './population.js';

/** The options of `genetic`. */
export interface GeneticOptions extends PopulationOptions {
  /** The share of each generation that lives on and breeds. Default 0.5. */
  readonly survivalRate?: number;
  /** The share of newcomers that are mutants; the others have two parents. Default 0.5. */
  readonly mutationRate?: number;
}

type Breeding = Required<Pick<GeneticOptions, 'populationSize' | 'survivalRate' | 'mutationRate'>>;

/**
 * A genetic algorithm (Peyrard's Algorithm 12). No selection is in the population twice, so it
 * stays diverse. Default: 200,000 evaluations beyond those of `greedyM`,
 * which gives the first population one member.
 */
export async function genetic(
  problem: Problem,
  options: GeneticOptions = {},
): Promise<SearchResult> {
  const settings = breeding(options);
  return run(problem, options, {
    name: 'genetic',
    settings: { ...settings, warmStart: options.warmStart },
    endless: true,
    keepPopulation: options.keepPopulation,
    async explore(search) {
      await beginPopulation(search);
      await search.spendRest(capBySize(search, 200_000), () => evolve(search, settings));
    },
  });
}

function breeding(options: GeneticOptions): Breeding {
  const { populationSize = 400, survivalRate = 0.5, mutationRate = 0.5 } = options;
  return {
    populationSize: checkPopulationSize(populationSize),
    survivalRate: checkNumber('survivalRate', survivalRate, { above: 0, max: 1 }),
    mutationRate: checkNumber('mutationRate', mutationRate, { min: 0, max: 1 }),
  };
}

/** Breeds generation after generation until no evaluation is left. */
export async function evolve(search: Search, settings = breeding({})): Promise<void> {
  const { populationSize, survivalRate, mutationRate } = settings;
  const { current, random, stopping } = search;
  const survivors = Math.min(populationSize - 1, Math.ceil(populationSize * survivalRate));
  let members = await firstPopulation(search, populationSize);
  let misses = 0;
  // A small problem runs out of new selections.
  const exhausted = (): boolean => misses > 100 + 10 * populationSize;
  while (stopping.open && !exhausted()) {
    const ranked = members.toSorted((a, b) => b.value - a.value);
    members = [...new Map(ranked.map((one) => [hash(one.items), one])).values()];
    const parents = members.slice(0, survivors);
    const known = new Set(parents.map(({ items }) => hash(items)));
    const parent = (): Int32Array => parents[random.int(parents.length)].items;
    const children: Scored[] = [];
    misses = 0;
    await stopping.repeat(() => {
      if (random.next() < mutationRate) {
        current.set(parent());
        mutate(current, random);
      } else cross(current, random, parent(), parent());
      const key = hash(current.items());
      if (known.has(key)) misses++;
      else children.push(member(search));
      known.add(key);
      return parents.length + children.length < populationSize && !exhausted();
    });
    members = [...children, ...members].slice(0, populationSize);
  }
  search.population = members;
}

/** The same number for the same items in any order. */
function hash(items: Int32Array): number {
  let sum = 0;
  for (const item of items) {
    const mixed = Math.imul(item + 1, 0x9e3779b1);
    sum = (sum + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return sum >> 1;
}
