import type { Problem, SearchOptions, SearchResult } from '@theta/core';
import { sample } from '../search/moves.js';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';
import { capBySize } from './population.js';

/** The best of many random selections (Peyrard's Algorithm 10). Default: 10,000 evaluations. */
export async function randomSearch(
  problem: Problem,
  options: SearchOptions = {},
): Promise<SearchResult> {
  return run(problem, options, { name: 'random', endless: true, explore });
}

function explore(search: Search): Promise<unknown> {
  const draw = (): boolean => {
    sample(search.current, search.random);
    search.offer(search.current.evaluate());
    return true;
  };
  return search.spendRest(capBySize(search, 10_000), () => search.stopping.repeat(draw));
}
