import { checkChoice, InputError, ThetaError } from '@theta/core';
import { quote } from '../files/errors.js';
import type { Columns } from '../options.js';
import { findColumn } from '../tables/table.js';
import { type Fields, isFields, pathsOf, valueAt } from './fields.js';
import { fromRoles, type RowContext, type Shaped } from './from-roles.js';
import { findRoles, holdsText, NAME_COLUMNS, namedColumns, type Roles } from './roles.js';

/** The advice for a table that was saved column by column. */
export const BY_ROWS = 'Save one object for each row (in pandas, orient="records").';

/**
 * In a record with an id and the format's own lists, these fields are treated as notes, not texts.
 */
const NOTE = /^(source|content|input|output|summary|abstract|target|tldr|description|doc|claim)$/;

/** Whether all fields are lists of the same length, which suggests a table saved by columns. */
export function mayBeColumns(record: Fields): boolean {
  const lengths = Object.values(record).map((value) =>
    Array.isArray(value) && !Array.isArray(value[0]) ? value.length : 0,
  );
  return lengths.length > 1 && lengths.every((length) => length > 1 && length === lengths[0]);
}

/** Turns a flat record, such as `{ article, highlights }`, into the data set format. */
export function shape(given: Fields, context: RowContext, columns?: Columns): Shaped {
  const { place } = context;
  const named = namedColumns(columns);
  if (named.length === 0 && isShaped(given)) return { fields: given };
  const record = named.reduce((fields, name) => withColumn(fields, name, place), given);
  const roles = findRoles(Object.keys(record), columns);
  if (!holdsText(roles)) {
    if ('id' in record && roles.system.length === 0) return { fields: record };
    throw noText(record, roles, place);
  }
  if (
    Object.values(record).every((value) => isFields(value) && !('text' in value)) &&
    named.length === 0
  ) {
    throw new InputError('This is a table saved column by column.', { place, cure: BY_ROWS });
  }
  return fromRoles(record, roles, context);
}

/** Whether a record is already in the data set format. `{ references, prediction }` is not. */
function isShaped(record: Fields): boolean {
  if ('summaries' in record || Array.isArray(record.pyramid)) return true;
  const { documents, references, ...others } = record;
  const lists = [documents, references].filter((list) => list !== undefined);
  if (lists.length === 0 || !lists.every(Array.isArray)) return false;
  const isSplit = (item: unknown): boolean => Array.isArray(isFields(item) ? item.text : item);
  if (lists.some(([first]) => isSplit(first))) return false;
  const roles = findRoles(
    Object.keys(others).filter((name) => !('id' in record && NOTE.test(name))),
  );
  const adds = [
    'id' in record ? [] : roles.id,
    roles.candidate,
    documents ? [] : roles.document,
    references ? [] : roles.reference,
  ];
  return adds.flat().length === 0;
}

/** The record with a column that the user named, which may be a path into its nested fields. */
function withColumn(record: Fields, name: string, place: string): Fields {
  if (findColumn(name, Object.keys(record)) !== undefined) return record;
  const nested = valueAt(record, name.split(/[.[\]]+/).filter(Boolean));
  if (nested !== undefined) return { ...record, [name]: nested };
  try {
    checkChoice('column', name, pathsOf(record));
    return record;
  } catch (error) {
    if (!(error instanceof ThetaError)) throw error;
    throw new InputError(error.problem, { place, cure: error.cure });
  }
}

function noText(record: Fields, roles: Roles, place: string): InputError {
  const seen = pathsOf(record).slice(0, 12).map(quote).join(', ') || 'none';
  const problem =
    roles.id.length > 0
      ? `No field is known to hold a text (it has ${seen}).`
      : `It has no "id" and no known field (it has ${seen}).`;
  const list = Object.keys(record).find(
    (name) => Array.isArray(record[name]) && isFields(record[name][0]),
  );
  const hint =
    roles.system.length > 0
      ? 'If it holds only scores, give it to --scores. '
      : list
        ? `If the topics are in ${quote(list)}, save that list alone. `
        : '';
  return new InputError(problem, { place, cure: hint + NAME_COLUMNS });
}
