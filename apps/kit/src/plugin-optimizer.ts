import { InputError, type Optimizer, type Problem, type Selection } from '@theta/core';

/**
 * Wraps a user's optimizer and checks its result against the problem's constraints. It need only
 * return a selection: the value and the cost are computed here.
 */
export function checkedOptimizer(name: string, optimizer: Optimizer): Optimizer {
  return async (problem, options) => {
    const found = await optimizer(problem, options);
    const violation = violationOf(found?.selection, problem);
    if (violation) {
      throw new InputError(`The optimizer "${name}" returned ${violation}.`, {
        cure: 'It must return { selection }: distinct items within the budget, with all that are pinned and none that is banned.',
      });
    }
    const selection = [...found.selection].sort((a, b) => a - b);
    const { evaluations = 0, trace = [], proved = false, signature = name } = found;
    const [value, cost] = [problem.objective.evaluate(selection), costOf(selection, problem)];
    return { ...found, selection, value, cost, evaluations, trace, proved, signature };
  };
}

function violationOf(selection: Selection | undefined, problem: Problem): string | undefined {
  if (typeof selection?.[Symbol.iterator] !== 'function') return 'no selection';
  const { costs, budget, pinned = [], banned = [] } = problem;
  const items = [...selection];
  if (!items.every((item) => Number.isInteger(item) && item >= 0 && item < costs.length)) {
    return 'an item that the problem does not have';
  }
  if (new Set(items).size < items.length) return 'an item twice';
  if (items.some((item) => banned.includes(item))) return 'a banned item';
  if (pinned.some((item) => !items.includes(item))) return 'a selection without a pinned item';
  const cost = costOf(items, problem);
  return cost > budget * (1 + 1e-9)
    ? `items that cost ${cost}, for a budget of ${budget}`
    : undefined;
}

function costOf(selection: Selection, { costs }: Problem): number {
  return selection.reduce((sum, item) => sum + costs[item], 0);
}
