import { checkChoice, type Scorer, type Topic, type TopicInput } from '@theta/core';
import { checkScorerOptions } from '../names/create-scorer.js';
import type { Column } from '../table/columns.js';
import { ScoreTable } from '../table/score-table.js';
import { checked, type MeasuredTopic, measureTopics } from './measure-topics.js';
import type { RunOptions } from './options.js';
import { RowMaker, type SummaryRow } from './rows.js';
import {
  checkColumnNames,
  columnOf,
  judgmentsIn,
  type Source,
  type SourceOptions,
  sourceOf,
} from './sources.js';
import { openTopics, type Topics } from './topics.js';

/** The options of `scoreDataset`, beside those of the scorers that it makes by name. */
export interface DatasetOptions extends SourceOptions, RunOptions {
  /** Called with each topic's rows, details included, as soon as they are known. */
  readonly onTopic?: (scored: ScoredTopic) => void | Promise<void>;
  /** False returns a table without rows, so that memory stays flat on an endless stream. */
  readonly keepRows?: boolean;
  /**
   * Replaces the default way to run the scorers, for instance with worker threads. It may return
   * undefined to use the default.
   * @internal
   */
  readonly runner?: (
    topics: Topics<Topic>,
    scorers: ReadonlyMap<string, Scorer>,
  ) => AsyncIterable<MeasuredTopic> | undefined | Promise<AsyncIterable<MeasuredTopic> | undefined>;
}

/** A topic's rows. The columns' signatures name this topic's language. */
export interface ScoredTopic {
  /** Absent for the rows of systems that only the outside scores have, which come last. */
  readonly topic?: Topic;
  readonly columns: readonly Column[];
  readonly rows: readonly SummaryRow[];
}

const OPTIONS = [
  ...['language', 'tokens', 'sentencePerLine', 'humanSummaries', 'systems', 'without', 'judged'],
  ...['scores', 'lowerIsBetter', 'cache', 'signal', 'timeout', 'maxWait', 'keepRows', 'runner'],
  ...['onTopic', 'onProgress', 'onWarning', 'onError', 'placeOf'],
];

/**
 * Scores every summary of a data set, which may be a stream. A column is a scorer, or the name of a
 * scorer, of a judgment, or of a column of `scores`. Scorers made from names are disposed at the end.
 */
export async function scoreDataset(
  data: Topics<TopicInput>,
  columns: readonly (Scorer | string)[],
  options: DatasetOptions = {},
): Promise<ScoreTable> {
  checkScorerOptions(options, OPTIONS);
  const names = columns.map((column) => (typeof column === 'string' ? column : column.name));
  checkColumnNames(names, options);
  // A server must answer its first topic before the second comes.
  const { topics, sample } = await openTopics(data, options.maxWait === undefined ? 100 : 1);
  const judgments = judgmentsIn(sample);
  if (topics === sample) checkSelection(sample, options);
  const sources: Source[] = [];
  try {
    for (const column of columns) {
      const isName = typeof column === 'string';
      sources.push(
        isName ? await sourceOf(column, judgments, options) : { name: column.name, scorer: column },
      );
    }
    return await tabulate(topics, sources, options);
  } finally {
    for (const [i, { scorer }] of sources.entries()) {
      if (scorer !== columns[i]) await scorer?.dispose?.();
    }
  }
}

/** Finds a misspelt system or judgment before any work. A stream is only checked at its end. */
function checkSelection(topics: readonly Topic[], options: DatasetOptions): void {
  const { judged = [], systems = [], scores } = options;
  for (const name of judged) checkChoice('judgment', name, judgmentsIn(topics));
  const rows = [...topics.flatMap(({ summaries = [] }) => summaries), ...(scores?.rows ?? [])];
  const known = [...new Set(rows.map(({ system }) => system))];
  for (const system of systems) checkChoice('system', system, known);
}

async function tabulate(
  topics: Topics<Topic>,
  sources: readonly Source[],
  options: DatasetOptions,
): Promise<ScoreTable> {
  const { onTopic, keepRows = true } = options;
  const columnsIn = (languages: readonly string[]): Column[] =>
    sources.map((source) => columnOf(source, languages, options));
  const byLanguage = new Map<string, Column[]>();
  const table = new ScoreTable(columnsIn([]));
  const maker = new RowMaker(sources, options);
  try {
    for await (const { topic, result } of await run(topics, sources, options)) {
      const columns = byLanguage.get(result.language) ?? columnsIn([result.language]);
      const rows = maker.rowsOf(topic, result);
      if (rows.length > 0) byLanguage.set(result.language, columns);
      if (keepRows) table.addTopic(topic.id);
      if (keepRows) for (const row of rows) table.add(row);
      if (onTopic) await onTopic({ topic, columns, rows });
    }
    const rows = maker.finish();
    if (keepRows) for (const row of rows) table.add(row);
    table.languages = [...byLanguage.keys()].sort();
    table.columns = columnsIn(table.languages);
    if (rows.length > 0) await onTopic?.({ columns: table.columns, rows });
    return table;
  } finally {
    for (const message of maker.warnings.messages()) options.onWarning?.(message);
  }
}

async function run(
  topics: Topics<Topic>,
  sources: readonly Source[],
  options: DatasetOptions,
): Promise<AsyncIterable<MeasuredTopic>> {
  const named = new Map(sources.flatMap(({ name, scorer }) => (scorer ? [[name, scorer]] : [])));
  const scorers = [...named.values()];
  let good = topics;
  if (Array.isArray(topics)) {
    // Check a list up front, so that an error in its last topic is reported before any work.
    good = topics.filter((topic) => checked(topic, scorers, options).length > 0);
  }
  return (await options.runner?.(good, named)) ?? measureTopics(good, scorers, options);
}
