import {
  type Budget,
  checkChoice,
  checkNumber,
  OptionError,
  type PreparedTopic,
  summaryLine,
} from '@theta/core';
import { mapInSteps, runSync, type Steps } from '../steps.js';
import { onceInSteps } from '../terms/memo.js';
import { countWords } from '../tokens.js';

/** A budget in the caller's own unit, such as a language model's tokens. */
export interface CustomBudget {
  readonly limit: number;
  /** What one sentence costs. The sentences' costs are added up. */
  readonly cost: (sentence: string) => number;
}

/** A budget as numbers. */
export interface Costs {
  readonly costs: readonly number[];
  readonly limit: number;
  readonly unit: 'words' | 'sentences' | 'chars' | 'ratio' | 'cost';
}

/** How many words each of the topic's sentences adds to a summary, its speaker's name included. */
export function wordCountsOf(topic: PreparedTopic): readonly number[] {
  return runSync(wordCountSteps(topic));
}

export function wordCountSteps(topic: PreparedTopic): Steps<readonly number[]> {
  return onceInSteps(topic, 'word counts', () =>
    mapInSteps(topic.sentences(), (sentence) => countWords(summaryLine(sentence))),
  );
}

/** A budget's unit and limit, and what one line of a summary costs. */
export function measureOf(
  budget: Budget | CustomBudget,
): Omit<Costs, 'costs'> & Pick<CustomBudget, 'cost'> {
  if ('cost' in budget) {
    const limit = checkNumber('The budget', budget.limit, { above: 0 });
    return {
      limit,
      unit: 'cost',
      cost: (line) => checkNumber("A sentence's cost", budget.cost(line), { min: 0 }),
    };
  }
  const given = Object.entries(budget).filter(([, amount]) => amount !== undefined);
  if (given.length !== 1) {
    throw new OptionError(`A budget has one unit, and this has ${given.length}.`, {
      cure: 'Give one of words, sentences, chars and ratio.',
    });
  }
  const [[name, amount]] = given;
  const unit = checkChoice('budget unit', name, ['words', 'sentences', 'chars', 'ratio']);
  const limit = checkNumber(
    unit,
    amount,
    unit === 'ratio' ? { above: 0, max: 1 } : { min: 1, integer: true },
  );
  // Each cost includes a line break. The last sentence has none, so the limit is raised by 1.
  if (unit === 'chars') return { limit: limit + 1, unit, cost: (line) => [...line].length + 1 };
  return { limit, unit, cost: unit === 'sentences' ? () => 1 : countWords };
}

export function* costsOf(topic: PreparedTopic, budget: Budget | CustomBudget): Steps<Costs> {
  const { limit, unit, cost } = measureOf(budget);
  if (unit !== 'words' && unit !== 'ratio') {
    return {
      costs: yield* mapInSteps(topic.sentences(), (sentence) => cost(summaryLine(sentence))),
      limit,
      unit,
    };
  }
  const costs = yield* wordCountSteps(topic);
  if (unit === 'words') return { costs, limit, unit };
  const total = costs.reduce((sum, words) => sum + words, 0);
  return { costs, limit: Math.floor(limit * total + 1e-9), unit };
}
