import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { examplePath, root, scratch, start, theta } from '@theta/testing';
import { describe, expect, test } from 'vitest';
import { completion, serve } from '../../../../packages/evaluate/src/fixtures/server.js';

const bin = join(root, 'apps/cli/bin/theta.js');
const launch = (line: string, env = {}) => start(process.execPath, [bin, ...line.split(' ')], env);
const onExample = (line: string) => theta([...line.split(' '), '--dataset', examplePath]);
const jsonl = (topics: object[]) => topics.map((topic) => `${JSON.stringify(topic)}\n`).join('');

describe('a scorer behind a server', () => {
  const topics = Array.from({ length: 16 }, (_, t) => ({
    id: `t${t}`,
    summaries: [...'abcde'].map((system, s) => ({ system, text: `${'word '.repeat(s)}${t}` })),
  }));
  const plugin = `export const remote = { name: 'remote', needs: [], batchSize: 32,
    async measureBatch(requests, { signal }) {
      const body = JSON.stringify(requests.map(({ text }) => text));
      return (await fetch(process.env.MODEL_URL, { method: 'POST', body, signal })).json();
    } };
    export const stuck = { name: 'stuck', needs: [], measureBatch: () => new Promise(() => {}) };`;
  const lengths = ({ body }) => ({ body: body.map((text) => ({ score: text.length })) });
  function flags() {
    const folder = scratch({ 'set.jsonl': jsonl(topics), 'remote.mjs': plugin });
    return `--dataset ${folder}/set.jsonl --plugin ${folder}/remote.mjs --cache ${folder}/cache --format json`;
  }

  test('80 summaries make three requests, and later runs make none', async () => {
    const { url, received } = await serve(lengths);
    const line = `${flags()} --metric remote --threads 2`;
    const { stdout } = await launch(`evaluate ${line}`, { MODEL_URL: url }).ended;
    expect(received.map(({ body }) => body.length)).toEqual([32, 32, 16]);
    const compared = JSON.parse((await launch(`compare ${line}`, { MODEL_URL: url }).ended).stdout);
    expect(received).toHaveLength(3);
    expect(compared).toHaveLength(10);
    expect(compared[0].means[0]).toBe(JSON.parse(stdout)[0].score);
  });

  test('a killed run loses no finished batch', async () => {
    const line = `evaluate ${flags()} --metric remote`;
    const { url, received } = await serve(async (request, count) => {
      if (count === 3 && killed.child.kill('SIGKILL')) await killed.ended;
      return lengths(request);
    });
    const killed = launch(line, { MODEL_URL: url });
    await killed.ended;
    expect((await launch(line, { MODEL_URL: url }).ended).status).toBe(0);
    expect(received.map(({ body }) => body.length)).toEqual([32, 32, 16, 16]);
  });

  test('a promise that can never settle is reported at once', async () => {
    expect(await launch(`evaluate ${flags()} --metric stuck`).ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('topics "t0" to "t6": stuck never answered.'),
    });
  });

  test('upper-bound reranks with a judge, and no text is sent twice', async () => {
    const { url, received } = await serve(({ body }) =>
      completion(String(JSON.parse(body.messages[1].content).summary.includes('Gulls') ? 5 : 1)),
    );
    const documents = [
      'The storm shut the harbour. Gulls circled over the roofs. The ferries stayed in port.',
    ];
    const line = `upper-bound --dataset - --sentences 1 --metric llm-judge --judge-url ${url} --judge-model m`;
    const { child, ended } = launch(line);
    child.stdin.end(jsonl([{ id: 't', documents }]));
    expect(JSON.parse((await ended).stdout).summaries).toMatchObject([
      { score: 5, indices: [1], bound: 'approximate' },
    ]);
    expect(received).toHaveLength(3);
  });
});

test('each line is answered as it arrives, a bad one too', async () => {
  const { child, ended } = launch(
    'evaluate --dataset - --per-summary --format jsonl --metric rouge-1 --keep-going',
  );
  const answers = createInterface(child.stdout);
  const ask = async (line: string) => {
    child.stdin.write(`${line}\n`);
    return JSON.parse((await once(answers, 'line'))[0]);
  };
  const topic = (text, references) =>
    JSON.stringify({ id: 't', references, summaries: [{ system: 's', text }] });
  expect(await ask(topic('a b', ['a c']))).toMatchObject({ topic: 't', score: 0.5 });
  expect((await ask('{"id":')).error).toContain(':2');
  expect((await ask(topic('a'))).error).toContain('needs "references"');
  expect(await ask(topic('a c', ['a c']))).toMatchObject({ score: 1 });
  child.stdin.end();
  expect((await ended).status).toBe(1);
});

test.each([
  ['evaluate --system thorough --fail-under rouge-1=0.3', 0, /^$/],
  [
    'evaluate --system terse --per-summary --fail-under rouge-l=0.9',
    1,
    /^failed: The mean rouge-l of "terse" is 0\.\d+, under 0\.9\.\n$/,
  ],
  ['evaluate --fail-under rouge-1', 2, /takes a metric and a number/],
  ['compare thorough trivia --metric rouge-1 --fail-on-drop', 0, /^$/],
  [
    'compare trivia thorough --metric js-eval-1 --fail-on-drop',
    1,
    /"trivia" is worse than "thorough" in js-eval-1/,
  ],
  ['compare trivia thorough terse --metric rouge-1 --fail-on-drop', 2, /needs a --baseline/],
])('the gate of %s exits with %i', (line, status, stderr) => {
  expect(onExample(line)).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
});

test('correlate gives a row for each judgment, level and scorer, partial if asked', () => {
  const line = 'correlate --scorer rouge-1 --interval none --format json --judgment pyramid';
  const rows = JSON.parse(
    onExample(`${line},responsiveness --level summary,system --accuracy pairwise-accuracy`).stdout,
  );
  expect(rows.map(({ judgment, level }) => `${judgment} ${level}`)).toEqual([
    'pyramid summary',
    'pyramid system',
    'responsiveness summary',
    'responsiveness system',
  ]);
  expect(rows[0]['pairwise-accuracy']).toBeGreaterThan(0.5);
  const [partial] = JSON.parse(onExample(`${line} --control length`).stdout);
  expect(partial.control).toBe('length');
  expect(partial.pearson).not.toBeCloseTo(rows[0].pearson, 2);
});

test("a sum's bound is exact, and its indices give back its text", () => {
  const lines = ['The storm shut the harbour.', 'Gulls circled.', 'The ferries stayed in port.'];
  const input = jsonl([
    { id: 't', documents: [lines.join(' ')], references: ['Ferries stayed after the storm.'] },
  ]);
  const { stdout } = theta(
    'upper-bound --dataset - --metric rouge-1+rouge-2 --sentences 2'.split(' '),
    { input },
  );
  expect(JSON.parse(stdout).summaries).toMatchObject([
    {
      indices: [0, 2],
      text: `${lines[0]}\n${lines[2]}`,
      bound: 'exact',
      score: expect.closeTo(4 / 5 + 2 / 4),
    },
  ]);
});

test("the page keeps users' text as text", () => {
  const summaries = [{ system: '<i>', text: 'The <script>mill closed in 1999.' }];
  const input = jsonl([{ id: '<b>', documents: ['The <img>mill closed in May.'], summaries }]);
  const { stdout } = theta('evaluate --dataset - --metric faithfulness --format html'.split(' '), {
    input,
  });
  expect(stdout).toContain('&#60;i&#62;');
  expect(stdout).not.toMatch(/<(?:i|script|img)>|Topic <b>/);
});
