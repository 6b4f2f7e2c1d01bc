import { expect, test } from 'vitest';
import { testClaim } from './claims.js';

const statement = { says: 'It is so.', source: 'Table 1', measure: 'points' };
const topics = [0, 1, 2, 3, 4].map((group) => ({ group }));
const low = { name: 'low', values: [1, 2, 3, 4, undefined] };
const high = { name: 'high', values: [2, 3.2, 3.9, 5.1, 100] };
const verdictOf = (first, second, expected) =>
  testClaim(topics, { ...statement, expected }, first, second)[0]?.verdict;

test('a claim holds or is reversed only on a significant paired difference', () => {
  expect(verdictOf(high, low)).toBe('holds');
  expect(verdictOf(low, high)).toBe('reversed');
  expect(verdictOf(low, high, 'lower')).toBe('holds');
  expect(verdictOf({ name: 'mixed', values: [3, 1, 4, 3, 0] }, low)).toBe('not shown');
  expect(verdictOf(low, low)).toBe('not shown');
});

test('a claim rests on the topics that both sides have, and needs two', () => {
  const [claim] = testClaim(topics, statement, high, low);
  expect([claim.topics, claim.first.mean]).toEqual([4, expect.closeTo(3.55)]);
  expect(
    verdictOf(high, { name: 'one', values: [0, undefined, undefined, undefined, undefined] }),
  ).toBeUndefined();
});

test('topics that share a document count once', () => {
  const linked = [0, 0, 0, 1, 1].map((group) => ({ group }));
  const [claim] = testClaim(linked, statement, high, low);
  expect([claim.topics, claim.second.mean]).toEqual([2, 3]);
});
