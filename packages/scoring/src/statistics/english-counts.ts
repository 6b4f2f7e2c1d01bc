import type { PreparedTopic } from '@theta/core';
import { lazy } from '../define.js';
import { COUNTS, UNLISTED, WORDS } from '../generated/english-counts.js';
import type { CountTable } from './count-table.js';

/** The shipped table. */
export const englishCounts: () => CountTable = /* @__PURE__ */ lazy(() => {
  const counts = new Map<string, number>();
  for (const line of COUNTS.split('\n')) {
    const [count, ...stems] = line.split(' ');
    for (const stem of stems) counts.set(stem, Number(count));
  }
  return { words: WORDS, unlisted: UNLISTED, counts };
});

const TABLE = /* @__PURE__ */ Symbol('English counts');

/** A copy of a topic whose scorers read another table than the shipped one. */
export function withCounts(topic: PreparedTopic, table: () => CountTable): PreparedTopic {
  return Object.assign({}, topic, { [TABLE]: table });
}

/** The table that scorers read for an English topic. */
export function countsFor(topic: PreparedTopic & { [TABLE]?: () => CountTable }): CountTable {
  return (topic[TABLE] ?? englishCounts)();
}
