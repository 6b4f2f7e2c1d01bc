import { checkNumber, InputError, OptionError, type Problem, type Selection } from '@theta/core';
import { density } from './values.js';

/** A problem's valid selections, with the pinned and banned items taken out of the choice. */
export class FeasibleSet {
  /** Rounded so that their sums are exact, in whatever order a search adds and removes them. */
  readonly costs: Float64Array;
  readonly pinned: Selection;
  readonly fill: boolean;
  /** What the pinned items leave of the budget. */
  readonly room: number;
  /** The items that a search may choose, in rising order. */
  readonly candidates: Int32Array;
  /** The same, cheapest first. */
  readonly byCost: Int32Array;
  /** The candidates' summed cost. */
  readonly total: number;
  readonly #sortedCosts: Float64Array;
  /** `within` for small whole amounts, which random moves ask for all the time. */
  readonly #within = new Int32Array(512).fill(-1);
  readonly #banned: ReadonlySet<number>;

  constructor(problem: Problem) {
    checkProblem(problem);
    const { costs, budget } = onGrid(Float64Array.from(problem.costs), problem.budget);
    this.costs = costs;
    this.fill = problem.fill ?? false;
    this.pinned = this.#check('pinned', problem.pinned ?? []);
    this.#banned = new Set(this.#check('banned', problem.banned ?? []));
    this.#checkAllowed('pinned', this.pinned);
    this.room = budget - this.cost(this.pinned);
    if (this.room < 0) {
      const cost = this.pinned.reduce((sum, item) => sum + problem.costs[item], 0);
      throw new OptionError(
        `The pinned items cost ${cost}, over the budget of ${problem.budget}.`,
        {
          cure: 'Pin fewer, or raise the budget.',
        },
      );
    }
    const closed = new Set([...this.pinned, ...this.#banned]);
    this.candidates = Int32Array.from(costs.keys()).filter(
      (item) => costs[item] <= this.room && !closed.has(item),
    );
    this.byCost = this.candidates.toSorted((a, b) => costs[a] - costs[b] || a - b);
    this.#sortedCosts = Float64Array.from(this.byCost, (item) => costs[item]);
    this.total = this.cost(this.candidates);
  }

  /** About how many candidates a full selection holds. */
  get typicalSize(): number {
    const share = this.total > this.room ? this.room / this.total : 1;
    return Math.ceil(share * this.candidates.length);
  }

  cost(items: Iterable<number>): number {
    let sum = 0;
    for (const item of items) sum += this.costs[item];
    return sum;
  }

  /** The candidates by falling gain per cost. `gains` is indexed by item. */
  byDensity(gains: Float64Array): Int32Array {
    const densities = gains.map((gain, item) => density(gain, this.costs[item]));
    return this.candidates.toSorted((a, b) => densities[b] - densities[a]);
  }

  /** How many candidates cost at most `room`. They open `byCost`. */
  within(room: number): number {
    if (room < 0) return 0;
    const whole = room | 0;
    if (whole !== room || whole >= this.#within.length) return this.#bisect(room);
    if (this.#within[whole] < 0) this.#within[whole] = this.#bisect(room);
    return this.#within[whole];
  }

  #bisect(room: number): number {
    const costs = this.#sortedCosts;
    let low = 0;
    let high = costs.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (costs[middle] <= room) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The whole selection, in rising order, that these candidates make with the pinned items. */
  selection(items: Iterable<number>): Selection {
    return [...this.pinned, ...items].sort((a, b) => a - b);
  }

  /** The candidates in a caller's starting selection, which must be valid. */
  startFrom(start: Selection): number[] {
    const pinned = new Set(this.pinned);
    const items = this.#check('start', start).filter((item) => !pinned.has(item));
    this.#checkAllowed('start', items);
    if (this.cost(items) <= this.room) return items;
    throw new OptionError('The starting selection, with any pinned items, is over the budget.', {
      cure: 'Start from fewer items, or raise the budget.',
    });
  }

  #check(name: string, items: Selection): number[] {
    const count = this.costs.length;
    const cure = `Give a list of item numbers, from 0 and below ${count}.`;
    if (typeof items?.[Symbol.iterator] !== 'function') {
      throw new OptionError(`${name} is not a list.`, { cure });
    }
    for (const item of items) {
      if (Number.isInteger(item) && item >= 0 && item < count) continue;
      throw new OptionError(`There is no item ${item}.`, { place: name, cure });
    }
    return [...new Set(items)];
  }

  #checkAllowed(name: string, items: Selection): void {
    const clash = items.find((item) => this.#banned.has(item));
    if (clash === undefined) return;
    throw new OptionError(`Item ${clash} is in both "${name}" and "banned".`, {
      cure: 'Take it out of one of them.',
    });
  }
}

function checkProblem(problem: Problem): void {
  if (typeof problem?.objective?.evaluate !== 'function' || !(problem.costs?.length >= 0)) {
    throw new InputError('A problem needs costs, a budget and an objective.', {
      cure: 'Pass { costs: [2, 3], budget: 4, objective: { evaluate: (selection) => number } }.',
    });
  }
  checkNumber('budget', problem.budget, { min: 0 });
  for (let item = 0; item < problem.costs.length; item++) {
    const cost = problem.costs[item];
    if (Number.isFinite(cost) && cost >= 0) continue;
    throw new InputError(`A cost must be a number of at least 0, not ${cost}.`, {
      place: `costs[${item}]`,
      cure: 'To keep an item out, list it in "banned".',
    });
  }
}

/** Rounds fractional costs to a fine binary grid, and forgives rounding: 0.1 + 0.2 fits in 0.3. */
function onGrid(costs: Float64Array, limit: number): { costs: Float64Array; budget: number } {
  const budget = Math.min(limit, 2 * costs.reduce((sum, cost) => sum + cost, 0));
  if (budget === 0 || costs.every(Number.isInteger)) return { costs, budget: Math.floor(budget) };
  const step = 2 ** (Math.ceil(Math.log2(budget)) - 52);
  const round = (cost: number): number => Math.round(cost / step) * step;
  return { costs: costs.map(round), budget: round(budget * (1 + 1e-12)) };
}
