import {
  extract,
  type Optimizer,
  type PreparedTopic,
  type Problem,
  type SearchResult,
  type Selection,
} from '@theta/core';
import type { Constraints, CustomBudget } from '@theta/text/light';
import { budgetOf, type SummarizeOptions } from './options.js';

/** Whether to fill the budget: it is a count of sentences or all the text, or one whole document fits. */
export function mustFill(topic: PreparedTopic, { costs, budget, banned }: Constraints): boolean {
  if (topic.budget?.sentences !== undefined || topic.budget?.ratio === 1) return true;
  if (topic.documents.length > 1 || topic.query || topic.background.length > 0) return false;
  const total = Array.from(costs).reduce((sum, cost) => sum + cost, 0);
  return banned.reduce((rest, item) => rest - costs[item], total) <= budget;
}

/** The constraints with a θ's filler banned, unless all the text is wanted or nothing else fits. */
export function withoutFiller(
  topic: PreparedTopic,
  constraints: Constraints,
  filler: Selection = [],
): Constraints {
  const { costs, budget, pinned } = constraints;
  if (filler.length === 0 || topic.budget?.ratio === 1) return constraints;
  const banned = new Set([...constraints.banned, ...filler]);
  for (const item of pinned) banned.delete(item);
  const anyFits = Array.from(costs).some((cost, item) => cost <= budget && !banned.has(item));
  return anyFits ? { ...constraints, banned: [...banned].sort((a, b) => a - b) } : constraints;
}

/** The best selection that the optimizer finds, never an empty one, and the problem as it was solved. */
export async function search(
  topic: PreparedTopic,
  given: Problem,
  optimizer: Optimizer,
  { seed, evaluations, timeLimit, signal, start, onProgress, solver, ...options }: SummarizeOptions,
  textOf: (selection: Selection) => string,
): Promise<{ found: SearchResult; problem: Problem }> {
  const settings = { seed, evaluations, timeLimit, signal, start, onProgress, solver };
  const budget = budgetOf(options);
  const custom = budget && 'cost' in budget ? budget : undefined;
  let joint = custom ? typicalJoint(topic, given, custom) : 0;
  let { fill } = given;
  while (true) {
    const problem = { ...withJoints(given, joint), fill };
    const found = await optimizer(problem, settings);
    const { selection } = found;
    if (selection.length === 0 && !fill) {
      fill = true;
      continue;
    }
    if (!custom || selection.length <= 1) return { found, problem };
    const cost = custom.cost(textOf(selection));
    if (!(cost > custom.limit)) return { found, problem };
    joint = Math.max(joint, jointOf(given, selection, cost)) + 1e-6 * custom.limit;
  }
}

/**
 * What joining two sentences adds to the sum of their costs. A line break may be a token. It is
 * negative for a counter that adds special tokens to each call, since a summary has them only once.
 */
function typicalJoint(topic: PreparedTopic, problem: Problem, { cost }: CustomBudget): number {
  const costs = Array.from(problem.costs);
  const sample = [...costs.slice(0, 8).keys()];
  if (sample.length < 2) return 0;
  const joint = Math.round(jointOf(problem, sample, cost(extract(topic, sample))));
  // A cost that does not grow with the text, such as a constant, is a price for each sentence.
  return costs.every((own) => own + joint > 0) ? joint : 0;
}

function jointOf({ costs }: Problem, selection: Selection, joined: number): number {
  return selection.reduce((rest, item) => rest - costs[item], joined) / (selection.length - 1);
}

/** Each sentence pays for the joint after it, and the last needs none. */
function withJoints(problem: Problem, joint: number): Problem {
  if (joint === 0) return problem;
  return {
    ...problem,
    costs: Array.from(problem.costs, (cost) => cost + joint),
    budget: problem.budget + joint,
  };
}
