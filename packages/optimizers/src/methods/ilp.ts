import {
  LimitError,
  OptionError,
  type Problem,
  type SearchOptions,
  type SearchResult,
} from '@theta/core';
import { Model } from '../exact/model.js';
import { prove } from '../exact/prove.js';
import { termsOf } from '../exact/terms.js';
import { run } from '../search/run.js';
import { improve } from './local-search.js';
import { startWarm } from './warm-start.js';

const MOST_ITEMS = 25_000;
const MOST_VARIABLES = 200_000;
const TIME_LIMIT = 30_000;

/**
 * The proved optimum, by integer linear programming, of an objective that declares its structure.
 * It needs `options.solver`. After `timeLimit` (default 30 seconds) it returns the best selection
 * known, unproved. It refuses over 25,000 items, or 200,000 variables after presolving.
 */
export async function ilp(problem: Problem, options: SearchOptions = {}): Promise<SearchResult> {
  const { solver, timeLimit = TIME_LIMIT } = options;
  if (problem?.objective && !problem.objective.structure) {
    throw new OptionError('ilp needs a linear, pairwise or coverage objective, and this is none.', {
      cure: 'Use auto, annealing, genetic or portfolio, which work on any objective.',
    });
  }
  if (typeof solver?.solve !== 'function') {
    throw new OptionError('ilp needs a solver.', {
      cure: 'Pass { solver } from @theta/solver-highs or @theta/solver-glpk, or use auto.',
    });
  }
  return run(
    problem,
    { ...options, timeLimit },
    {
      name: 'ilp',
      settings: { solver: solver.name },
      async explore(search) {
        checkSize(search.feasible.candidates.length, MOST_ITEMS, 'items');
        // The fallback comes first, since building the model may use up a short time limit.
        const gains = await startWarm(search);
        const model = new Model(termsOf(search), search.feasible);
        checkSize(model.size, MOST_VARIABLES, 'variables');
        await improve(search, gains);
        await prove(search, model, solver);
      },
    },
  );
}

function checkSize(count: number, most: number, what: string): void {
  if (count <= most) return;
  const [limit, found] = [most, count].map((number) => number.toLocaleString('en'));
  throw new LimitError(`ilp takes up to ${limit} ${what}, and this problem has ${found}.`, {
    cure: 'Use auto, which works at any size.',
  });
}
