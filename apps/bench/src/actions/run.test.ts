import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  bench,
  describeWith,
  examplePath,
  launchChromium,
  loadTopics,
  readResults,
  scratch,
} from '@theta/testing';
import { expect, onTestFinished, test, vi } from 'vitest';

// These start whole runs, which a busy machine slows many times over.
vi.setConfig({ testTimeout: 300_000 });

const topics = loadTopics(examplePath).slice(0, 3);
const lines = (some) => some.map((topic) => JSON.stringify(topic)).join('\n');
const scorer = (name, body, needs = 'documents') => `
export const ${name} = fromFunction((text) => { ${body} }, { name: '${name}', needs: ['${needs}'] });`;
const plugin = (...parts) => `import { fromFunction } from '@theta/scoring';${parts.join('')}`;

function setUp(files = {}) {
  const folder = scratch({ 'data.jsonl': lines(topics), ...files });
  const at = (name) => join(folder, name);
  const run = (...args) =>
    bench(['run', '--dataset', at('data.jsonl'), '--out', at('out'), ...args]);
  return { at, run, results: () => readResults(at('out')) };
}

test('all studies find the same on one thread and on two, and take in plugins', async () => {
  const mine = plugin(
    scorer('variety', 'return new Set(text.split(/\\s+/)).size;'),
    scorer('letters', 'return text.length;', 'references'),
    "\nimport { beam } from '@theta/optimizers'; export const optimizers = { wide: beam };",
  );
  const [one, two] = await Promise.all(
    ['1', '2'].map(async (threads) => {
      const { at, run, results } = setUp({ 'mine.mjs': mine });
      const { status, stderr } = await run('--threads', threads, '--plugin', at('mine.mjs'));
      expect(status, stderr).toBe(0);
      return results();
    }),
  );
  const untimed = ({ sections }) =>
    sections.map((section) => ({ ...section, exhibits: section.exhibits.filter((e) => !e.timed) }));
  expect(untimed(two)).toEqual(untimed(one));
  expect(two.digest).toBe(one.digest);
  expect(one.sections.filter(({ claims }) => claims.length > 0)).toHaveLength(7);
  const studiesWith = (name) =>
    one.sections.filter((s) => JSON.stringify(s).includes(`${name} (plugin)`)).map((s) => s.study);
  expect(studiesWith('variety')).toEqual([
    'correlation',
    'systems',
    'optimizers',
    'learning',
    'importance',
  ]);
  expect(studiesWith('letters')).toEqual([
    'correlation',
    'systems',
    'upper-bounds',
    'learning',
    'disagreement',
  ]);
  expect(studiesWith('wide')).toEqual(['systems', 'optimizers']);
});

test('adding a θ computes only what is new, and a failing θ costs only its own rows', async () => {
  const { at, run, results } = setUp({
    'good.mjs': plugin(scorer('long', 'return text.length;')),
    'bad.mjs': plugin(
      scorer('throws', "throw new Error('No luck.');"),
      scorer('exits', 'process.exit(3);'),
    ),
    'data.jsonl': lines(topics.slice(0, 2)),
  });
  await run('correlation');
  const { computed } = results().run.tasks;
  await run('correlation', '--plugin', at('good.mjs'));
  // Its scores on two topics, and their correlation with two judgments.
  expect(results().run.tasks).toEqual({ computed: 4, reused: computed, failed: 0 });
  const { exhibits } = results().sections[0];

  const { status, stderr } = await run(
    'correlation',
    '--plugin',
    at('good.mjs'),
    '--plugin',
    at('bad.mjs'),
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/Could not score with throws \(plugin\) .* and 1 more\): No luck\./);
  expect(stderr).toMatch(/Could not score with exits .*crashed its worker/);
  expect(results().sections[0].exhibits).toEqual(exhibits);
  expect(readFileSync(at('out/report.html'), 'utf8')).toContain('No luck.');
});

test('a study that the data cannot support is skipped with the reason', async () => {
  const { run, results } = setUp({
    'data.jsonl':
      '{"id": "a", "summaries": [{"system": "s", "text": "It rained.", "judgments": {"q": 1}}]}',
  });
  const { status, stderr } = await run();
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining(
      'Skipped correlation on data: No topic has two summaries with different',
    ),
  ]);
  expect(results().sections.map(({ status }) => status)).toEqual(Array(9).fill('skipped'));
});

test('documents and judgments are enough to learn θ and to test the theory of importance', async () => {
  const bare = topics.map(({ references, pyramid, ...topic }) => topic);
  const { run, results } = setUp({ 'data.jsonl': lines(bare) });
  expect((await run('learning', 'importance', '--threads', '1')).status).toBe(0);
  const [learning, { claims, exhibits }] = results().sections;
  expect(learning.exhibits[0].rows.map(([name]) => name)).toContain('θ_H');
  expect(claims.map(({ source }) => source)).toEqual(['Table 5.1', 'Chapter 7, as a proposal']);
  expect(JSON.stringify(exhibits.at(-1).points)).not.toContain('"series":"references"');
});

