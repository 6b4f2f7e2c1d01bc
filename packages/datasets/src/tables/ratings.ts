import { InputError } from '@theta/core';
import { nameOf } from '../files/bytes.js';
import type { ReadOptions } from '../options.js';
import { describe, type Fields, isFields } from '../topics/fields.js';
import { jsonEntries } from '../topics/json.js';
import { JudgmentReader, RATER_FIELD } from '../topics/judgments.js';
import { rowsOf } from '../topics/layouts.js';
import { findRoles } from '../topics/roles.js';
import { isNumeric, numberReader } from './numbers.js';
import type { Row } from './rows.js';
import { openTable } from './table.js';

/** One row of a file of scores. */
export interface Rating {
  readonly line: number;
  readonly topic: string;
  readonly system: string;
  readonly rater: string;
  /** Nothing for a missing score; an error for a bad one. */
  readonly score: (field: string) => number | undefined;
}

/** The rows of a file of scores, with the fields that may be asked for and those that hold numbers. */
export interface Ratings {
  readonly fields: readonly string[];
  readonly numeric: readonly string[];
  readonly ratings: readonly Rating[];
}

const CURE = 'Give it the columns "topic", "system", and one for each scorer and judgment.';

/** The rows of CSV or TSV. */
export async function ratingsInTable(
  text: AsyncGenerator<string>,
  path: string,
  options: ReadOptions,
): Promise<Ratings> {
  const name = nameOf(path);
  const rate = (names: readonly string[]): number => {
    const [topic, system] = keyFields(names.filter(({ length }) => length < 200));
    return topic && system ? 2 : 0;
  };
  const { header, rows: stream } = await openTable(text, path, { rate, cure: CURE }, options);
  const rows: Row[] = [];
  for await (const row of stream) {
    if (row.error) throw row.error;
    rows.push(row);
  }
  if (rows.length === 0) throw new InputError('It has a header but no rows.', { place: name });

  const keys = keyFields(header);
  const fields = header.filter((column) => column !== '' && !keys.includes(column));
  const places = new Map(header.map((column, at) => [column, at]));
  const cell = ({ cells }: Row, column = ''): string =>
    (column && cells[places.get(column) ?? -1]) ?? '';
  const cellsOf = (column: string): string[] => rows.map((row) => cell(row, column));
  const read = numberReader(fields.flatMap(cellsOf));
  const ratings = rows.map((row): Rating => {
    const [topic, system, rater] = keys.map((key) => cell(row, key).trim());
    const score = (field: string): number | undefined =>
      read(cell(row, field), `${name}:${row.line}`, field);
    return { line: row.line, topic, system, rater, score };
  });
  return { fields, numeric: fields.filter((column) => isNumeric(cellsOf(column))), ratings };
}

/** The records of JSON or JSON Lines. Their nested numbers are named as a data set's judgments are. */
export async function ratingsInJson(
  text: AsyncGenerator<string>,
  path: string,
  options: ReadOptions,
): Promise<Ratings> {
  const judgments = new JudgmentReader(options);
  const fields = new Set<string>();
  const ratings: Rating[] = [];
  for await (const { place, read } of jsonEntries(text, nameOf(path))) {
    const record = read();
    if (!isFields(record)) {
      throw new InputError(`A row must be an object, not ${describe(record)}.`, {
        place,
        cure: CURE,
      });
    }
    for (const row of rowsOf(record).flatMap(summaryRows)) {
      const keys = keyFields(Object.keys(row));
      const [topic, system, rater] = keys.map((key) => nameIn(row, key));
      if (!keys[0] || !keys[1]) {
        throw new InputError(`No field names the ${keys[0] ? 'system' : 'topic'}.`, {
          place,
          cure: CURE,
        });
      }
      const scores = judgments.read(
        Object.entries(row).filter(([name]) => !keys.includes(name)),
        place,
      );
      for (const name of scores.keys()) fields.add(name);
      const line = Number(place.slice(place.lastIndexOf(':') + 1));
      ratings.push({ line, topic, system, rater, score: (field) => scores.get(field) });
    }
  }
  if (ratings.length === 0)
    throw new InputError('It is empty.', { place: nameOf(path), cure: CURE });
  return { fields: [...fields], numeric: [...fields], ratings };
}

/** A topic of the data set format is a row for each of its summaries. */
function summaryRows(record: Fields): Fields[] {
  if (!Array.isArray(record.summaries)) return [record];
  return record.summaries
    .filter(isFields)
    .map(({ system, judgments }) => ({ topic: record.id, system, judgments }));
}

function nameIn(row: Fields, field: string | undefined): string {
  const value = field === undefined ? undefined : row[field];
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** The fields that name the topic, the system and the rater, where there are such. */
function keyFields(names: readonly string[]): (string | undefined)[] {
  const { id, system } = findRoles(names);
  return [id[0], system[0], names.find((name) => RATER_FIELD.test(name))];
}
