// Builds a table of scores from the flags.
import { checkChoice, InputError, type Topic } from '@theta/core';
import { placeOf, readScores } from '@theta/datasets';
import {
  createScorer,
  type DatasetOptions,
  type OutsideScores,
  ScoreTable,
  scoreDataset,
  scorerOptionNames,
  type Topics,
} from '@theta/evaluate';
import { progressBar } from '@theta/kit/progress';
import { fail } from '@theta/kit/run';
import { type ScorerFlags, scorerOptions } from '@theta/kit/scorers';
import { warn } from '@theta/kit/terminal';
import { openCache } from '../cache.js';
import { readOptions } from '../dataset.js';
import { mapTopics } from '../jobs/map-topics.js';
import type { CacheFlags } from '../options.js';
import {
  DATASET_FLAGS,
  warnOfLanguages,
  warnOfUnreadFlags,
  warnOfUnusedFlags,
} from '../unread-flags.js';
import type { SourceFlags } from './input.js';

/** Where the scores come from: summaries to score, a table of scores, or both. */
export interface TableFlags extends SourceFlags, ScorerFlags, CacheFlags {
  readonly scores?: readonly string[];
  readonly lowerIsBetter?: readonly string[];
}

/** The flags that have an effect only when there are texts to score. */
const TEXT_FLAGS = [
  ...[...DATASET_FLAGS, ...scorerOptionNames(), 'language', 'sentenceSeparator', 'humanSummaries'],
  ...['plugin', 'keepGoing', 'threads', 'cache', 'timeout'],
] as (keyof TableFlags)[];

/** Whether there are summaries to score, and not only `--scores`. */
export function hasTexts({
  dataset,
  candidates,
  references,
  documents,
  scores,
}: TableFlags): boolean {
  return scores === undefined || (dataset ?? candidates ?? references ?? documents) !== undefined;
}

/** The scores of `--scores`, if it is given: these columns, or all that hold numbers. */
export async function readOutside(
  flags: TableFlags,
  columns?: readonly string[],
): Promise<OutsideScores | undefined> {
  if (flags.scores === undefined) return undefined;
  const paths = [...new Set(flags.scores)];
  const read = (path: string, chosen?: readonly string[]): Promise<OutsideScores> =>
    readScores(path, { ...readOptions(flags), columns: chosen });
  if (paths.length === 1) return read(paths[0], columns);
  const tables: OutsideScores[] = [];
  for (const path of paths) tables.push(await read(path));
  const joined = joinScores(tables);
  for (const name of columns ?? []) checkChoice('column', name, joined.columns);
  return { ...joined, columns: columns ?? joined.columns };
}

/** One table with the rows and columns of all. */
function joinScores(tables: readonly OutsideScores[]): OutsideScores {
  const rows = new Map<string, OutsideScores['rows'][number]>();
  for (const { topic, system, scores } of tables.flatMap((table) => table.rows)) {
    const key = `${topic}\0${system}`;
    const earlier = rows.get(key)?.scores ?? new Map<string, number>();
    for (const [name, score] of scores) {
      if ((earlier.get(name) ?? score) === score) continue;
      throw new InputError(`The files of --scores differ in "${name}".`, {
        place: `topic "${topic}", system "${system}"`,
        cure: 'Rename the column in one of them.',
      });
    }
    rows.set(key, { topic, system, scores: new Map([...earlier, ...scores]) });
  }
  return { columns: [...new Set(tables.flatMap((it) => it.columns))], rows: [...rows.values()] };
}

/** The table of `--scores` alone: the named columns and systems, or all. */
export async function readTable(
  names: readonly string[] | undefined,
  flags: TableFlags,
  systems?: readonly string[],
): Promise<ScoreTable> {
  warnOfUnusedFlags(flags, TEXT_FLAGS, '--scores');
  const { columns = [], rows = [] } = (await readOutside(flags, names)) ?? {};
  const known = [...new Set(rows.map(({ system }) => system))];
  for (const system of systems ?? []) checkChoice('system', system, known);
  const chosen = rows.filter(({ system }) => systems?.includes(system) ?? true);
  return ScoreTable.from({ columns, rows: chosen }, { lowerIsBetter: flags.lowerIsBetter });
}

/**
 * Scores the topics as the flags say, on worker threads where that is faster. The names in
 * `computed` mean scorers even if the data has judgments of those names.
 */
export async function scoreTopics(
  topics: Topics,
  names: readonly string[],
  flags: TableFlags,
  more: DatasetOptions,
  computed: readonly string[] = [],
): Promise<ScoreTable> {
  const { language, tokens, sentencePerLine, humanSummaries, lowerIsBetter, timeout } = flags;
  const { systems, without, judged } = more;
  const selection = { language, tokens, sentencePerLine, humanSummaries, systems, without, judged };
  const options = await scorerOptions(names, flags);
  const columns = await Promise.all(
    names.map((name) => (computed.includes(name) ? createScorer(name, options) : name)),
  );
  const bar = progressBar('Summaries scored:', { logEvery: 30_000 });
  let scored: string[] = [];
  let reminder: NodeJS.Timeout | undefined;
  const table = await scoreDataset(topics, columns, {
    ...{ ...options, ...selection, lowerIsBetter, timeout, placeOf },
    cache: await openCache(flags),
    onWarning: warn,
    onError: flags.keepGoing ? fail : undefined,
    onProgress(done, total) {
      if (more.maxWait === undefined) bar.update(done, total);
      reminder?.refresh();
    },
    async runner(selected, scorers) {
      scored = [...scorers.keys()];
      const metrics = scored.filter((name) => scorers.get(name)?.needs.includes('references'));
      await warnOfUnreadFlags(scored, flags, options, metrics);
      const waited = scored.filter((name) => scorers.get(name)?.measureBatch);
      if (waited.length > 0 && more.maxWait === undefined) {
        const message = `No answer from ${waited.join(' or ')} for 60 s. --timeout sets how long to wait.`;
        reminder = setTimeout(warn, 60_000, message).unref();
      }
      // A cache, a scorer that is loaded once, and answers line by line all need the main thread.
      const pinned = waited.length > 0 || [...scorers.values()].some(({ threads }) => threads);
      if (pinned || flags.cache || more.maxWait) return undefined;
      if (scored.length === 0 || flags.threads === 1) return undefined;
      return mapTopics(selected, 'score', { ...flags, ...selection, scorers: scored });
    },
    ...more,
  }).finally(() => {
    clearTimeout(reminder);
    bar.clear();
  });
  await warnOfLanguages(scored, table.languages, flags, options);
  return table;
}

/** All the topics, for tests that pair summaries. A topic may have only one summary by each system. */
export async function pairedTopics(topics: AsyncIterable<Topic>): Promise<Topic[]> {
  const all: Topic[] = [];
  const seen = new Set<string>();
  for await (const topic of topics) {
    all.push(topic);
    for (const { system } of topic.summaries ?? []) {
      const pair = `${topic.id}\0${system}`;
      if (seen.has(pair)) {
        throw new InputError(`Topic "${topic.id}" has a second summary by "${system}".`, {
          place: placeOf(topic),
          cure: 'Keep one, or give the two systems different names.',
        });
      }
      seen.add(pair);
    }
  }
  return all;
}
