import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath, describeWith, examplePath, scratch, theta } from '@theta/testing';
import { describe, expect, test } from 'vitest';

const example = ['correlate', '--dataset', examplePath, '--judgment', 'pyramid'];
const fromStdin = ['correlate', '--scores', '-', '--scorer', 'metric', '--judgment', 'human'];
const header = 'topic,system,metric,human\n';

function json(args: string[], input?: string) {
  const { status, stdout, stderr } = theta([...args, '--format', 'json'], { input });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A table of scores from two matrices, or from two lists as a single topic. */
function csv(metric, human) {
  const cells = (system) =>
    [metric[system]]
      .flat()
      .map((score, topic) => [topic, system, score, [human[system]].flat()[topic]]);
  return header + metric.flatMap((_, system) => cells(system)).join('\n');
}

const near = (values, digits = 5) =>
  Object.fromEntries(Object.entries(values).map(([key, v]) => [key, expect.closeTo(v, digits)]));

describe('on a data set', () => {
  test('a metric, a θ and another judgment get a row each, and the same bytes every time', () => {
    const args = [...example, '--scorer', 'rouge-1,js-1,responsiveness'];
    const rows = json(args);
    expect(rows.map(({ scorer }) => scorer)).toEqual(['rouge-1', 'js-1', 'responsiveness']);
    expect(rows[2]).toMatchObject({ level: 'summary', topics: 6, skipped: 0, best: true, p: null });
    expect(rows[0].intervals.kendall.low).toBeLessThan(rows[0].kendall);
    expect(rows[0].signature).toContain('humans:exclude');
    expect(json([...args, '--threads', '2'])).toEqual(rows);
  });

  test('a divergence correlates positively, and as-published flatters it', () => {
    const r = (how) =>
      json([...example, '--scorer', 'js-eval-1', '--human-summaries', how])[0].pearson;
    const jackknife = r('jackknife');
    expect(jackknife).toBeGreaterThan(0);
    expect(r('as-published')).toBeGreaterThan(jackknife);
  });

  test('an unknown judgment lists those that exist', () => {
    const { status, stderr } = theta([
      ...example.slice(0, -1),
      'constructor',
      '--scorer',
      'rouge-1',
    ]);
    expect(status).toBe(2);
    expect(stderr).toContain('pyramid, responsiveness');
  });

  test('a need that the last topic does not meet is reported before any scoring', () => {
    const plugin = `export const loud = { name: 'loud', needs: ['documents'], bind() { throw new Error('work began'); } };`;
    const summaries = [{ system: 'a', text: 'Rain.', judgments: { mark: 1 } }];
    const topics = [
      { id: 't1', documents: ['Rain fell.'], summaries },
      { id: 't2', summaries },
    ];
    const cwd = scratch({
      'loud.mjs': plugin,
      'set.jsonl': topics.map((t) => JSON.stringify(t)).join('\n'),
    });
    const args = 'correlate --dataset set.jsonl --plugin loud.mjs --scorer loud --judgment mark';
    const { status, stderr } = theta(args.split(' '), { cwd });
    expect(status).toBe(1);
    expect(stderr).toContain('set.jsonl:2, topic "t2": loud needs "documents"');
  });
});

describe('on a table', () => {
  const table = csv(
    [
      [1, 1],
      [2, 3],
      [3, 2],
      [4, 4],
    ],
    [
      [1, 5],
      [2, 5],
      [3, 5],
      [4, 5],
    ],
  );

  test('TSV has the columns of the JSON, and counts a skipped topic', () => {
    const { stdout } = theta([...fromStdin, '--format', 'tsv'], { input: table });
    const [names, cells] = stdout.split('\n').map((line) => line.split('\t').slice(0, 8));
    expect(names.join(' ')).toBe('scorer level pearson spearman kendall ndcg topics skipped');
    expect(cells.join(' ')).toBe('metric summary 1 1 1 1 1 1');
  });

  test('--lower-is-better turns a column', () => {
    expect(json([...fromStdin, '--lower-is-better', 'metric'], table)[0].kendall).toBe(-1);
  });

  test('the plot keeps a name as text', () => {
    const cwd = scratch({ 'scores.csv': table.replace('metric', '<b>') });
    const args = 'correlate --scores scores.csv --scorer <b> --judgment human --plot plot.svg';
    expect(theta(args.split(' '), { cwd }).status).toBe(0);
    const svg = readFileSync(join(cwd, 'plot.svg'), 'utf8');
    expect(svg).toContain('&lt;b&gt;');
    expect(svg).not.toContain('<b>');
  });

  test('a large table is not resampled unless asked', () => {
    const scores = Array.from({ length: 50_001 }, (_, i) => i);
    const input = csv(scores, scores);
    expect(theta(fromStdin, { input }).stderr).toContain('--resamples');
    expect(json([...fromStdin, '--resamples', '2'], input)[0].intervals.kendall).not.toBeNull();
  });

  test.each([
    ['a cell that is no number', `${header}t,a,1,1\nt,b,high,2`, 1, /:3.*high/],
    ['a pair given twice', `${header}t,a,1,1\nt,a,2,2`, 1, /:3.*line 2/],
    ['an unknown column', 'topic,system,bleu,human\nt,a,1,1', 2, /bleu, human/],
    ['too few points', `${header}t,a,1,1`, 1, /undefined at global level/],
  ])('%s is an error', (_, input, status, message) => {
    expect(theta(fromStdin, { input })).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describeWith('data', 'known figures', () => {
  const quick = ['--interval', 'none', '--test', 'none', '--keep-identical'];
  const tac = (year) => ['correlate', '--dataset', dataPath(`data/tac${year}.jsonl`), ...quick];
  const rouge =
    '--scorer rouge-1,rouge-2 --judgment pyramid --compat rouge-1.5.5 --stem --limit-words 100 --measure recall';
  const expectWithin = (found: number[], expected: number[]) => {
    for (const [i, value] of expected.entries())
      expect(Math.abs(found[i] - value)).toBeLessThan(0.002);
  };

  // r, τ and nDCG of ROUGE-1, then of ROUGE-2. `as-published` gives table 3.1 of the thesis.
  test.each([
    [2008, 'as-published', [0.748, 0.488, 0.961, 0.719, 0.492, 0.96]],
    [2009, 'as-published', [0.806, 0.547, 0.965, 0.805, 0.555, 0.964]],
    [2008, 'jackknife', [0.645, 0.466, 0.932]],
    [2009, 'jackknife', [0.691, 0.524, 0.934]],
    [2008, 'exclude', [0.589, 0.425, 0.926, 0.583, 0.43, 0.926]],
    [2009, 'exclude', [0.698, 0.485, 0.952, 0.699, 0.495, 0.954]],
  ])('ROUGE on TAC %i, %s', (year, how, expected) => {
    const rows = json([...tac(year), ...rouge.split(' '), '--human-summaries', how]);
    expectWithin(
      rows.flatMap((row) => [row.pearson, row.kendall, row.ndcg]),
      expected,
    );
  });

  test.each([
    [2008, { pearson: 0.7031, spearman: 0.6606, ndcg: 0.8528 }],
    [2009, { pearson: 0.7174, spearman: 0.6414, ndcg: 0.852 }],
  ])("the ACL paper's two judgments on TAC %i", (year, expected) => {
    const args =
      '--scorer responsiveness --judgment pyramid --human-summaries as-published --ndcg acl-2017';
    expect(json([...tac(year), ...args.split(' ')])[0]).toMatchObject(near(expected, 4));
  });

  test.each([
    [
      'constant-document',
      [],
      { pearson: 0.75, spearman: 0.75, kendall: 2 / 3, topics: 2, skipped: 1 },
    ],
    ['spearman-ties', [], { spearman: 2 / Math.sqrt(5) }],
    ['kendall-variant', [], { kendall: 4 / Math.sqrt(24) }],
    ['kendall-variant', ['--kendall', 'a'], { kendall: 2 / 3 }],
    ['kendall-variant', ['--kendall', 'c'], { kendall: 1 }],
    ['three-levels', ['--level', 'system'], { pearson: 1 }],
    ['three-levels', [], { pearson: 0 }],
    [
      'three-levels',
      ['--level', 'global'],
      { pearson: 0.583291, spearman: 0.441367, kendall: 0.358057 },
    ],
  ])('the case %s %j', (name, args, expected) => {
    const cases = JSON.parse(readFileSync(dataPath('expected/user-cases.json'), 'utf8'));
    const { metric, human } = cases.find(({ id }) => id === name).input;
    expect(json([...fromStdin, ...args], csv(metric, human))[0]).toMatchObject(near(expected));
  });
});
