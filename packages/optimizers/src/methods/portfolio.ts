import type { Problem, SearchOptions, SearchResult } from '@theta/core';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';
import { anneal } from './annealing.js';
import { quickSearch } from './auto.js';
import { runColony } from './bee-colony.js';
import { evolve } from './genetic.js';
import { improve, ruinAndRecreate } from './local-search.js';
import { capBySize } from './population.js';

/**
 * The best that several optimizers find (Peyrard's Algorithm 4), each starting from the best so
 * far: `auto` and, unless that proves its answer, a bee colony, a genetic algorithm, annealing and
 * a long local search. Default: one such round, about 400,000 evaluations in all.
 */
export async function portfolio(
  problem: Problem,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const settings = { solver: options.solver?.name };
  return run(problem, options, { name: 'portfolio', settings, endless: true, explore });
}

async function explore(search: Search): Promise<void> {
  const gains = await quickSearch(search);
  if (search.proved) return;
  const round = async (): Promise<void> => {
    await search.spend(capBySize(search, 20_000), () => runColony(search));
    await search.spend(capBySize(search, 40_000), () => evolve(search));
    await search.spend(200_000, () => anneal(search));
    await ruinAndRecreate(search, gains, 150_000);
    await improve(search, gains);
  };
  await round();
  await search.prolong(round);
}
