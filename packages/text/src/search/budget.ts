import {
  type Budget,
  checkChoice,
  checkNumber,
  OptionError,
  type PreparedTopic,
} from '@theta/core';
import { summaryLine } from '../summary-line.js';
import { oncePerTopic } from '../terms/memo.js';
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
  return oncePerTopic(topic, 'word counts', () =>
    topic.sentences().map((sentence) => countWords(summaryLine(sentence))),
  );
}

export function costsOf(topic: PreparedTopic, budget: Budget | CustomBudget): Costs {
  const lines = topic.sentences().map(summaryLine);
  if ('cost' in budget) {
    const limit = checkNumber('The budget', budget.limit, { above: 0 });
    const cost = (text: string): number =>
      checkNumber("A sentence's cost", budget.cost(text), { min: 0 });
    return { costs: lines.map(cost), limit, unit: 'cost' };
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
  if (unit === 'sentences') return { costs: lines.map(() => 1), limit, unit };
  // Each sentence pays for the line break after it, and the last needs none.
  if (unit === 'chars')
    return { costs: lines.map((line) => [...line].length + 1), limit: limit + 1, unit };
  const costs = wordCountsOf(topic);
  if (unit === 'words') return { costs, limit, unit };
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  return { costs, limit: Math.floor(limit * total + 1e-9), unit };
}
