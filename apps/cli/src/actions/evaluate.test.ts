import { readFileSync } from 'node:fs';
import { dataPath, describeWith, examplePath, scratch, theta } from '@theta/testing';
import { describe, expect, test } from 'vitest';

const words = (line: string) => line.split(' ').filter(Boolean);
const table = (tsv: string) =>
  tsv
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split('\t'));
const jsonl = (...topics: object[]) => topics.map((topic) => JSON.stringify(topic)).join('\n');

/** Runs on line-aligned files: the candidates, then each file of references. */
function aligned(flags: string, candidates: string[], ...references: string[][]) {
  const files = Object.fromEntries(
    [candidates, ...references].map((lines, i) => [`f${i}`, `${lines.join('\n')}\n`]),
  );
  const named = references.flatMap((_, i) => ['--references', `f${i + 1}`]);
  return theta(['evaluate', '--candidates', 'f0', ...named, ...words(flags)], {
    cwd: scratch(files),
  });
}

const piped = (flags: string, input: string) =>
  theta(words(`evaluate --dataset - ${flags}`), { input });

describe('line-aligned files', () => {
  test('give a table of three metrics, with their signatures', () => {
    const { stdout, stderr } = aligned('--stem', ['The ferries left.'], ['The ferry left early.']);
    expect(stdout).toMatch(
      /^system +metric +score +recall +precision +f +summaries\nf0 +rouge-1 +0.8571 +0.7500 +1.0000/,
    );
    expect(stdout).toMatch(/\nrouge-2\|.*stemmer:porter.*language:en\nrouge-lsum\|/);
    expect(stderr).toBe('');
  });

  test('the mean is plain, and its interval follows the seed', () => {
    const candidates = ['gale', 'gale sleet fog mist', 'tide turns at dusk', 'calm', 'thin ice'];
    const references = ['gale sleet fog mist', 'gale', 'tide turns slowly', 'swell', 'thin ice'];
    const run = (seed: number) =>
      JSON.parse(
        aligned(
          `--metric rouge-1 --format json --resamples 50 --seed ${seed}`,
          candidates,
          references,
        ).stdout,
      )[0];
    const result = run(1);
    expect(result.score).toBeCloseTo((2 / 5 + 2 / 5 + 4 / 7 + 0 + 1) / 5, 12);
    expect(result.recall).toBeCloseTo((1 / 4 + 1 + 2 / 3 + 0 + 1) / 5, 12);
    expect(result.precision).toBeCloseTo((1 + 1 / 4 + 2 / 4 + 0 + 1) / 5, 12);
    expect(result.low).toBeLessThan(result.score);
    expect(result.high).toBeGreaterThan(result.score);
    expect(run(1)).toEqual(result);
    expect(run(2).low).not.toBe(result.low);
  });

  test('empty candidates stay in the mean, and their warning is given once', () => {
    const { stdout, stderr } = aligned('--format json', ['...', '', 'a b'], ['a b', 'a b', 'a b']);
    expect(JSON.parse(stdout)[0]).toMatchObject({ score: 1 / 3, summaries: 3 });
    expect(stderr).toMatch(
      /^warning: topic "1", system "f0" and 1 more: The candidate has no words.*\n$/,
    );
  });

  test('TSV has the stated columns, a divergence as itself, and signatures on stderr', () => {
    const flags =
      '--per-summary --format tsv --metric rouge-1,js-eval-1 --measure recall --system mine';
    const { stdout, stderr } = aligned(flags, ['a b'], ['a c'], ['a d']);
    expect(table(stdout)).toEqual([
      words('topic system metric score recall precision f'),
      words('1 mine rouge-1 0.5 0.5 0.5 0.5'),
      ['1', 'mine', 'js-eval-1', '0.5', '', '', ''],
    ]);
    expect(stderr).toMatch(/^rouge-1\|.*measure:recall.*\njs-eval-1\|.*log-base:2/);
  });

  test('JSON stays whole over many pages', () => {
    const lines = Array.from({ length: 700 }, (_, i) => `line ${i}`);
    const rows = JSON.parse(aligned('--per-summary --format json', lines, lines).stdout);
    expect(rows).toHaveLength(2100);
    expect(rows[2099]).toMatchObject({
      topic: '700',
      metric: 'rouge-lsum',
      f: 1,
      signature: expect.any(String),
    });
  });

  test('the files have one language, so a short line is stemmed like the rest', () => {
    const references = ['Die Fähre ist nicht in dem Hafen, und sie kommt auch nicht.', 'Boote'];
    const { stdout } = aligned(
      '--stem --per-summary --format json --metric rouge-1',
      ['x', 'Booten'],
      references,
    );
    expect(JSON.parse(stdout)[1]).toMatchObject({
      f: 1,
      signature: expect.stringContaining('language:de'),
    });
  });

  test('a short second file is refused before the first is scored', () => {
    const long = 'a b\n'.repeat(400);
    const line = 'evaluate --candidates long short --references long --per-summary';
    expect(theta(words(line), { cwd: scratch({ long, short: 'a\n' }) })).toMatchObject({
      status: 1,
      stdout: '',
    });
  });

  test('a separator ends sentences, and one that is not named gets a warning', () => {
    expect(aligned('', ['a<q>b'], ['a b']).stderr).toContain("add --sentence-separator '<q>'");
    const flags = '--compat rouge-score --metric rouge-lsum --format json --sentence-separator <n>';
    expect(JSON.parse(aligned(flags, ['a b<n>c d'], ['c d<n>a b']).stdout)[0].f).toBe(1);
  });

  test.each([
    ['--per-summary', ['a', 'b'], 1, 'differ in length'],
    ['--metric pyramid', ['a'], 1, '"peak"'],
    ['--metric lexrank', ['a'], 1, 'needs "documents"'],
    ['--metric rouge2', ['a'], 2, 'Did you mean "rouge-2"?'],
    ['--compat rouge-score --limit-words 5', ['a'], 2, 'no length limit'],
    ['--dataset x', ['a'], 2, 'either --dataset'],
  ])('%s is refused before any output', (flags, candidates, status, message) => {
    expect(aligned(flags, candidates, ['a'])).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('metric flags', () => {
  const pair = (flags: string) =>
    aligned(`${flags} --format json`, ['They purchase an automobile.'], ['They buy a car.']);
  const scores = (flags: string) => JSON.parse(pair(flags).stdout).map(({ score }) => score);

  test('a scorer that passes one over says so, and the others read it', () => {
    const { status, stdout, stderr } = pair(
      '--metric rouge-1,rouge-w,s3 --limit-words 1 --weight 2',
    );
    expect([status, stderr]).toEqual([0, 'warning: --limit-words does not apply to s3.\n']);
    expect(JSON.parse(stdout)[0].score).toBe(1);
    expect(pair('--metric rouge-1 --threshold 0.5').stderr).toContain('does not apply to rouge-1');
  });

  test('those that the input, the output or the language leaves idle are named', () => {
    const flags = '--id-column a --markup html --per-summary --resamples 9 --language sw --stem';
    expect(pair(flags).stderr.split('\n')).toEqual([
      'warning: --resamples does nothing with --per-summary.',
      'warning: --id-column, --markup do nothing with --candidates.',
      'warning: --stem does nothing for "sw", which has no stemmer.',
      '',
    ]);
  });

  test('--threshold reaches ROUGE-WE and PEAK, and --recipe both kinds of S3', () => {
    const names = '--metric rouge-we-1,peak,s3,s3-responsiveness';
    const usual = scores(names);
    scores(`${names} --threshold 1 --recipe published`).forEach((score, i) => {
      expect(score).not.toBe(usual[i]);
    });
  });
});

describe('data sets', () => {
  const person = { system: 'A', text: 'a b', human: true };
  const references = [
    { id: 'A', text: 'a b' },
    { id: 'B', text: 'a c' },
  ];
  const topic = { id: 't', references, summaries: [person, { system: '__proto__', text: 'c' }] };
  const scores = (flags: string, input = jsonl(topic)) =>
    table(piped(`--metric rouge-1 --measure recall --format tsv ${flags}`, input).stdout)
      .slice(1)
      .map(([system, , score]) => `${system} ${score}`);

  test("a person's summary is scored against the other references", () => {
    expect(scores('')).toEqual(['A 0.5', '__proto__ 0.25']);
    const flags = '--human-summaries as-published --system A --metric rouge-1 --format json';
    expect(JSON.parse(piped(flags, jsonl(topic)).stdout)).toMatchObject([
      { recall: 0.75, signature: expect.stringContaining('humans:as-published') },
    ]);
  });

  test("a person's summary that is the only reference is left out, with a warning", () => {
    const { stdout, stderr } = piped('', jsonl({ ...topic, references: references.slice(0, 1) }));
    expect(stdout).not.toMatch(/^A /m);
    expect(stderr).toMatch(/system "A": .*only reference/);
  });

  test('a bad topic names its line, and --keep-going finishes the rest', () => {
    const input = jsonl({ id: 'bare', summaries: [{ system: 's', text: 'a' }] }, topic);
    const stderr = expect.stringMatching(/:1, topic "bare": rouge-1 needs "references"/);
    expect(piped('', input)).toMatchObject({ status: 1, stdout: '', stderr });
    expect(piped('--keep-going', input)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('__proto__'),
      stderr,
    });
  });

  test('a second summary by one system counts, with a warning', () => {
    const summaries = ['a', 'b'].map((text) => ({ system: 's', text }));
    expect(piped('', jsonl({ ...topic, summaries })).stderr).toContain('"s": It has several');
  });

  test('nothing to score is an error', () => {
    expect(piped('--system B', jsonl(topic))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Unknown system "B".*Choose from: A, __proto__/),
    });
    expect(piped('', jsonl({ id: 't', references }))).toMatchObject({ status: 1, stdout: '' });
  });

  test('any scorer serves as a metric, and threads change nothing', () => {
    const flags = words(
      '--metric rouge-2,js-1,lexrank,scorer:pyramid --per-summary --format tsv --threads',
    );
    const run = (threads: string) =>
      theta(['evaluate', '--dataset', examplePath, ...flags, threads]).stdout;
    const rows = table(run('1'));
    expect(rows.slice(1, 5).map((row) => row[2])).toEqual([
      'rouge-2',
      'js-1',
      'lexrank',
      'scorer:pyramid',
    ]);
    expect(Number(rows[2][3])).toBeGreaterThan(0);
    expect(table(run('2'))).toEqual(rows);
  });
});

describeWith('data', 'beside the original programs', () => {
  const perl = '--compat rouge-1.5.5';
  test.each([
    ['rouge155.duc2004.stem-100words', `${perl} --stem --limit-words 100`],
    ['rouge155.duc2004.nostem-665bytes-best', `${perl} --limit-bytes 665 --multi-ref best`],
    ['rouge155.realsumm.stem', `${perl} --stem`],
    ['rouge155.tac2008.stem-100words', `${perl} --stem --limit-words 100`],
    ['rouge-score.realsumm.stem', '--compat rouge-score --stem'],
    ['rouge-score.duc2004.nostem', '--compat rouge-score'],
  ])('every row of %s is matched within 2e-5', (name, flags) => {
    const expected = table(readFileSync(dataPath(`expected/${name}.tsv`), 'utf8')).slice(1);
    const metrics = [...new Set(expected.map((row) => row[2]))].join();
    const dataset = dataPath(`data/${name.split('.')[1]}.jsonl`);
    const { stdout } = theta([
      'evaluate',
      '--dataset',
      dataset,
      ...words(`${flags} --metric ${metrics} --per-summary --format tsv`),
    ]);
    const got = new Map(table(stdout).map((row) => [row.slice(0, 3).join(), row.slice(4)]));
    const matches = (row: string[]) =>
      got
        .get(row.slice(0, 3).join())
        ?.every((value, i) => Math.abs(Number(value) - Number(row[3 + i])) <= 2e-5);
    expect(expected.length).toBeGreaterThan(500);
    expect(expected.filter((row) => !matches(row))).toEqual([]);
  });
});
