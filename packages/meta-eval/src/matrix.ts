import { InputError, LimitError } from '@theta/core';

/** A score, or null or undefined where there is none. */
export type Cell = number | null | undefined;

/** Scores with a row for each system and a column for each topic. */
export type Matrix = readonly (readonly Cell[])[];

/** The score of one system's summary of one topic. */
export interface ScoreRecord {
  readonly topic: string;
  readonly system: string;
  readonly value: Cell;
}

/** The names of a matrix's rows and columns. */
export interface Axes {
  readonly systems: readonly string[];
  readonly topics: readonly string[];
}

/** A matrix with the names of its rows and columns. */
export interface LabelledMatrix extends Axes {
  readonly matrix: Matrix;
}

const maxCells = 20_000_000;

/**
 * Lays records out as a matrix: systems by name (2 before 10), topics as they first appear. To line
 * it up with another, pass that one as `axes`: records outside them are then left out.
 */
export function toMatrix(records: readonly ScoreRecord[], axes?: Axes): LabelledMatrix {
  checkList(records, 'records');
  const odd = records.findIndex((it) => it?.topic == null || it.system == null || !('value' in it));
  if (odd >= 0) {
    throw new InputError('A record needs "topic", "system" and "value".', {
      place: `item ${odd + 1}`,
      cure: 'Write null for a missing score.',
    });
  }
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const systems = axes?.systems ?? [...new Set(records.map(({ system }) => system))].sort(byName);
  const topics = axes?.topics ?? [...new Set(records.map(({ topic }) => topic))];
  if (systems.length * topics.length > maxCells) {
    throw new LimitError(
      `${systems.length} systems by ${topics.length} topics is past the limit of ${maxCells} cells.`,
      { cure: 'Give a system the same name in every topic.' },
    );
  }
  const rows = new Map(systems.map((system, row) => [system, row]));
  const columns = new Map(topics.map((topic, column) => [topic, column]));
  const matrix = systems.map(() => new Array<Cell>(topics.length).fill(undefined));
  for (const { topic, system, value } of records) {
    const row = rows.get(system);
    const column = columns.get(topic);
    if (row === undefined || column === undefined) continue;
    if (matrix[row][column] !== undefined) {
      throw new InputError('This pair is given twice.', {
        place: `topic "${topic}", system "${system}"`,
        cure: 'Keep one, or give the two systems different names.',
      });
    }
    matrix[row][column] = value ?? null;
  }
  return { systems, topics, matrix };
}

/** Whether a cell holds a score. Anything but a finite number or a gap is an error. */
export function isScore(cell: Cell, row: number, column?: number): cell is number {
  if (cell === null || cell === undefined) return false;
  if (Number.isFinite(cell)) return true;
  throw new InputError(`${typeof cell === 'string' ? `"${cell}"` : cell} is not a finite number.`, {
    place: column === undefined ? `item ${row + 1}` : `row ${row + 1}, column ${column + 1}`,
    cure: 'Write null for a missing score.',
  });
}

/** Throws unless it is an array, plain or typed. */
export function checkList(list: unknown, what: string): void {
  if (!isList(list)) throw new InputError(`The ${what} must be an array.`);
}

function isList(list: unknown): boolean {
  return Array.isArray(list) || ArrayBuffer.isView(list);
}

/** The size that the matrices share; an error if they do not. */
export function shapeOf(matrices: readonly Matrix[]): { systems: number; topics: number } {
  checkList(matrices, 'matrices');
  const systems = matrices[0]?.length ?? 0;
  const topics = matrices[0]?.[0]?.length ?? 0;
  const fits = (row: readonly Cell[]): boolean => isList(row) && row.length === topics;
  if (
    !matrices.every((matrix) => isList(matrix) && matrix.length === systems && matrix.every(fits))
  ) {
    throw new InputError('The scores are not matrices of one size.', {
      cure: 'Give each a row for every system and a column for every topic, with null for a gap.',
    });
  }
  return { systems, topics };
}

/** Equally long lists, without the places at which any of them has a gap. */
export function completeCases(lists: readonly ArrayLike<Cell>[]): Float64Array[] {
  for (const list of lists) checkList(list, 'scores');
  const lengths = lists.map(({ length }) => length);
  if (new Set(lengths).size > 1) {
    throw new InputError(`Lists of ${lengths.join(' and ')} scores do not pair up.`, {
      cure: 'Write null for a missing score.',
    });
  }
  const kept = lengths.map((length) => new Float64Array(length));
  let count = 0;
  for (let i = 0; i < lengths[0]; i++) {
    let complete = true;
    for (let k = 0; k < lists.length; k++) {
      const cell = lists[k][i];
      if (isScore(cell, i)) kept[k][count] = cell;
      else complete = false;
    }
    if (complete) count++;
  }
  return kept.map((list) => list.subarray(0, count));
}

/** The entries of an object or a Map; an error for anything else. */
export function namedEntries<Value>(
  named: ReadonlyMap<string, Value> | Readonly<Record<string, Value>>,
  what: string,
): [string, Value][] {
  if (named instanceof Map) return [...named];
  if (typeof named === 'object' && named !== null && !Array.isArray(named)) {
    return Object.entries(named);
  }
  throw new InputError(`The ${what} must be an object or a Map, from names to scores.`);
}
