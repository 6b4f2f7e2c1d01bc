import { expect, test } from 'vitest';
import { foldsOf } from './folds.js';
import { foldsBySource } from './source-groups.js';

const texts = (letters) => [...letters].map((text) => ({ id: text, text }));
const topic = (id, sources, known = '') => ({
  id,
  documents: texts(sources),
  background: texts(known),
});
const tested = (folds) => folds.map(({ test }) => test.map(({ id }) => id).join('')).sort();

test('topics that share a source or a background stay in one fold', () => {
  const topics = [topic(1, 'a'), topic(2, 'b'), topic(3, 'c'), topic(4, 'd', 'ac'), topic(5, 'be')];
  expect(tested(foldsBySource(topics, (one) => one))).toEqual(['134', '25']);
});

test.each([['abcdefg'], ['aaaaaaa']])('topics with the sources %s are dealt singly', (letters) => {
  const topics = [...letters].map((letter, i) => topic(i, letter));
  expect(foldsBySource(topics, (one) => one, { seed: 3 })).toEqual(foldsOf(topics, { seed: 3 }));
});
