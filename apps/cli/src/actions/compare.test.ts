import { examplePath, scratch, theta } from '@theta/testing';
import { expect, test } from 'vitest';

const example = ['compare', '--dataset', examplePath];
const compare = (...args: string[]) =>
  JSON.parse(theta([...example, '--format', 'json', ...args]).stdout)[0];

test('the better system wins, and swapping the two turns the signs', () => {
  const result = compare('--metric', 'rouge-1', 'thorough', 'trivia');
  expect(result).toMatchObject({ topics: 6, wins: 6, ties: 0, losses: 0 });
  expect(result.interval.low).toBeGreaterThan(0);
  expect(compare('--metric', 'rouge-1', 'trivia', 'thorough')).toMatchObject({
    difference: -result.difference,
    p: result.p,
    losses: 6,
  });
});

test('the signature names the stemmer', () => {
  const { signature } = compare('--metric', 'rouge-1', '--stem', 'thorough', 'trivia');
  expect(signature).toContain('stemmer:porter');
});

test('a divergence is shown as it is, and the lower one wins', () => {
  const { means, interval, ...rest } = compare('--metric', 'js-eval-1', 'thorough', 'trivia');
  expect(rest).toMatchObject({ lowerIsBetter: true, wins: 6 });
  expect(means[0]).toBeGreaterThan(0);
  expect(interval.low).toBeLessThan(interval.high);
  expect(interval.high).toBeLessThan(0);
});

test('a topic that one system lacks is skipped and counted, and idle flags are named', () => {
  const input = 'topic,system,m\n1,a,3\n1,b,1\n2,a,2\n2,b,2\n3,a,9\n';
  const line = 'compare --scores - --metric m a b --format tsv --keep-going --threads 2';
  const { stdout, stderr } = theta(line.split(' '), { input });
  expect(stderr).toContain('--keep-going, --threads do nothing with --scores.');
  const [names, cells] = stdout.split('\n').map((line) => line.split('\t'));
  const row = Object.fromEntries(names.map((name, i) => [name, cells[i]]));
  expect(row).toMatchObject({ difference: '1', wins: '1', ties: '1', topics: '2', skipped: '1' });
});

test('an unknown system offers the nearest', () => {
  const { status, stderr } = theta([...example, '--metric', 'rouge-1', 'thorough', 'ters']);
  expect(status).toBe(2);
  expect(stderr).toContain('Did you mean "terse"?');
});

const gold = ['The mill closed in May.', 'Snow shut two roads.', 'The ferry left early.'];
const ours = ['The mill closed.', 'Snow shut roads.', 'The ferry left early.'];
const base = ['A mill is old.', '', 'The ferry is red.'];
const run = (line: string) =>
  theta(line.split(' '), {
    cwd: scratch({
      ...{ gold: gold.join('\n'), ours: ours.join('\n'), base: base.join('\n') },
      'all.csv': ['reference,ours,base', ...gold.map((it, i) => [it, ours[i], base[i]])].join('\n'),
    }),
  });

test('line-aligned files are compared under several metrics, with the means of evaluate', () => {
  const flags = '--candidates ours base --references gold --metric rouge-1,s3 --format json';
  const { stdout, stderr } = run(`compare ${flags}`);
  const reports = JSON.parse(stdout);
  const means = JSON.parse(run(`evaluate ${flags}`).stdout);
  expect(reports.map(({ metric }) => metric)).toEqual(['rouge-1', 's3']);
  reports.forEach((report, i) => {
    expect(report).toMatchObject({ systems: ['ours', 'base'], topics: 3, wins: 3 });
    expect(report.difference).toBeCloseTo(means[i].score - means[i + 2].score, 12);
  });
  expect(stderr).toContain('topic "2", system "base": The candidate has no words');
  expect(run(`compare new old ${flags}`).stdout).toContain('"new"');
});

test("a table's columns are systems once named, and the error says how", () => {
  const line = 'compare --dataset all.csv --metric rouge-1';
  expect(run(`${line} ours base`).stderr).toContain('add --candidate-column ours,base');
  expect(run(`${line} --candidate-column ours,base`).stdout).toMatch(/mean of ours +0\.8690/);
});

test.each([
  ['--candidates ours --references gold', 'two systems, not 1'],
  ['--dataset all.csv --candidate-column ours', 'two systems, not 1'],
  ['--candidates ours base', '--candidates with --references'],
])('compare %s is bad usage', (flags, message) => {
  expect(run(`compare --metric rouge-1 ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
