import type { Problem, SearchOptions, SearchResult } from '@theta/core';
import { enumerate, isTiny } from '../exact/enumerate.js';
import { knapsack } from '../exact/knapsack.js';
import { Model } from '../exact/model.js';
import { prove } from '../exact/prove.js';
import { type Terms, termsOf } from '../exact/terms.js';
import { run } from '../search/run.js';
import type { Search } from '../search/search.js';
import { beats } from '../search/values.js';
import { improve, ruinAndRecreate } from './local-search.js';
import { startWarm } from './warm-start.js';

/** Beyond this many candidates the structure is not built, since it may hold every pair. */
const MOST_ITEMS = 1000;
/** A solver is tried up to these sizes, for this many milliseconds. */
const MOST_CONCEPTS = 5000;
const MOST_PAIRS = 500;
const SOLVER_TIME = 10_000;

/**
 * The default optimizer: `greedyM`, then a short local search. It is exact where that is quick:
 * on a tiny problem, on a linear objective and, given a `solver`, on a small structured one.
 */
export async function auto(problem: Problem, options: SearchOptions = {}): Promise<SearchResult> {
  const settings = { solver: options.solver?.name };
  return run(problem, options, { name: 'auto', settings, explore });
}

async function explore(search: Search): Promise<void> {
  const gains = await quickSearch(search);
  if (search.proved) return;
  await search.prolong(async () => {
    await ruinAndRecreate(search, gains);
    await improve(search, gains);
  });
}

/** What `auto` does by default. Returns the items' own gains. */
export async function quickSearch(search: Search): Promise<Float64Array> {
  const { feasible, objective, stopping, options } = search;
  const gains = await startWarm(search);
  if (stopping.open && isTiny(feasible, objective.start ? 30_000 : 5000)) {
    await enumerate(search);
    return gains;
  }
  const additive = isAdditive(search, gains);
  const small = objective.structure && feasible.costs.length <= MOST_ITEMS;
  const terms = small && (additive || options.solver) ? termsOf(search) : undefined;
  if (additive && stopping.open) packLinear(search, gains, terms);
  if (search.proved) return gains;
  await improve(search, gains);
  if (options.solver && terms && isTractable(terms)) {
    await prove(search, new Model(terms, feasible), options.solver, SOLVER_TIME);
  }
  return gains;
}

/** Whether the best selection is worth the sum of its items' own gains, as if all were linear. */
function isAdditive({ current, best }: Search, gains: Float64Array): boolean {
  current.set([]);
  const sum = best.items.reduce((total, item) => total + gains[item], current.value());
  return Math.abs(sum - best.value) <= 1e-9 * Math.abs(best.value);
}

/** Offers the best knapsack of the items' own gains: the optimum, if `terms` has no others. */
function packLinear(search: Search, gains: Float64Array, terms?: Terms): void {
  const linear = terms?.pairs.length === 0 && terms.concepts.length === 0;
  const chosen = knapsack(search.feasible, linear ? terms.linear : gains);
  if (!chosen) return;
  search.current.set(chosen);
  const bound = search.current.evaluate();
  search.complete();
  // Filling the budget may have brought in a loss.
  search.proved = linear && !beats(bound, search.best.value);
}

function isTractable({ pairs, concepts }: Terms): boolean {
  return pairs.length <= MOST_PAIRS && concepts.length <= MOST_CONCEPTS;
}
