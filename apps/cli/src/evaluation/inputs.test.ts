import { examplePath, scratch, theta } from '@theta/testing';
import { expect, test } from 'vitest';

const FILES = {
  'metric.json': `[{"hash": "t", "model_name": "a", "m": NaN, "note": "a \\"NaN\\""},
    {"hash": "t", "model_name": "NaN", "m": 0.5}]`,
  'human.csv': 'topic,system,h\nt,a,1\nt,NaN,3\n',
  'other.csv': 'topic,system,h\nt,a,2\n',
  'one-system.csv': 'topic,system,m,h\n1,a,1,1\n2,a,2,3\n3,a,3,2\n',
  'names.csv': 'topic,system,m\n1,meta--llama,1\n1,a\x1b[31m,1\n',
  'stored.jsonl': '{"reference": "a b", "prediction": "a c", "rouge-1": 0.9}',
  'empty.jsonl': '{"article": "The mill closed.", "prediction": null}',
};
const run = (line: string) => theta(line.split(' '), { cwd: scratch(FILES) });

test('several files of --scores are joined, and a bare NaN is a missing score', () => {
  const { stdout } = run('evaluate --scores metric.json --scores human.csv --format json');
  const means = JSON.parse(stdout).map(
    ({ system, metric, score }) => `${system} ${metric} ${score}`,
  );
  expect(means.sort()).toEqual(['NaN h 3', 'NaN m 0.5', 'a h 1']);
});

test('files of --scores that disagree are refused', () => {
  const { status, stderr } = run('evaluate --scores human.csv --scores other.csv');
  expect(status).toBe(1);
  expect(stderr).toContain('topic "t", system "a": The files of --scores differ in "h".');
});

test('one system is correlated at the global level', () => {
  const { stdout } = run(
    'correlate --scores one-system.csv --scorer m --judgment h --interval none --format json',
  );
  expect(JSON.parse(stdout)[0].level).toBe('global');
});

test('a judgment that hides a scorer says how to name the scorer', () => {
  const { stderr } = run(
    `correlate --dataset ${examplePath} --scorer pyramid --judgment pyramid --interval none`,
  );
  expect(stderr).toContain('--scorer scorer:pyramid');
});

test('names keep their hyphens in LaTeX, and their alignment in text', () => {
  expect(run('evaluate --scores names.csv --format latex').stdout).toContain('meta-{}-llama &');
  const [, first, second] = run('evaluate --scores names.csv --format text').stdout.split('\n');
  expect(second).toHaveLength(first.length);
});

test('a line without a summary is answered too', () => {
  const line =
    'evaluate --dataset - --per-summary --format jsonl --keep-going --metric faithfulness';
  const input = '{"article": "The mill closed.", "summary": "It closed."}\n';
  const { stdout } = theta(line.split(' '), { input });
  expect(JSON.parse(stdout).error).toMatch(/^stdin:1: It has no summary to score/);
});

test('a stored score does not stand in for a default metric', () => {
  const { stdout } = run('evaluate --dataset stored.jsonl --format json');
  expect(JSON.parse(stdout)[0]).toMatchObject({ metric: 'rouge-1', score: 0.5 });
});

test('an empty summary gets a warning from a descriptive measure too', () => {
  const { stderr } = run('evaluate --dataset empty.jsonl --metric compression');
  expect(stderr).toContain('The summary is empty.');
});
