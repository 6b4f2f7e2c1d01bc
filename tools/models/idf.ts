// Regenerates the English word counts from which @theta/scoring derives IDF and topic signatures.
//   npx tsx tools/models/idf.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countStems } from '../../packages/scoring/src/statistics/count-table.js';
import { root } from '../testing/locations.js';

/** The size of the corpus that the counts are scaled to. */
const WORDS = 50_000_000;
/** Stems that it holds less often are left out. */
const LEAST_COUNT = 100;

/** GloVe lists its words by frequency but gives no counts. Zipf's law does, with a steeper tail. */
function countAt(rank: number): number {
  return Math.round((0.1 * WORDS) / (rank + 1.6) / (1 + rank / 15_000));
}

const glove = JSON.parse(
  readFileSync(join(root, 'packages/vectors-en/generated/glove.json'), 'utf8'),
);
const ranked: string[] = glove.words.split(' ');
const { unlisted, counts } = countStems(
  ranked.map((word, rank) => ({ word, count: countAt(rank) })),
  LEAST_COUNT,
);

const groups = new Map<number, string[]>();
for (const [stem, count] of counts) groups.set(count, [...(groups.get(count) ?? []), stem]);
const lines = [...groups]
  .sort(([a], [b]) => b - a)
  .map(([count, stems]) => `${count} ${stems.sort().join(' ')}`);

const source = `// Estimated by tools/models/idf.ts from the frequency ranks of GloVe's words (Pennington, Socher
// and Manning, 2014), which are in the public domain under the PDDL 1.0.

/** The size of the corpus, in words. */
export const WORDS: number = ${WORDS};
/** What stands for the count of a stem that is not listed. */
export const UNLISTED: number = ${unlisted};
/** On each line, a count and the stems that the corpus holds about that often. */
export const COUNTS: string = \`${lines.join('\n')}\`;
`;
writeFileSync(join(root, 'packages/scoring/src/generated/english-counts.ts'), source);
console.log(`${counts.size} stems, ${source.length} bytes`);
