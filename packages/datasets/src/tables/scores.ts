import { checkChoice, InputError } from '@theta/core';
import { extensionOf, nameOf } from '../files/bytes.js';
import { quote } from '../files/errors.js';
import { peek } from '../files/peek.js';
import { streamText } from '../files/text.js';
import { checkOptions, type ReadOptions } from '../options.js';
import { addTo } from '../topics/groups.js';
import { averageRaters } from '../topics/judgments.js';
import { warnOfNearNames } from '../topics/near-names.js';
import { type Rating, ratingsInJson, ratingsInTable } from './ratings.js';
import { findColumn } from './table.js';

/** What `readScores` takes. */
export interface ScoreOptions extends ReadOptions {
  /** The columns to read, in any letter case. Default: each that holds mostly numbers. */
  readonly columns?: readonly string[];
}

/** One summary's scores. */
export interface ScoreRow {
  readonly topic: string;
  readonly system: string;
  /** By column. A missing score has no entry. */
  readonly scores: ReadonlyMap<string, number>;
}

/** A table of scores. */
export interface ScoreTable {
  /** The columns that were read, spelled as they were asked for. */
  readonly columns: readonly string[];
  readonly rows: readonly ScoreRow[];
}

/**
 * Reads CSV, TSV or JSON records with a topic, a system, and a field for each scorer and judgment.
 * Empty and `NA` cells are missing. Rows that name their rater are averaged; otherwise a repeated
 * pair is an error that names its row, as a bad number is.
 */
export async function readScores(path: string, options: ScoreOptions = {}): Promise<ScoreTable> {
  checkOptions(options);
  const name = nameOf(path);
  const [head, text] = await peek(streamText(path, options), (seen) =>
    /\S/.test(seen.at(-1) ?? ''),
  );
  const isJson = /json/.test(extensionOf(path)) || /^\s*(\[\s*)?\{\s*"/.test(head.join(''));
  const { fields, numeric, ratings } = await (isJson ? ratingsInJson : ratingsInTable)(
    text,
    path,
    options,
  );
  const columns = options.columns ?? numeric;
  const chosen = columns.map(
    (column) => findColumn(column, fields) ?? checkChoice('column', column, fields),
  );

  const byPair = new Map<string, Rating[]>();
  for (const rating of ratings) {
    checkRating(rating, byPair.get(`${rating.topic}\0${rating.system}`) ?? [], name);
    addTo(byPair, `${rating.topic}\0${rating.system}`, rating);
  }
  const scoresOf = ({ score }: Rating): [string, number][] =>
    columns.flatMap((column, i): [string, number][] => {
      const value = score(chosen[i]);
      return value === undefined ? [] : [[column, value]];
    });
  const rows = Array.from(byPair.values(), (rated) => ({
    topic: rated[0].topic,
    system: rated[0].system,
    scores: rated.length === 1 ? new Map(scoresOf(rated[0])) : averageRaters(rated.map(scoresOf)),
  }));
  for (const kind of ['topic', 'system'] as const) {
    warnOfNearNames(
      kind,
      rows.map((row) => row[kind]),
      name,
      options,
    );
  }
  return { columns, rows };
}

function checkRating(
  { line, topic, system, rater }: Rating,
  others: readonly Rating[],
  name: string,
): void {
  const place = `${name}:${line}`;
  if (!topic || !system) {
    const cure = 'Fill it in on every row, or remove the row.';
    throw new InputError(`This row has no ${topic ? 'system' : 'topic'}.`, { place, cure });
  }
  const earlier = others.find((other) => other.rater === rater);
  if (!earlier) return;
  throw new InputError(
    `Topic ${quote(topic)}, system ${quote(system)} is also on line ${earlier.line}.`,
    {
      place,
      cure: 'Keep one row for each pair, or name each row\'s rater in a column "rater" to have them averaged.',
    },
  );
}
