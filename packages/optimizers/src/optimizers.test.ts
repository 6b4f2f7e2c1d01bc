import {
  coverageObjective,
  InputError,
  jensenShannonObjective,
  LimitError,
  linearObjective,
  type Objective,
  OptionError,
  type Problem,
  type Progress,
  Random,
  type Selection,
  type Solver,
} from '@theta/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bruteForce, isValid, smallProblems } from '../../../tools/testing/problems.js';
import { annealing, auto, beeColony, genetic, greedy, greedyM, ilp, optimizers } from './index.js';

/** A solver that always times out, so that `ilp` obeys the common laws through its fallback. */
const solver: Solver = { name: 'slow', solve: async () => ({ status: 'unknown' }) };
const all = Object.entries(optimizers).map(([name, { value }]) => [name, value] as const);

/** The same function with no state and no promise of submodularity. */
const opaque = (objective: Objective): Objective => ({
  evaluate: (selection) => objective.evaluate(selection),
  structure: objective.structure,
});
const problems = fc
  .tuple(smallProblems(), fc.boolean())
  .map(([given, plain]) => (plain ? { ...given, objective: opaque(given.objective) } : given));

function textLike(size: number, budget: number, kind = 'coverage'): Problem {
  const random = new Random(size);
  const costs = Array.from({ length: size }, () => 4 + random.int(20));
  const units = costs.map((n) => new Int32Array(n).map(() => 2 * size * random.next() ** 2));
  const weights = Array.from({ length: 2 * size }, () => random.next() / size);
  const objective =
    kind === 'coverage'
      ? coverageObjective({ concepts: units, weights })
      : jensenShannonObjective(units, weights);
  return { costs, budget, objective, fill: true };
}

describe.each(all)('%s', (name, optimize) => {
  test('gives a valid, truly valued and repeatable result within its evaluations', async () => {
    const limits = fc.constantFrom(1, 2, 7, 40, 600);
    const law = fc.asyncProperty(problems, limits, async (problem, evaluations) => {
      const result = await optimize(problem, { evaluations, solver });
      const { selection, value, trace } = result;
      expect(isValid(problem, selection)).toBe(true);
      expect(selection).toEqual(selection.toSorted((a, b) => a - b));
      expect(value).toBe(problem.objective.evaluate(selection));
      expect(result.cost).toBeLessThanOrEqual(problem.budget);
      expect(result.evaluations).toBeLessThanOrEqual(evaluations);
      expect(trace.at(-1)?.value).toBe(value);
      if (result.proved) expect(value).toBeCloseTo(bruteForce(problem), 9);
      expect((await optimize(problem, { evaluations, solver })).selection).toEqual(selection);
    });
    await fc.assert(law, { numRuns: 150 });
  });

  test('keeps a needle that it is given as its start', async () => {
    const start = [3, 17, 41, 58];
    const evaluate = (chosen: Selection) => Number(start.every((item) => chosen.includes(item)));
    const objective = { evaluate, structure: name === 'ilp' ? () => ({}) : undefined };
    const problem = { costs: Array(60).fill(1), budget: 5, objective, fill: true };
    expect((await optimize(problem, { start, evaluations: 2000, solver })).value).toBe(1);
  });

  test('prefers the earlier item on a tie', async () => {
    const problem = {
      costs: [1, 1, 1],
      budget: 1,
      objective: linearObjective([0, 0.3, 0.1 + 0.2]),
    };
    const { selection } = await optimize(problem, { evaluations: 200, solver });
    expect(name === 'random' ? [[1], [2]] : [[1]]).toContainEqual(selection);
  });

  test('returns a valid selection when stopped at once', async () => {
    const problem = textLike(100, 80);
    for (const stop of [{ signal: AbortSignal.abort() }, { timeLimit: 0 }]) {
      const result = await optimize(problem, { ...stop, solver });
      expect(isValid(problem, result.selection)).toBe(true);
      expect(result.evaluations).toBe(0);
    }
  });

  test('takes a problem with no items', async () => {
    const problem = { costs: [], budget: 3, objective: linearObjective([], 2) };
    expect(await optimize(problem, { solver })).toMatchObject({ selection: [], value: 2 });
  });

  test('names the selection on which the objective is NaN', async () => {
    const evaluate = (chosen: Selection) => (chosen.includes(2) ? NaN : chosen.length);
    const problem = { costs: [1, 1, 1], budget: 1, objective: { evaluate, structure: () => ({}) } };
    await expect(optimize(problem, { solver })).rejects.toThrow(
      'selection [2]: The objective returned NaN.',
    );
  });
});

