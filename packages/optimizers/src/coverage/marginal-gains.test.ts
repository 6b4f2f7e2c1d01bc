import { coverageObjective, Random } from '@theta/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  isValid,
  smallProblems,
  structuredObjectives,
} from '../../../../tools/testing/problems.js';
import { auto, greedyM, portfolio } from '../index.js';
import { run } from '../search/run.js';
import { MarginalGains } from './marginal-gains.js';
import { tabuSearch } from './tabu-search.js';

const coverages = (size) => structuredObjectives(size).filter(({ isCoverage }) => isCoverage);

test('the kept gains are those of the plain definition, with caps, penalties and pins', () => {
  const law = fc.property(coverages(8), fc.array(fc.nat(6)), (objective, flips) => {
    const items = Int32Array.of(6, 5, 4, 3, 2, 1, 0);
    const state = new MarginalGains(objective.structure(), items, [7]);
    for (const flip of flips) {
      state.flip(flip);
      const chosen = [7, ...items.filter((_, place) => state.chosen[place])];
      expect(state.value).toBeCloseTo(objective.evaluate(chosen) - objective.evaluate([7]), 9);
      items.forEach((item, place) => {
        const others = chosen.filter((other) => other !== item);
        const gain = objective.evaluate([...others, item]) - objective.evaluate(others);
        expect(state.chosen[place] ? state.loss(place) : state.gains[place]).toBeCloseTo(gain, 9);
      });
    }
  });
  fc.assert(law, { numRuns: 200 });
});

test('tabu search offers only valid selections', async () => {
  const law = fc.asyncProperty(smallProblems(coverages), async (problem) => {
    const explore = (search) => tabuSearch(search, new Float64Array(problem.costs.length));
    const { selection } = await run(problem, {}, { name: 'tabu', explore });
    expect(isValid(problem, selection)).toBe(true);
  });
  await fc.assert(law, { numRuns: 200 });
});

test('auto reaches on a coverage what a long general search does', async () => {
  const random = new Random(3);
  const costs = Array.from({ length: 300 }, () => 4 + random.int(30));
  const concepts = costs.map((n) => new Int32Array(n).map(() => 900 * random.next() ** 2));
  const weights = Array.from({ length: 900 }, () => random.next() ** 3);
  const objective = coverageObjective({ concepts, weights });
  const problem = { costs, budget: 200, objective };
  const long = await portfolio({ ...problem, objective: { ...objective, isCoverage: false } });
  expect((await greedyM(problem)).value).toBeLessThan(0.995 * long.value);
  expect((await auto(problem)).value).toBeGreaterThan(0.998 * long.value);
});
