import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@theta/testing';
import { expect, test } from 'vitest';
import { ScorerRegistry } from '../studies/common/scorers.js';
import { hashOfBuild, stateOfPlugin } from './code-state.js';
import { Environment, findPluginExport } from './environment.js';

const files = {
  'mine.mjs': `import './helper.mjs'; // It's "odd"
const later = () => read(new URL('model.json', import.meta.url));
export const mine = { name: 'mine', signature: 'mine|1', needs: [], bind: later };
export const optimizers = { search: later };`,
  'helper.mjs': "import './mine.mjs'; import './old.cjs';",
  'old.cjs': "require('./deep');",
  'deep.js': '',
  'model.json': '{}',
  'notes.txt': '',
};

test.each([
  ['mine.mjs', true],
  ['helper.mjs', true],
  ['deep.js', true],
  ['model.json', true],
  ['notes.txt', false],
])("editing %s changes the plugin's tasks: %s", async (name, changes) => {
  const folder = scratch(files);
  async function specs() {
    const registry = new ScorerRegistry(await Environment.load([join(folder, 'mine.mjs')]));
    return [registry.pluginThetas, registry.pluginOptimizers].map((some) => JSON.stringify(some));
  }
  const before = await specs();
  appendFileSync(join(folder, name), ' ');
  expect((await specs()).map((after, i) => after !== before[i])).toEqual([changes, changes]);
});

test('a copy of a plugin is the same plugin, unless its scorer signs differently', async () => {
  const [one, copy] = [scratch(files), scratch(files)].map((folder) => join(folder, 'mine.mjs'));
  const { scorers } = await Environment.load([copy]);
  const spec = { name: 'mine', signature: 'mine|1', ...stateOfPlugin(one) };
  expect(findPluginExport(scorers, spec).name).toBe('mine');
  expect(() => findPluginExport(scorers, { ...spec, signature: 'mine|2' })).toThrow('a different');
});

test("a package's version follows its built code", async () => {
  const [one, other] = ['1', '2'].map((code) => hashOfBuild(scratch({ 'index.js': code })));
  expect(one).not.toBe(other);
  expect((await Environment.load()).versions['@theta/scoring']).toMatch(/\+[0-9a-f]{8}$/);
});
