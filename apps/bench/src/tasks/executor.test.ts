import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@theta/testing';
import { expect, test } from 'vitest';
import { Environment } from './environment.js';
import { Executor } from './executor.js';

const environment = await Environment.load();
const topic = { hash: 'h', content: { id: 't', references: [{ id: '1', text: 'a ferry sails' }] } };
const scoring = (scorer) => ({ kind: 'scoreTexts', input: { scorer, texts: ['a ferry sails'] } });
const run = (tasks, versions = environment.versions) =>
  new Executor(environment).run({ versions, topic, tasks });

test('a task of another version is refused', async () => {
  const versions = { ...environment.versions, '@theta/metrics': '99.0.0' };
  const [{ failure }] = await run([scoring({ name: 'rouge-1' })], versions);
  expect(failure.problem).toContain('The run has @theta/metrics 99.0.0');
});

test('a task cannot make a worker load a file', async () => {
  const code = "import fs from 'node:fs'; fs.writeFileSync(new URL('ran', import.meta.url), '');";
  const folder = scratch({ 'code.mjs': code });
  const file = join(folder, 'code.mjs');
  const outcomes = await run([
    scoring({ name: 'rouge-1', options: { plugin: [file] } }),
    scoring({ name: 'mine', plugin: file }),
    scoring({ name: join(folder, 'model.json') }),
    scoring({ name: 'llm-judge', options: { judgeUrl: 'nowhere' } }),
    { kind: 'constructor', input: {} },
  ]);
  expect(outcomes.map(({ json, failure }) => json ?? failure.problem)).toEqual([
    '[1]',
    'A worker has no plugin for "mine".',
    expect.stringContaining('is not a built-in scorer'),
    expect.stringContaining('is not a built-in scorer'),
    'Unknown kind of task "constructor".',
  ]);
  expect(existsSync(join(folder, 'ran'))).toBe(false);
});
