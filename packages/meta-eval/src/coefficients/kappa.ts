import { checkChoice, checkNames, InputError } from '@theta/core';
import { type Cell, checkList, completeCases } from '../matrix.js';

/** What `cohenKappa` takes. */
export interface KappaOptions {
  /** Whether a disagreement counts once, by its number of steps, or by their square. Default `none`. */
  readonly weights?: 'none' | 'linear' | 'quadratic';
  /** The steps of the scale, in order. Default: the ratings that occur, from the lowest. */
  readonly categories?: readonly number[];
}

const PENALTIES = {
  none: (steps: number): number => Math.min(1, steps),
  linear: (steps: number): number => steps,
  quadratic: (steps: number): number => steps ** 2,
};

/**
 * Cohen's κ (1960, 1968): two raters' agreement beyond chance. Pairs with a gap are left out. It is
 * undefined if both raters only ever give one and the same rating.
 */
export function cohenKappa(
  first: ArrayLike<Cell>,
  second: ArrayLike<Cell>,
  options: KappaOptions = {},
): number | undefined {
  checkNames(options, ['weights', 'categories']);
  const { weights = 'none' } = options;
  const penalty = PENALTIES[checkChoice('weights', weights, ['none', 'linear', 'quadratic'])];
  const ratings = completeCases([first, second]);
  const { categories = [...new Set([...ratings[0], ...ratings[1]])].sort((a, b) => a - b) } =
    options;
  checkList(categories, 'categories');
  const steps = new Map(categories.map((category, step) => [category, step]));
  const stepOf = (rating: number): number => {
    const step = steps.get(rating);
    if (step !== undefined) return step;
    throw new InputError(`The rating ${rating} is not one of ${categories.join(', ')}.`);
  };
  const [a, b] = ratings.map((list) => list.map(stepOf));
  const [countsA, countsB] = [a, b].map((list) => {
    const counts = new Float64Array(categories.length);
    for (const step of list) counts[step]++;
    return counts;
  });
  const observed = a.reduce((sum, step, i) => sum + penalty(Math.abs(step - b[i])), 0);
  let expected = 0;
  for (let i = 0; i < categories.length; i++) {
    for (let j = 0; j < categories.length; j++) {
      expected += countsA[i] * countsB[j] * penalty(Math.abs(i - j));
    }
  }
  return expected === 0 ? undefined : 1 - (observed * a.length) / expected;
}
