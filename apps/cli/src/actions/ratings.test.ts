import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, scratch, theta } from '@theta/testing';
import { expect, test } from 'vitest';

const run = (cwd, words) => theta(words.split(' '), { cwd });
const topicsOf = (text) => text.trim().split('\n').map(JSON.parse);

/** A copy of the sheet in reverse order, with the rating that `rate` gives each row's place. */
function fill(cwd, name, rate) {
  const [header, ...rows] = readFileSync(join(cwd, 'study/sheet.csv'), 'utf8')
    .trimEnd()
    .split('\n');
  const filled = rows.map((row, i) => row + rate(i)).reverse();
  writeFileSync(join(cwd, name), [header, ...filled].join('\r\n'));
}

test("the extracts of a sheet span the metric's range, and the sheet does not show where", () => {
  const cwd = scratch({ 'data.jsonl': readFileSync(examplePath, 'utf8') });
  const command =
    'export-ratings --dataset data.jsonl --metric rouge-1 --summaries 5 --topics 2 --out study';
  expect(run(cwd, command).stdout).toBe('study/sheet.csv\n');
  const sheet = readFileSync(join(cwd, 'study/sheet.csv'), 'utf8');
  expect(sheet.trim().split('\n')).toHaveLength(11);
  expect(sheet).not.toContain('level-');
  const [{ summaries }] = topicsOf(readFileSync(join(cwd, 'study/topics.jsonl'), 'utf8'));
  const systems = summaries.map(({ system }) => system);
  expect(systems).not.toEqual(systems.toSorted());

  const { stdout } = run(
    cwd,
    'evaluate --dataset study/topics.jsonl --metric rouge-1 --format tsv',
  );
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const column = header.indexOf('score');
  const scores = rows.sort().map((row) => Number(row[column]));
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(scores[4] - scores[0]).toBeGreaterThan(0.2);
  expect(run(cwd, command).stderr).toContain('It already holds a sheet');
});

test('ratings come back as their means, with κ between each two raters', () => {
  const summaries = [1, 2, 3, 4, 5].map((i) => ({
    system: `s${i}`,
    text: `=Rain fell, "${i}".\nIt did.`,
  }));
  const cwd = scratch({ 'data.jsonl': JSON.stringify({ id: '007', summaries }) });
  run(cwd, 'export-ratings --dataset data.jsonl --out study');
  fill(cwd, 'a.csv', (i) => [1, 1, 2, 2, 3][i]);
  fill(cwd, 'b.csv', (i) => [1, 2, 2, 2, ''][i]);
  const read = (sheets) => run(cwd, `import-ratings --dataset study/topics.jsonl ${sheets}`);
  const { stdout, stderr } = read('a.csv b.csv');
  const rated = topicsOf(stdout)[0].summaries;
  expect(rated.map(({ judgments }) => judgments.content)).toEqual([1, 1.5, 2, 2, 3]);
  expect(rated.map(({ text }) => text).sort()).toEqual(summaries.map(({ text }) => text));
  // They agree on 3 of 4, and by chance on 2: κ = (0.75 − 0.5) / (1 − 0.5).
  expect(stderr).toMatch(/content +a\.csv, b\.csv +4 +3 +0\.500 +0\.500/);
  expect(stderr).toContain('b.csv: 1 of 5 summaries have no content.');

  fill(cwd, 'typo.csv', () => 55);
  fill(cwd, 'word.csv', () => 'good');
  writeFileSync(join(cwd, 'other.csv'), 'topic,system,content\n007,s1-00000000,3\n');
  for (const [sheet, message] of [
    ['typo.csv', 'is 55, not a whole number from 1 to 5'],
    ['word.csv', 'word.csv:2'],
    ['other.csv', 'no summary with this code'],
    ['study/sheet.csv', 'It holds no rating'],
  ]) {
    expect(read(sheet)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
});
