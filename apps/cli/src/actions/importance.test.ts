import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, theta } from '@theta/testing';
import { expect, test } from 'vitest';

const files = {
  'new.txt': 'Rains and winds came. Rains came.',
  'old.txt': 'Rain came. Rain came. Rain came.',
  'mine.txt': 'Wind.',
};

test('importance prints the quantities, the units and the best summary', () => {
  const { status, stdout } = theta(['importance', 'new.txt', '--words', '4'], {
    cwd: scratch(files),
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^potential information +1\.585/m);
  expect(stdout).toMatch(/^rains +2 +40\.00% +33\.33% +40\.00%$/m);
  expect(stdout).toMatch(/The summary:\nRains and winds came\.\n$/);
});

test('importance measures a given summary against a background, and plots', () => {
  const cwd = scratch(files);
  const flags =
    '--background old.txt --summary mine.txt --query zebra --plot units.svg --format json';
  const { stdout, stderr } = theta(['importance', 'new.txt', ...flags.split(' ')], { cwd });
  const { units, summary } = JSON.parse(stdout);
  expect(units[0]).toMatchObject({ unit: 'winds', importance: expect.closeTo(0.5, 12) });
  expect(summary).toMatchObject({ text: 'Wind.', importance: expect.closeTo(-1, 12) });
  expect(stderr).toContain('The query shares no word');
  expect(readFileSync(join(cwd, 'units.svg'), 'utf8')).toContain('>winds<');
});

test('importance writes no SVG under the name of another format', () => {
  const { status, stderr } = theta(['importance', 'new.txt', '--plot', 'units.png']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('does not end in .svg')]);
});

test('importance names the range of an option', () => {
  const { status, stderr } = theta(['importance', 'new.txt', '--alpha', '-1']);
  expect(status).toBe(2);
  expect(stderr).toContain('--alpha must be a number of at least 0 up to 100');
});

test('importance takes what readers know from a table, or from a model that train wrote', () => {
  const topic = (place) => ({
    id: place,
    language: 'en',
    documents: [`Officials spoke in ${place}. Officials met. Floods hit ${place}. Floods came.`],
    references: [`Floods hit ${place}.`],
  });
  const data = ['Lyon', 'Bonn', 'Graz'].map((place) => JSON.stringify(topic(place))).join('\n');
  const cwd = scratch({
    'data.jsonl': data,
    'new.txt': 'Officials fear floods.',
    'k.json': '{"official": 4, "fears": 4}',
    'bad.json': '{"official": "often"}',
  });
  const run = (file) =>
    theta(['importance', 'new.txt', '--knowledge', file, '--format', 'json'], { cwd });
  const unitsBy = (file) => JSON.parse(run(file).stdout).units;
  expect(unitsBy('k.json')[0]).toMatchObject({ unit: 'floods', importance: expect.closeTo(2 / 3) });

  const train = '--dataset data.jsonl --target rouge-1 --method importance --out model.json';
  expect(theta(['train', ...train.split(' ')], { cwd }).status).toBe(0);
  expect(unitsBy('model.json').map(({ unit }) => unit)).toEqual(['floods', 'fear', 'officials']);

  expect(run('bad.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad\.json: The knowledge of "official" must be a number/),
  });
});
