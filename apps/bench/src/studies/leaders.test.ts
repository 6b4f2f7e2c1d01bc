import { expect, test } from 'vitest';
import { leadersOf } from './leaders.js';

const topics = [0, 1, 2].map((group) => ({ group }));
const ranking = (some, candidates) => ({
  ...{ role: 'θ', measure: 'τ', topics: some },
  candidates: Object.entries(candidates).map(([name, values]) => ({ name, values })),
});

test('candidates meet on shared topics, and neither a trained nor a patchy one can lead', () => {
  const leaders = leadersOf('data', [
    ranking(topics, { plain: [9, 1, 2], default: [0, 7, 7], patchy: [0, 8, undefined] }),
    ranking(topics.slice(1), { learned: [2, 4] }),
  ]);
  expect(leaders).toMatchObject([
    {
      topics: 2,
      best: { name: 'learned', mean: 3 },
      next: { name: 'plain', mean: 1.5 },
      trained: { name: 'default †', mean: 7 },
    },
  ]);
});
