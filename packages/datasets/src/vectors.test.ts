import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { InputError } from '@theta/core';
import { scratch } from '@theta/testing';
import { tokenize } from '@theta/text/light';
import { expect, test } from 'vitest';
import { readVectors } from './vectors.js';

const read = (content) => readVectors(join(scratch({ 'v.txt': content }), 'v.txt'));

test.each([
  ['GloVe', 'cat 1 0.5\ndog -2 25e-2\n'],
  ['word2vec', '2 2\r\ncat 1 0.5 \r\n\r\ndog\t-2\t0.25 \r\n'],
  ['gzipped', gzipSync('cat 1 0.5\ndog -2 0.25')],
])('reads a %s file', async (_, content) => {
  const vectors = await read(content);
  expect([...vectors('cat'), ...vectors('dog')]).toEqual([1, 0.5, -2, 0.25]);
  expect(vectors('2')).toBeUndefined();
  expect(vectors('constructor')).toBeUndefined();
});

test('keeps the first of a word’s cases, and words with spaces', async () => {
  const vectors = await read('Paris 1 2\nparis 3 4\n. . . 5 6\n');
  expect([...vectors('paris'), ...vectors('. . .')]).toEqual([1, 2, 5, 6]);
});

test('names the vectors by their content', async () => {
  const [a, b, c] = await Promise.all(['a 1 2', 'a 1 2\n', 'a 1 3'].map(read));
  expect(a.id).toBe(b.id);
  expect(a.id).not.toBe(c.id);
});

test.each([
  ['', /no vector/],
  ['cat\ndog\n', /v\.txt:1: .*0 numbers/],
  ['cat 1 2\ndog 1\n', /v\.txt:2: .*1 numbers, not 2/],
  ['cat 1 2\ndog 1 2 3\n', /v\.txt:2: .*3 numbers, not 2/],
  ['cat 1 NaN\n', /"NaN" is not a finite number/],
  ['cat 1 1e99\n', /"1e99" is not a finite number/],
])('refuses %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
  await expect(read(content)).rejects.toBeInstanceOf(InputError);
});

test('finds a word as the tokenizer spells it', async () => {
  const words = ['Straße', 'δρόμος', 'İzmir', 'می\u200cرود', 'น้ำ'];
  const vectors = await read(words.map((word, i) => `${word} ${i}`).join('\n'));
  expect(words.map((word) => vectors(tokenize(word)[0])?.[0])).toEqual([0, 1, 2, 3, 4]);
});
