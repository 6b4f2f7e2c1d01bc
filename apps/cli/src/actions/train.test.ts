import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, root, scratch, theta } from '@theta/testing';
import { expect, test } from 'vitest';

const data = ['--dataset', examplePath];
const articles = join(root, 'examples/articles');
const run = (cwd, line, ...rest) => theta([...line.split(' '), ...rest], { cwd });

test('a summarizer is tested beside baselines, and then summarizes by ilp', () => {
  const cwd = scratch();
  const line = 'train --target rouge-2 --method linear --summaries 50 --baseline lead --out m.json';
  const { status, stdout } = run(cwd, line, ...data);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^scorer +pearson +kendall +rouge-2\nlearned-rouge-2( +0\.\d+){3}\nlead /);
  expect(JSON.parse(readFileSync(join(cwd, 'm.json'), 'utf8')).training).toContain('recall');
  const summary = run(cwd, 'summarize --theta m.json --optimizer ilp --format json', articles);
  expect(JSON.parse(summary.stdout).signature).toMatch(/learned-rouge-2\|model:linear.*weights:/);
});

test("a metric keeps its features' options, and asks for its plugin", () => {
  const cwd = scratch({
    'chars.mjs': `export const chars = { name: 'chars', needs: [],
      bind: () => ({ score: (text) => text.length, evaluate: (items) => items.length }) };`,
  });
  const line = 'train --target pyramid --method metric --extra-features chars --out m.json';
  const trained = run(cwd, `${line} --plugin chars.mjs --format json`, ...data);
  const { agreement, baselines } = JSON.parse(trained.stdout).validation;
  expect(agreement.kendall).toBeGreaterThan(baselines[0].agreement.kendall);

  const evaluate = (flags) =>
    run(cwd, `evaluate --metric m.json --per-summary --format tsv${flags}`, ...data);
  const scores = evaluate(' --plugin chars.mjs');
  expect(scores.status).toBe(0);
  expect(evaluate(' --plugin chars.mjs --measure precision').stdout).toBe(scores.stdout);
  expect(evaluate('')).toMatchObject({ status: 1, stderr: expect.stringContaining('--plugin') });

  const correlate = 'correlate --scorer m.json --judgment pyramid --plugin chars.mjs --format json';
  expect(JSON.parse(run(cwd, correlate, ...data).stdout)[0].kendall).toBeGreaterThan(0.5);
});

test.each([
  ['--target pyramid', 'combined', false],
  ['--target pyramid --regressor svr', 'unconstrained', false],
  ['--target rouge-2', 'unconstrained', true],
])('%s is learned as %s', (flags, method, pointsOn) => {
  const line = `train ${flags} --features lexrank,js-1 --summaries 10 --no-validate --out -`;
  const { stdout, stderr } = run(scratch(), line, ...data);
  expect(JSON.parse(stdout).training.split('|')[0]).toBe(method);
  expect(stderr.includes('--method expected-rouge')).toBe(pointsOn);
});

test('svr warns that its search is slow, unless it is bounded', () => {
  const line = 'train --target pyramid --regressor svr --features lexrank --baseline lead --out -';
  const warns = (...rest) => run(scratch(), line, ...data, ...rest).stderr.includes('is quicker');
  expect([warns(), warns('--evaluations', '100')]).toEqual([true, false]);
});

test('a failed training leaves the earlier model whole', () => {
  const cwd = scratch({ 'm.json': 'earlier' });
  writeFileSync(join(cwd, 'one.jsonl'), readFileSync(examplePath, 'utf8').split('\n')[0]);
  const { status, stderr } = run(cwd, 'train --dataset one.jsonl --target rouge-2 --out m.json');
  expect([status, stderr]).toEqual([1, expect.stringContaining('at least 2 topics')]);
  expect(readFileSync(join(cwd, 'm.json'), 'utf8')).toBe('earlier');
  expect(readdirSync(cwd).sort()).toEqual(['m.json', 'one.jsonl']);
});

test.each([
  ['train --target responsivness --out m.json', 2, 'Did you mean "responsiveness"?'],
  ['train --target rouge-2 --out missing/m.json', 1, 'missing/m.json: No file can be written'],
  ['evaluate --metric cut.json', 1, 'cut.json: This model is damaged'],
  ['evaluate --metric new.json', 1, 'new.json: This model is in a newer format'],
])('%s is refused', (line, status, message) => {
  const cwd = scratch({ 'cut.json': '{"form', 'new.json': '{"format":"theta-model","version":9}' });
  expect(run(cwd, line, ...data)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
