import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, scratch, theta } from '@theta/testing';
import { countTokens } from 'gpt-tokenizer';
import { expect, test } from 'vitest';

const manual = readFileSync(join(root, 'packages/compress/src/fixtures/manual.md'), 'utf8');
const chunks = [
  {
    id: 'a',
    title: 'Maple kettle',
    text: 'The warranty lasts for two years.',
    metadata: { page: 1 },
  },
  {
    id: 'b',
    title: 'Birch <toaster>',
    text: 'The warranty lasts for five years.',
    metadata: { page: 2 },
  },
];
const run = (args, files = {}, input = '') =>
  theta(['compress', ...args.split(' ')], { cwd: scratch(files), input });

test('a file that fits comes back unchanged', () => {
  const text = `${manual}<|endoftext|>\n`.replaceAll('\n', '\r\n');
  expect(
    run(`a.md --llm-tokens ${countTokens(text, { disallowedSpecial: new Set() })}`, {
      'a.md': text,
    }).stdout,
  ).toBe(text);
});

test('--llm-tokens counts all that is printed', () => {
  const { stdout } = run('--query Team --llm-tokens 45 --mark […]', {}, manual);
  expect(stdout).toContain('| Team | 5 ');
  expect(countTokens(stdout)).toBeLessThanOrEqual(45);
});

test('JSON chunks keep their ids and metadata, and can be pinned', () => {
  const { stdout } = run('a.json --query toaster --words 8 --pin a --format json', {
    'a.json': JSON.stringify(chunks),
  });
  expect(JSON.parse(stdout).chunks).toEqual([
    { ...chunks[0], index: 0, spans: [{ start: 0, end: 33 }] },
  ]);
});

test('the page marks what is kept, and text stays text', () => {
  const lines = chunks.map((chunk) => JSON.stringify(chunk)).join('\n');
  const { stdout } = run('--query toaster --words 8 --format html', {}, lines);
  expect(stdout.match(/<mark>.*?<\/mark>/g)).toEqual([`<mark>${chunks[1].text}</mark>`]);
  expect(stdout).not.toContain('<toaster>');
});

test('JSON messages are cut as a chat', () => {
  const messages = ['One.', 'Two.', 'Three.'].map((content) => ({ role: 'user', content }));
  const { stdout } = run('a.json --words 4 --format json', {
    'a.json': JSON.stringify({ messages }),
  });
  expect(JSON.parse(stdout).messages).toEqual(messages.slice(1));
});

test('each topic of a data set keeps its row, even if nothing fits', () => {
  const topics = [1, 0].map((n) => ({
    id: `t${n}`,
    query: 'toaster',
    budget: { words: 1 + 7 * n },
    documents: chunks,
  }));
  const { stdout, stderr, status } = run(
    '--dataset - --system mine',
    {},
    topics.map((topic) => JSON.stringify(topic)).join('\n'),
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).summaries),
  ).toMatchObject([
    [{ system: 'mine', text: `Birch <toaster>\n${chunks[1].text}` }],
    [{ system: 'mine', text: '' }],
  ]);
  expect(stderr).toMatch(/topic "t0": Nothing fits.*1 of 2 topics/s);
  expect(status).toBe(0);
});

test.each([
  ['a.md', 'There is no budget'],
  ['a.md --words 5 --chars 9', 'Several budgets'],
  ['a.md --words 5 --pin a.txt', 'Choose from: a.md'],
  ['a.md --words 5 --system x', '--system is for --dataset'],
])('"%s" is bad usage', (args, message) => {
  expect(run(args, { 'a.md': manual })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
