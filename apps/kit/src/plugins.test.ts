import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from '@theta/testing';
import { expect, test } from 'vitest';
import { toFailure } from './errors.js';
import { checkedOptimizer } from './plugin-optimizer.js';
import { loadPlugins } from './plugins.js';

const objective = { evaluate: (selection) => selection.length };
const problem = { costs: [1, 2, 9, 1], budget: 4, pinned: [0], banned: [3], objective };
const search = (found) => checkedOptimizer('mine', () => found)(problem);

test("an optimizer's value and cost are worked out from its selection", async () => {
  expect(await search({ selection: [1, 0], value: 99 })).toMatchObject({
    ...{ selection: [0, 1], value: 2, cost: 3 },
    ...{ trace: [], proved: false, signature: 'mine' },
  });
});

test.each([
  [[0], 'no selection'],
  [{ selection: [0, 4] }, 'does not have'],
  [{ selection: [0, 0] }, 'twice'],
  [{ selection: [0, 3] }, 'a banned item'],
  [{ selection: [1] }, 'without a pinned item'],
  [{ selection: [0, 2] }, 'cost 10, for a budget of 4'],
])('an optimizer that returns %j is refused', async (found, message) => {
  await expect(search(found)).rejects.toThrow(message);
});

test('two scorers cannot share a name, but one may be exported twice', async () => {
  const code = "export const a = { name: 'x', needs: [], bind() {} }; export default [a];";
  const folder = scratch({ 'a.mjs': code, 'b.mjs': code });
  const [a, b] = ['a.mjs', 'b.mjs'].map((name) => join(folder, name));
  expect((await loadPlugins([a, a])).scorers.size).toBe(1);
  await expect(loadPlugins([a, b])).rejects.toThrow('Two scorers are named "x"');
});

test('a model file is a plugin with one scorer', async () => {
  const path = '../../../packages/scoring/src/models/fixtures/v1-linear.json';
  const { scorers } = await loadPlugins([fileURLToPath(new URL(path, import.meta.url))]);
  expect([...scorers.values()].map(({ signature }) => signature)).toEqual([
    expect.stringContaining('model:linear'),
  ]);
});

test("a failure in a user's code names the line", () => {
  const stack = `TypeError: No luck.
    at tokenize (file:///app/node_modules/@theta/text/dist/index.js:9:1)
    at file:///home/my%20work/mine.mjs:4:40`;
  const error = Object.assign(new TypeError('No luck.'), { stack });
  expect(toFailure(error).problem).toBe('No luck. (at mine.mjs:4)');
});