test.each(['auto', 'annealing', 'genetic', 'bee-colony', 'portfolio'])(
  '%s finds the optimum of small problems',
  async (name) => {
    const law = fc.asyncProperty(problems, async (problem) => {
      const { value } = await optimizers[name].value(problem, { evaluations: 5000 });
      expect(value).toBeCloseTo(bruteForce(problem), 9);
    });
    await fc.assert(law, { numRuns: 40 });
  },
);

test.each(['annealing', 'random', 'genetic', 'bee-colony', 'portfolio', 'auto'])(
  '%s reports progress and can be aborted from a timer',
  async (name) => {
    const controller = new AbortController();
    const seen: Progress[] = [];
    const onProgress = (progress: Progress) => {
      if (seen.push(progress) === 1) setTimeout(() => controller.abort());
    };
    const options = { evaluations: 1e15, signal: controller.signal, onProgress };
    const { value } = await optimizers[name].value(textLike(200, 100), options);
    expect(value).toBeCloseTo(seen.at(-1)?.value ?? NaN, 9);
  },
);

test.each(['auto', 'annealing', 'genetic', 'bee-colony', 'portfolio', 'random', 'ilp'])(
  '%s never ends lower with more evaluations',
  async (name) => {
    const check = async (problem, limits) => {
      let last = -Infinity;
      for (const evaluations of limits) {
        const { value } = await optimizers[name].value(problem, { evaluations, solver });
        expect(value).toBeGreaterThanOrEqual(last - 1e-9);
        last = value;
      }
    };
    await fc.assert(
      fc.asyncProperty(problems, (one) => check(one, [1, 2, 3, 5, 8, 11, 17, 30, 90])),
    );
    const limits = Array.from({ length: 24 }, (_, i) => Math.ceil(1.5 ** i));
    await check({ ...textLike(200, 300), fill: false }, limits);
    if (name !== 'ilp') await check(textLike(200, 300, 'divergence'), limits);
  },
);

test.each(all.filter(([name]) => name !== 'random'))(
  '%s uses the budget however early it is stopped, and says what stopped it',
  async (_, optimize) => {
    const problem = { ...textLike(2000, 3000), fill: false };
    const stops = [{ signal: AbortSignal.abort() }, { timeLimit: 0 }, { evaluations: 3 }];
    for (const stop of [...stops, { evaluations: 300 }]) {
      const { cost, stopped } = await optimize(problem, { ...stop, solver });
      expect(cost).toBeGreaterThan(2900);
      expect(stopped).toBe(Object.keys(stop)[0]);
    }
  },
);

test.each([auto, annealing])(
  '%o was not stopped by a limit past its default effort',
  async (optimize) => {
    const problem = textLike(100, 80);
    const usual = await optimize(problem);
    const longer = await optimize(problem, { evaluations: 2 * usual.evaluations });
    expect([usual.stopped, longer.stopped]).toEqual([undefined, undefined]);
    expect(longer.evaluations).toBe(2 * usual.evaluations);
    expect(longer.value).toBeGreaterThanOrEqual(usual.value);
  },
);

test.each([annealing, genetic, beeColony])(
  '%o can start cold, below greedy-m',
  async (optimize) => {
    const problem = textLike(300, 200);
    const { value, evaluations } = await greedyM(problem);
    const options = { evaluations: evaluations + 1 };
    expect((await optimize(problem, options)).value).toBeGreaterThanOrEqual(value);
    const cold = await optimize(problem, { ...options, warmStart: false });
    expect(cold.value).toBeLessThan(value);
    expect(cold.signature).toContain('warmStart:false');
  },
);

