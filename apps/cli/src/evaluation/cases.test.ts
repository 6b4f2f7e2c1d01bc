// Small inputs that once gave wrong numbers, from file to output.
import { fileURLToPath } from 'node:url';
import { theta } from '@theta/testing';
import { expect, test } from 'vitest';

const cwd = fileURLToPath(new URL('../fixtures/evaluating', import.meta.url));
const run = (line: string, input?: string) => theta(line.split(' '), { cwd, input });
const json = (line: string, input?: string) =>
  JSON.parse(run(`${line} --format json`, input).stdout);

test.each([
  ['--candidates tags.out --references tags.ref --metric rouge-1', [0]],
  ['--candidates preds.jsonl --references refs.jsonl --metric rouge-1', [0]],
  ['--dataset nested-scores.json --metric consistency', [5, 1]],
  ['--dataset sacrerouge.jsonl --metric rouge-1', [0.75]],
  ['--dataset folded.jsonl --vectors folded.vec --metric rouge-we-1', [1]],
])('evaluate %s', (flags, scores) => {
  expect(json(`evaluate ${flags}`).map(({ score }) => score)).toEqual(scores);
});

test('lists of tokens and unusual column names are read', () => {
  const [tokens, named] = run('convert tokens.json has-id.json')
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);
  expect(tokens.documents.map(({ text }) => text.split(/\n+/).length)).toEqual([2]);
  expect(named).toMatchObject({ id: 'a1', documents: [{ text: 'Goats ate the hedge.' }] });
});

test('a name that is a judgment and a θ has one meaning, and a warning names the other', () => {
  const flags = '--dataset clash.jsonl --metric relevance,scorer:relevance --format json';
  const [evaluated, compared] = [run(`evaluate ${flags}`), run(`compare A B ${flags}`)];
  const means = JSON.parse(evaluated.stdout).map(({ score }) => score);
  expect(means[0]).toBe(4.5);
  expect(means[1]).toBeLessThan(0);
  expect(JSON.parse(compared.stdout).map(({ means }) => means[0])).toEqual(means.slice(0, 2));
  expect(evaluated.stderr).toContain('"scorer:relevance"');
  expect(compared.stderr).toBe(evaluated.stderr);
});

test('topics that differ only in case get a warning', () => {
  const { stderr } = run(
    'correlate --scores topic-case.csv --scorer bleu --judgment human --interval none',
  );
  expect(stderr).toMatch(/STORM.*storm|storm.*STORM/);
});

test('faithfulness is low for a negation, and the page marks the word', () => {
  const line = 'evaluate --candidates negation.out --documents negation.ref';
  const [{ metric, score, support }] = json(`${line} --per-summary`);
  expect([metric, score < 0.5]).toEqual(['faithfulness', true]);
  expect(support[0].unsupported.map(({ text }) => text).join()).toMatch(/\bnot\b/);
  expect(run(`${line} --format html`).stdout).toMatch(
    /<mark title="[^"]+">[^<]*not[^<]*<\/mark>.*<blockquote[^>]*>The council approved/s,
  );
});

test("rounding error breaks no tie in Wilcoxon's test", () => {
  const pairs = [
    [3, 2],
    [8, 7],
    [4, 5],
    [7, 6],
    [2, 1],
    [9, 7],
    [6, 7],
    [5, 3],
  ];
  const input = `topic,system,m\n${pairs.map(([a, b], t) => `${t},a,0.${a}\n${t},b,0.${b}`).join('\n')}`;
  expect(json('compare --scores - --metric m a b', input)[0].p.wilcoxon).toBeCloseTo(
    0.1067188163,
    9,
  );
});
