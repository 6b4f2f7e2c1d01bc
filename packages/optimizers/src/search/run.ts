import {
  checkNames,
  fingerprint,
  type Problem,
  type SearchOptions,
  type SearchResult,
  type Settings,
  type Solution,
  sign,
} from '@theta/core';
import { version } from '../../package.json';
import { Search } from './search.js';
import { beats } from './values.js';

const SEARCH_OPTIONS: readonly (keyof SearchOptions)[] = [
  'seed',
  'evaluations',
  'timeLimit',
  'signal',
  'start',
  'onProgress',
  'solver',
];

/** What sets one optimizer apart from the others. */
export interface Method {
  readonly name: string;
  /** Its own resolved options, for the signature. */
  readonly settings?: Settings;
  /** It never runs out of things to try, so a time limit replaces its default evaluations. */
  readonly endless?: boolean;
  /** Whether the result lists the search's last population. */
  readonly keepPopulation?: boolean;
  readonly explore: (search: Search) => Promise<unknown>;
}

/** Checks a problem and its options, lets `method` search, and reports the best selection. */
export async function run(
  problem: Problem,
  options: SearchOptions,
  method: Method,
): Promise<SearchResult> {
  const own = [
    ...Object.keys(method.settings ?? {}),
    ...('keepPopulation' in method ? ['keepPopulation'] : []),
  ];
  checkNames(options, [...SEARCH_OPTIONS, ...own]);
  const search = new Search(problem, options, method.endless);
  const { current, feasible } = search;

  if (search.start || !feasible.fill) {
    current.set(search.start ?? []);
    search.complete();
  }
  const forced = feasible.fill ? feasible.total <= feasible.room : feasible.candidates.length === 0;
  if (forced) search.proved = true;
  else await method.explore(search);
  const { stopped } = search;
  // A search that was stopped before it began still returns a full selection.
  if (search.best.value === -Infinity || (stopped && search.stopping.spent === 0)) {
    current.set(search.start ?? []);
    current.pack(feasible.candidates);
    search.complete();
  }

  const { selection, value } = search.solution(search.best.items);
  const cost = selection.reduce((sum, item) => sum + problem.costs[item], 0);
  const { seed = 1, evaluations, timeLimit, start } = options;
  return {
    selection,
    value,
    cost: Math.min(cost, problem.budget), // Only rounding can put the sum above.
    evaluations: search.stopping.spent,
    trace: search.trace.map((point, i, { length }) =>
      i < length - 1 ? point : { ...point, value },
    ),
    proved: search.proved,
    ...(stopped && { stopped }),
    ...(method.keepPopulation && { population: population(search) }),
    signature: sign(method.name, {
      ...method.settings,
      seed,
      evaluations,
      timeLimit,
      start: start && fingerprint(start.join()),
      version,
    }),
  };
}

/** The best selection, then the other distinct members of the last population by falling value. */
function population(search: Search): Solution[] {
  const members = [search.best, ...search.population].map(({ items }) => search.solution(items));
  const distinct = new Map(members.map((member) => [member.selection.join(), member]));
  const most = Math.max(1, search.population.length);
  return [...distinct.values()]
    .sort((a, b) => Number(beats(b.value, a.value)) - Number(beats(a.value, b.value)))
    .slice(0, most);
}