test.each([
  [{ costs: [1, -1] }, InputError, 'costs[1]'],
  [{ budget: NaN }, OptionError, 'budget must be'],
  [{ objective: undefined }, InputError, 'needs costs, a budget and an objective'],
  [{ pinned: [2] }, OptionError, 'no item 2'],
  [{ pinned: [0, 1] }, OptionError, 'over the budget'],
  [{ pinned: [0], banned: [0] }, OptionError, 'both "pinned" and "banned"'],
])('refuses a problem with %o', async (fault, kind, message) => {
  const problem = { costs: [1, 1], budget: 1, objective: linearObjective([1, 2]), ...fault };
  await expect(auto(problem as Problem)).rejects.toThrow(kind);
  await expect(auto(problem as Problem)).rejects.toThrow(message);
});

test('greedy is blind to redundancy, and greedy-m is not', async () => {
  const objective = coverageObjective({ concepts: [[0], [0], [1]], weights: [2, 1] });
  const problem = { costs: [1, 1, 1], budget: 2, objective };
  expect((await greedy(problem)).selection).toEqual([0, 1]);
  expect((await greedyM(problem)).selection).toEqual([0, 2]);
});

test('lazy greedy-m chooses as the plain one does, in fewer evaluations', async () => {
  const problem = textLike(150, 120);
  const lazy = await greedyM(problem);
  const plain = await greedyM({ ...problem, objective: opaque(problem.objective) });
  expect(lazy.selection).toEqual(plain.selection);
  expect(lazy.evaluations).toBeLessThan(plain.evaluations / 4);
});

test('greedy-m stays good when it can evaluate only a sample', async () => {
  const problem = textLike(1000, 2500, 'divergence');
  const [whole, sampled] = [
    await greedyM(problem),
    await greedyM(problem, { evaluations: 20_000 }),
  ];
  expect(isValid(problem, sampled.selection)).toBe(true);
  expect(1 + sampled.value).toBeGreaterThan(0.97 * (1 + whole.value));
});

test.each([genetic, beeColony])('%o returns its distinct population, best first', async (breed) => {
  const problem = textLike(100, 80);
  const options = { populationSize: 30, evaluations: 1500, keepPopulation: true };
  const { population = [], selection } = await breed(problem, options);
  expect(population.length).toBeGreaterThan(20);
  expect(population.length).toBeLessThanOrEqual(30);
  expect(population[0].selection).toEqual(selection);
  expect(new Set(population.map((member) => member.selection.join())).size).toBe(population.length);
  expect(population.every((member) => isValid(problem, member.selection))).toBe(true);
});

test('auto proves a knapsack that greedy-m gets wrong', async () => {
  const costs = [5.1, 5, 5, ...Array(300).fill(4.5)];
  const objective = linearObjective([60, 50, 50, ...Array(300).fill(1)]);
  expect((await greedyM({ costs, budget: 10, objective })).value).toBe(61);
  expect(await auto({ costs, budget: 10, objective })).toMatchObject({ value: 100, proved: true });
});

test('auto never builds the structure of a big problem, which may hold every pair', async () => {
  const problem = textLike(3000, 100);
  const objective = { ...problem.objective, isCoverage: false, structure: expect.unreachable };
  const { value } = await auto({ ...problem, objective }, { solver });
  expect(value).toBeGreaterThanOrEqual((await greedyM(problem)).value);
});

test('ilp says what it lacks, and refuses a huge problem', async () => {
  const problem = { costs: Array(30_000).fill(1), budget: 5, objective: linearObjective([]) };
  const unstructured = { ...problem, objective: { evaluate: () => 0 } };
  await expect(ilp(unstructured, { solver })).rejects.toThrow('Use auto, annealing');
  await expect(ilp(problem)).rejects.toThrow('needs a solver');
  await expect(ilp(problem, { solver })).rejects.toThrow(LimitError);
});
