import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith, examplePath, launchChromium, root, scratch, theta } from '@theta/testing';
import { describe, expect, test } from 'vitest';

const STORY = readFileSync(join(root, 'examples/articles/1-storm.txt'), 'utf8');
const [FIRST, SECOND] = readFileSync(examplePath, 'utf8').split('\n');
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a file and stdin give the same summary, one sentence a line', () => {
  const { stdout, stderr, status } = theta([
    'summarize',
    'examples/articles/1-storm.txt',
    '--sentences',
    '2',
  ]);
  expect([status, stderr, stdout.split('\n').length]).toEqual([0, '', 3]);
  expect(theta(['summarize', '-', '--sentences', '2'], { input: STORY }).stdout).toBe(stdout);
});

test('JSON has offsets into the files, and is the same on a second run', () => {
  const args = [
    'summarize',
    'examples/articles',
    '--format',
    'json',
    '--theta',
    'js-1',
    '--optimizer',
    'genetic',
    '--evaluations',
    '3000',
  ];
  const { stdout } = theta(args);
  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({
    sentencesRead: 36,
    signature: expect.stringContaining('genetic'),
  });
  expect(summary.words).toBeLessThanOrEqual(100);
  for (const { document, start, end, text } of summary.sentences) {
    expect(readFileSync(join(root, document), 'utf8').slice(start, end)).toBe(text);
  }
  expect(theta(args).stdout).toBe(stdout);
});

test('control sequences do not reach the terminal', () => {
  const input = 'The \x1b[31mharbour\x1b[0m closed \x9b2J on\x07 Monday.';
  expect(theta(['summarize'], { input }).stdout).toBe('The harbour closed  on Monday.\n');
  expect(theta(['summarize', '--format', 'json'], { input }).stdout).not.toMatch(/\p{Cc}(?<!\n)/u);
});

describe('a data set', () => {
  test('comes back with one more summary, the same on any number of threads', () => {
    const run = (threads) =>
      theta(['summarize', '--dataset', examplePath, '--system', 'mine', '--threads', threads])
        .stdout;
    const output = run('1');
    const [topic] = parseLines(output);
    expect(topic.summaries.at(-1)).toMatchObject({
      system: 'mine',
      text: expect.any(String),
      score: expect.any(Number),
    });
    expect({ ...topic, summaries: topic.summaries.slice(0, -1) }).toEqual(JSON.parse(FIRST));
    expect(run('2')).toBe(output);
  });

  test.each(['1', '2'])('stops at a bad topic, or keeps going, on %s threads', (threads) => {
    const cwd = scratch({
      'a.jsonl': [
        FIRST,
        SECOND,
        '{"id":"bare"}',
        '{"id":',
        FIRST.replace('harbour-storm', 'last'),
      ].join('\n'),
    });
    const args = ['summarize', '--dataset', 'a.jsonl', '--threads', threads];
    const stopped = theta(args, { cwd });
    expect([stopped.status, parseLines(stopped.stdout).length]).toEqual([1, 2]);
    expect(stopped.stderr).toContain('a.jsonl:3');
    const kept = theta([...args, '--keep-going'], { cwd });
    expect([kept.status, parseLines(kept.stdout).length]).toEqual([1, 3]);
    expect(kept.stderr).toContain('a.jsonl:3');
    expect(kept.stderr).toContain('a.jsonl:4');
  });

  test('ends quietly on a closed pipe', () => {
    const cwd = scratch({
      'a.jsonl': Array.from({ length: 60 }, (_, i) => FIRST.replace('harbour-storm', i)).join('\n'),
    });
    const command = `node "${root}/apps/cli/bin/theta.js" summarize --dataset a.jsonl | head -c 5`;
    const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', command], {
      cwd,
      encoding: 'utf8',
    });
    expect([status, stdout, stderr]).toEqual([0, '{"id"', '']);
  });
});

test("a plugin's θ can import the packages from anywhere", () => {
  const cwd = scratch({
    'a.txt': STORY,
    'mine.mjs': `import { fromFunction } from '@theta/scoring';
      export const mine = fromFunction((text) => Number(text.includes('1952')), { name: 'mine' });`,
  });
  const { stdout } = theta(
    ['summarize', 'a.txt', '--plugin', 'mine.mjs', '--theta', 'mine', '--sentences', '1'],
    { cwd },
  );
  expect(stdout).toContain('opened in 1952');
});

