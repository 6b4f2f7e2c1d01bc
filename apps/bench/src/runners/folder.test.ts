import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bench, readResults, scratch } from '@theta/testing';
import { describe, expect, test } from 'vitest';
import { readDatasets } from '../studies/common/dataset.js';
import { keyOf } from '../tasks/task.js';
import { openFolder } from './folder.js';
import { Store } from './store.js';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const [a, b] = ['a', 'b'].map((name) => ({ name, hash: name.repeat(32) }));

describe('a folder of format 1', () => {
  function copy() {
    const folder = scratch();
    cpSync(fixture('run-1'), folder, { recursive: true });
    return folder;
  }

  test('still gives its results for the same data and tasks', async () => {
    const folder = copy();
    const datasets = await readDatasets([fixture('ferry.jsonl')]);
    const store = await openFolder(folder, [datasets[0].facts]);
    const { versions, signatures } = readResults(folder);
    const options = { compat: 'rouge-1.5.5', stem: true, measure: 'recall', limitWords: 30 };
    const signature = signatures.find((one) => one.startsWith('rouge-2|'));
    const task = { kind: 'scoreOwn', input: { scorer: { name: 'rouge-2', options, signature } } };
    // Of the reference's four bigrams, the summaries hold four, one and none.
    expect(store.get(keyOf(task, versions, datasets[0].topics[0]))).toBe('[1,0.25,0]');
    expect(store.damaged.size).toBe(0);
  });

  test('is still drawn', async () => {
    const folder = copy();
    expect((await bench(['report', folder])).status).toBe(0);
    const table = readFileSync(join(folder, 'tables/disagreement.ferry.agreement.md'), 'utf8');
    expect(table).toContain('| rouge-2, rouge-lsum | 1.000');
  });

  test('takes a new run', async () => {
    const folder = copy();
    const args = ['--dataset', fixture('ferry.jsonl'), '--out', folder, '--threads', '1'];
    expect((await bench(['run', 'systems', ...args])).status).toBe(0);
    expect(readResults(folder).sections).toMatchObject([{ study: 'systems', status: 'done' }]);
  });
});

test('a log that is cut at any byte keeps its whole lines, and an altered line is dropped', async () => {
  const folder = scratch();
  const store = await Store.open(folder);
  const results = [a, b].map(({ hash }, i) => ({ key: hash, json: `["é\u2028",${i}]` }));
  await store.add(results);
  await store.close();
  const log = join(folder, readdirSync(folder)[0]);
  const whole = readFileSync(log);
  const read = async (content) => {
    writeFileSync(log, content);
    const again = await Store.open(folder);
    return results.map(({ key }) => again.get(key));
  };
  const ends = [whole.indexOf('\n'), whole.length - 1];
  for (let cut = 0; cut <= whole.length; cut++) {
    const kept = results.map(({ json }, i) => (cut >= ends[i] ? json : undefined));
    expect(await read(whole.subarray(0, cut))).toEqual(kept);
  }
  expect(await read(String(whole).replace(',0]', ',7]'))).toEqual([undefined, results[1].json]);
});

test('a run may add data sets to a folder, but not drop or change any', async () => {
  const folder = scratch();
  await openFolder(folder, [a]);
  await openFolder(folder, [b, a]);
  await expect(openFolder(folder, [a])).rejects.toThrow('"b", which this one lacks');
  await expect(openFolder(folder, [a, { ...a, name: 'b' }])).rejects.toThrow('has changed since');
});

test.each([
  [{ 'notes.txt': '' }, 'It is not empty, and holds no run.'],
  [{ 'run.json': '{"format": "theta-be' }, 'It is damaged'],
  [{ 'run.json': '{"format": "theta-bench", "version": 2}' }, 'It has format 2'],
])('a folder with %j is refused', async (files, message) => {
  await expect(openFolder(scratch(files), [a])).rejects.toThrow(message);
});
