import type { Terms } from '@theta/text/light';
import { Mark } from '../../expected-rouge/features/marks.js';
import { logOf } from '../../numbers.js';
import type { Context } from './contexts.js';

/** Features that are means over an n-gram's occurrences. */
const MEANS = [
  'depth',
  'centrality',
  'echo',
  'inQuotation',
  'reported',
  'personal',
  'placeInSentence',
  'sentenceLength',
  'afterPause',
  'beforePause',
  'joined',
  'capital',
  'quoted',
  'bracketed',
] as const;
const OTHERS = [
  'bestCentrality',
  'bestPhrasing',
  'bestNeighbours',
  'openings',
  'earliness',
  'firstIndex',
  'count',
  'documents',
  'documentShare',
  'sentenceShare',
] as const;

/** The features of how the sources use an n-gram, in the order of `usageOf`'s columns. */
export const USAGE = [...MEANS, ...OTHERS] as const;

const column = Object.fromEntries(USAGE.map((name, i) => [name, i])) as Record<
  (typeof USAGE)[number],
  number
>;

/** One row of `USAGE` for each n-gram, in one array. */
export function usageOf(
  terms: Terms,
  n: number,
  contexts: readonly Context[],
  documents: number,
): Float32Array {
  const rows = new Float32Array(terms.size * USAGE.length);
  const lastDocument = new Int32Array(terms.size).fill(-1);
  const firstIndex = new Int32Array(terms.size).fill(2 ** 30);
  terms.sentences.forEach((ids, item) => {
    const context = contexts[item];
    const { document, index } = context;
    const logLength = Math.log(ids.length + 1);
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const row = id * USAGE.length;
      addOccurrence(rows, row, context, i, n);
      rows[row + column.placeInSentence] += i / ids.length;
      rows[row + column.sentenceLength] += logLength;
      if (lastDocument[id] === document) continue;
      lastDocument[id] = document;
      rows[row + column.openings] += index === 0 ? 1 : 0;
      rows[row + column.earliness] += 1 / (1 + index / 2);
      firstIndex[id] = Math.min(firstIndex[id], index);
    }
  });
  for (let id = 0, row = 0; id < terms.size; id++, row += USAGE.length) {
    const holders = terms.documentCounts[id];
    const count = terms.counts[id];
    if (count > 1) for (let j = 0; j < MEANS.length; j++) rows[row + j] /= count;
    rows[row + column.openings] = Math.sqrt(rows[row + column.openings] / documents);
    rows[row + column.earliness] = Math.sqrt(rows[row + column.earliness] / documents);
    rows[row + column.firstIndex] = logOf(1 + Math.min(60, firstIndex[id]));
    rows[row + column.count] = logOf(count);
    rows[row + column.documents] = logOf(holders);
    rows[row + column.documentShare] = documents > 1 ? (holders - 1) / (documents - 1) : 0;
    rows[row + column.sentenceShare] = Math.sqrt(terms.sentenceCounts[id] / contexts.length);
  }
  return rows;
}

/** Adds to a row the n-gram that starts at word `at` of a sentence. */
function addOccurrence(
  rows: Float32Array,
  row: number,
  context: Context,
  at: number,
  n: number,
): void {
  const { marks, support } = context;
  const last = at + n - 1 < marks.length ? marks[at + n - 1] : 0;
  const next = at + n < marks.length ? marks[at + n] : Mark.pause;
  rows[row + column.depth] += context.depth;
  rows[row + column.centrality] += context.centrality;
  rows[row + column.echo] += context.echo;
  rows[row + column.inQuotation] += context.quoted;
  rows[row + column.reported] += context.reported;
  rows[row + column.personal] += context.personal;
  if (last & Mark.pause) rows[row + column.afterPause]++;
  if (next & Mark.pause) rows[row + column.beforePause]++;
  if (last & Mark.joined) rows[row + column.joined]++;
  if (last & Mark.capital) rows[row + column.capital]++;
  if (last & Mark.quoted) rows[row + column.quoted]++;
  if (last & Mark.bracketed) rows[row + column.bracketed]++;
  const neighbours =
    (at > 0 ? support[at - 1] : 0) + (at + n - 1 < support.length ? support[at + n - 1] : 0);
  raise(rows, row + column.bestCentrality, context.centrality);
  raise(rows, row + column.bestPhrasing, context.phrasing);
  raise(rows, row + column.bestNeighbours, neighbours / 2);
}

function raise(rows: Float32Array, cell: number, value: number): void {
  if (value > rows[cell]) rows[cell] = value;
}