test.each([
  [['missing.txt'], 1, 'missing.txt'],
  [['empty.txt'], 1, 'empty.txt'],
  [['binary.dat'], 1, 'binary.dat'],
  [['a.txt', '--words', '2'], 1, 'The shortest needs 8'],
  [['a.txt', '--plugin', 'nan.mjs', '--theta', 'nan'], 1, 'NaN'],
  [['a.txt', '--words', '0'], 2, '--words must be a whole number of at least 1'],
  [['a.txt', '--theta', 'lexrnak'], 2, 'Did you mean "lexrank"?'],
  [['a.txt', '--optimizer', 'anneal'], 2, 'Did you mean "annealing"?'],
  [['a.txt', '--theta', 'js-1', '--optimizer', 'ilp'], 2, 'annealing'],
  [['a.txt', '--theta', 'lead', '--query', 'boats'], 2, 'lead cannot use a query'],
  [['a.txt', '--wrods', '5'], 2, 'Did you mean --words?'],
])('summarize %j exits with %i and says why', (args, code, message) => {
  const cwd = scratch({
    'a.txt': STORY,
    'empty.txt': '',
    'binary.dat': Uint8Array.from({ length: 600 }, (_, i) => (i * 37) % 256),
    'nan.mjs':
      "export const nan = { name: 'nan', needs: [], bind: () => ({ evaluate: () => NaN }) };",
  });
  const { status, stdout, stderr } = theta(['summarize', ...args], { cwd });
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('list names every kind, and help has examples', () => {
  expect(theta(['list']).stdout).toMatch(/lexrank[\s\S]*annealing[\s\S]*rouge-2[\s\S]*German/);
  expect(theta(['--help']).stdout).toContain('Examples:');
  expect(theta(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('upper-bound says which bounds are exact', () => {
  const bound = (...args) =>
    parseLines(
      theta(['upper-bound', '--dataset', '-', ...args], { input: FIRST }).stdout,
    )[0].summaries.at(-1);
  expect(bound('--metric', 'rouge-2')).toMatchObject({ system: 'upper-bound', bound: 'exact' });
  const searched = bound('--metric', 'js-eval-1', '--evaluations', '2000');
  expect(searched.bound).toBe('approximate');
  expect(searched.score).toBeGreaterThan(0);
});

describeWith('chromium', 'the explanation page', () => {
  test('marks the summary in the sources, and keeps text as text', async () => {
    const trap =
      'The storm closed the harbour <script>alert(1)</script> & <img src=x onerror=alert(2)> on Monday.';
    const cwd = scratch({ '<b>.txt': `${trap} ${STORY}` });
    const { stdout } = theta(
      ['summarize', '<b>.txt', '--format', 'html', '--pin', '0', '--sentences', '3'],
      { cwd },
    );
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const events = [];
      for (const event of ['request', 'dialog', 'console', 'pageerror'])
        page.on(event, () => events.push(event));
      await page.setContent(stdout);
      expect(await page.locator('mark').count()).toBe(3);
      expect(await page.locator('mark').first().innerText()).toContain(trap);
      expect(await page.locator('script, img, b').count()).toBe(0);
      expect(await page.locator('svg').count()).toBe(1);
      expect(events).toEqual([]);
      await page.setViewportSize({ width: 390, height: 800 });
      expect((await page.locator('.summary p').first().boundingBox()).width).toBeGreaterThan(300);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    } finally {
      await browser.close();
    }
  });
});

test("a data set's option is refused for files", () => {
  const { stderr, status } = theta(['summarize', 'examples/articles', '--reference-column', 'a']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--reference-column is for')]);
});

test("a table's rows are summarized together, within a budget of a model's tokens", () => {
  const input = 'stars,review\n5,The kettle boils fast.\n1,The lid broke after a week of use.\n';
  const file = join(scratch({ 'reviews.csv': input }), 'reviews.csv');
  const args = ['--document-column', 'review', '--llm-tokens', '7', '--rerank', 'js-1'];
  expect(theta(['summarize', file, ...args]).stdout).toBe('The kettle boils fast.\n');
});

test('a topic in which nothing fits keeps its row, and the run ends with a count', () => {
  const input = ['Rain fell.', 'Heavy rain fell all night.']
    .map((text, id) => JSON.stringify({ id: String(id), documents: [text] }))
    .join('\n');
  const { stdout, stderr, status } = theta(['summarize', '--dataset', '-', '--words', '2'], {
    input,
  });
  expect(parseLines(stdout).map(({ summaries }) => summaries[0].text)).toEqual(['Rain fell.', '']);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Topic "1".*\n.*1 of 2 topics/)]);
});
