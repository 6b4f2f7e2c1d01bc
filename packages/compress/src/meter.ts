import { checkChoice, checkNumber, OptionError } from '@theta/core';
import { countWords } from '@theta/text/light';
import type { CommonOptions } from './types.js';

/** A budget, and how to count against it. */
export interface Meter {
  readonly unit: 'words' | 'chars' | 'sentences' | 'cost';
  /** The exact cost of a text. In sentences it is 0: those are counted by part. */
  count(text: string): number;
  /** About what a piece adds to the cost of a longer text. */
  estimate(piece: string): number;
  /** The budget, for an input of this cost. */
  limitFor(originalCost: number): number;
}

const COUNTERS = {
  words: countWords,
  chars: (text: string): number =>
    text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0),
  sentences: (): number => 0,
};

export function meterOf({ budget, cost }: CommonOptions): Meter {
  if (typeof budget !== 'object' || budget === null) {
    const limit = checkNumber('budget', budget, { min: 0 });
    return meter(cost ?? 'words', () => limit);
  }
  if ('cost' in budget) return meterOf({ budget: budget.limit, cost: budget.cost });
  const given = Object.entries(budget).filter(([, amount]) => amount !== undefined);
  if (given.length !== 1) {
    throw new OptionError(`A budget has one unit, and this has ${given.length}.`, {
      cure: 'Give a number, or one of words, sentences, chars and ratio.',
    });
  }
  const [[name, amount]] = given;
  if (name === 'tokens') {
    throw new OptionError('Tokens differ between models, so they need a counter.', {
      cure: `Give "budget: ${amount}" and "cost", a function that counts a text's tokens.`,
    });
  }
  const unit = checkChoice('budget unit', name, ['words', 'sentences', 'chars', 'ratio']);
  if (unit === 'ratio') {
    const ratio = checkNumber(unit, amount, { min: 0, max: 1 });
    return meter(cost ?? 'words', (all) => (ratio === 1 ? all : Math.floor(ratio * all + 1e-9)));
  }
  if (cost) {
    throw new OptionError(`A budget in ${unit} does not use "cost".`, {
      cure: 'Give the budget as a number, or leave "cost" out.',
    });
  }
  const limit = checkNumber(unit, amount, { min: 0 });
  return meter(unit, () => limit);
}

function meter(
  counter: keyof typeof COUNTERS | ((text: string) => number),
  limitFor: Meter['limitFor'],
): Meter {
  const isBuiltIn = typeof counter === 'string' && counter in COUNTERS;
  const count = isBuiltIn ? COUNTERS[counter] : checked(counter);
  // What each call adds whatever the text, such as special tokens. For characters it is -1, which
  // makes a piece pay for the space before it.
  const perCall = 2 * count('a') - count('a a');
  return {
    unit: isBuiltIn ? counter : 'cost',
    count,
    estimate: (piece) => (piece === '' ? 0 : Math.max(0, count(piece) - perCall)),
    limitFor,
  };
}

function checked(cost: unknown): (text: string) => number {
  return (text) => {
    const value = typeof cost === 'function' ? cost(text) : undefined;
    if (Number.isFinite(value) && value >= 0) return value;
    throw new OptionError('"cost" must be a function that returns a number, and not a promise.', {
      cure: 'For example: (text) => encode(text).length.',
    });
  };
}