test('a batch scorer is called on one thread, in batches, and reranks where a θ is searched', async () => {
  const batched = `import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
const of = (name, needs) => ({
  name, needs, threads: 'main',
  async measureBatch(requests) {
    appendFileSync(process.env.CALLS, JSON.stringify([name, requests.length, isMainThread]) + '\\n');
    return requests.map(({ text }) => ({ score: text.length }));
  },
});
export const scorers = [of('slow-theta', ['documents']), of('slow-metric', ['references'])];`;
  const { at, results } = setUp({
    'data.jsonl': lines(topics.slice(0, 2)),
    'batched.mjs': batched,
  });
  const args = ['--dataset', at('data.jsonl'), '--out', at('out'), '--plugin', at('batched.mjs')];
  const { status, stderr } = await bench(['run', 'correlation', 'systems', ...args], {
    CALLS: at('calls'),
  });
  expect(status, stderr).toBe(0);
  const [correlation, systems] = results().sections.map(({ exhibits }) => exhibits[1].rows);
  const tauOf = (name) => correlation.find((row) => row[0] === name)[2].value;
  expect(tauOf('slow-theta (plugin)')).toBe(tauOf('slow-metric (plugin)'));
  expect(systems.map(([name]) => name)).toContain('(slow-theta (plugin), rerank)');
  const calls = readFileSync(at('calls'), 'utf8').trim().split('\n').map(JSON.parse);
  expect(calls.every(([, , isMain]) => isMain)).toBe(true);
  expect(calls.filter(([name]) => name === 'slow-metric').length).toBeLessThan(systems.length);
});

test('a topic in which no sentence fits is one skip, and only --solver glpk loads GPL code', async () => {
  const tight = { ...topics[2], budget: { words: 1 } };
  const hook = `import { register } from 'node:module';
register('data:text/javascript,export const resolve = (id, context, next) => { if (/glpk/.test(id)) throw new Error("GPL"); return next(id, context); };');`;
  const { at, results } = setUp({ 'data.jsonl': lines([topics[0], tight]), 'hook.mjs': hook });
  const args = [
    'run',
    'systems',
    '--dataset',
    at('data.jsonl'),
    '--out',
    at('out'),
    '--threads',
    '1',
  ];
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(at('hook.mjs'))}` };
  const { status, stderr } = await bench(args, env);
  expect([status, stderr]).toEqual([0, expect.stringContaining('skipped 1 topic')]);
  expect(results()).toMatchObject({ failures: [], skips: [{ topic: tight.id }] });
  expect((await bench([...args, '--solver', 'glpk'], env)).stderr).toContain('GPL');
});

test('question sets and judgments of faithfulness have studies of their own', async () => {
  const text =
    'Lunch is at noon. The hall is shut. Rain is due. Ada Lind built the bridge. Tea costs more. Buses run late on Sundays. The pool opens in May.';
  const summaries = [
    { system: 'a', text: 'Ada Lind built the bridge.', judgments: { faithful: 1 } },
    { system: 'b', text: 'Bo Berg burned 12 towers.', judgments: { faithful: 0 } },
  ];
  const topic = {
    language: 'en',
    query: 'Who built the bridge?',
    answers: ['ada  lind'],
    documents: [text],
    summaries,
  };
  const { run, results } = setUp({
    'data.jsonl': lines(['1', '2', '3'].map((id) => ({ id, ...topic }))),
  });
  const { status, stderr } = await run(
    '--only',
    'data=faithfulness,compression',
    '--topics',
    '2',
    '--threads',
    '1',
  );
  expect(status, stderr).toBe(0);
  const [faithful, kept] = results().sections.map(({ exhibits: [{ rows }] }) =>
    Object.fromEntries(
      rows.map(([name, ...cells]) => [name, cells.map((cell) => cell?.value ?? cell)]),
    ),
  );
  expect(faithful['faithfulness †']).toEqual([expect.closeTo(1), 1]);
  expect([kept['compress †'].slice(2), kept.truncate.slice(2)]).toEqual([
    [100, 2],
    [0, 2],
  ]);
});

test('bad usage and a plugin that cannot load are refused before a folder is made', async () => {
  const { at, run } = setUp({ 'bad.mjs': 'throw new Error("Broken.");' });
  expect(await run('corelation')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "correlation"'),
  });
  const { status, stderr } = await run('--plugin', at('bad.mjs'));
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('The plugin failed to load: Broken.'),
  ]);
  expect(readdirSync(at('.'))).not.toContain('out');
});

describeWith('chromium', 'the report', () => {
  test('is drawn again alike, opens offline without error, and keeps markup as text', async () => {
    const evil = '<img src=x onerror="document.title=1">';
    const hostile = lines(loadTopics(examplePath).slice(0, 3)).replaceAll(
      '"terse"',
      JSON.stringify(evil),
    );
    const { at, run } = setUp({ 'data.jsonl': hostile });
    expect((await run('systems', 'disagreement')).status).toBe(0);
    const written = readFileSync(at('out/report.html'), 'utf8');
    rmSync(at('out/report.html'));
    expect((await bench(['report', at('out')])).stdout.trim()).toBe(at('out/report.html'));
    expect(readFileSync(at('out/report.html'), 'utf8')).toBe(written);

    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const [requests, errors] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error));
    const url = pathToFileURL(at('out/report.html')).href;
    await page.goto(url);
    expect([requests, errors]).toEqual([[url], []]);
    expect(await page.locator('.panels').count()).toBe(readdirSync(at('out/charts')).length);
    expect(await page.locator('h2').first().textContent()).toBe('The best');
    expect(await page.locator('h3').allTextContents()).toEqual([
      'systems on data, model-labelled',
      'disagreement on data, model-labelled',
    ]);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('td').allTextContents()).toContain(evil);
    const isCutOff = (all) => all.some((table) => table.scrollWidth > table.clientWidth);
    expect(await page.locator('.wide').evaluateAll(isCutOff)).toBe(false);

    await page.setViewportSize({ width: 390, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const scales = await page
      .locator('svg')
      .evaluateAll((all) => all.map((svg) => svg.clientWidth / svg.viewBox.baseVal.width));
    expect(Math.min(...scales)).toBeGreaterThan(0.85);
  });
});
