import { InputError } from '@theta/core';
import { nameOf } from '../files/bytes.js';
import { peek } from '../files/peek.js';
import type { TopicOptions } from '../options.js';
import { isNumeric, numberReader } from '../tables/numbers.js';
import { openTable } from '../tables/table.js';
import type { Entry } from './entry.js';
import { findRoles, NAME_COLUMNS, rateHeader } from './roles.js';

type CellReader = (cell: string, place: string, column: string) => unknown;

/** How many rows of a streamed table decide which of its columns are judgments. */
const SAMPLE = 200;

/** The rows of CSV or TSV. They stream unless they name systems. */
export async function* tableEntries(
  text: AsyncGenerator<string>,
  path: string,
  options: TopicOptions,
): AsyncGenerator<Entry> {
  const rule = {
    rate: (names: readonly string[]): number => rateHeader(names, options.columns),
    cure: `A data set is JSON Lines, JSON, CSV, TSV or a ROUGE configuration. ${NAME_COLUMNS}`,
  };
  const { header, rows } = await openTable(text, path, rule, options);
  const roles = findRoles(header, options.columns);
  const readers = header.map((column): CellReader => {
    if ([...roles.document, ...roles.reference, ...roles.candidate].includes(column))
      return textOrList;
    return column === 'budget' ? wordBudget : (cell) => cell;
  });
  const hasSystem = roles.system.length > 0;
  const needed = hasSystem ? Infinity : roles.candidate.length === 1 ? SAMPLE : 0;
  const [sample, all] = await peek(rows, (seen) => seen.length >= needed);
  const used = new Set(Object.values(roles).flat());
  const others = [...header.keys()].filter(
    (i) => header[i] && header[i] !== 'budget' && !used.has(header[i]),
  );
  const cellsOf = (i: number): string[] => sample.map(({ cells }) => cells[i] ?? '');
  const numeric = others.filter((i) => isNumeric(cellsOf(i)));
  const readNumber = numberReader(numeric.flatMap(cellsOf));
  if (hasSystem) for (const i of others) readers[i] = numeric.includes(i) ? readNumber : structured;

  // Without a system column these may not be judgments, so a bad cell is only a warning.
  const judgment = (cell: string, place: string, column: string): unknown => {
    try {
      return readNumber(cell, place, column);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return options.onWarning?.(error.message);
    }
  };
  for await (const { line, cells, error } of all) {
    const place = `${nameOf(path)}:${line}`;
    const field = (i: number, read: CellReader): [string, unknown] => [
      header[i],
      read(cells[i].trim(), place, header[i]),
    ];
    const read = (): unknown => {
      if (error) throw error;
      const fields = header.flatMap((column, i) => (column === '' ? [] : [field(i, readers[i])]));
      if (!hasSystem && numeric.length > 0) {
        fields.push(['judgments', Object.fromEntries(numeric.map((i) => field(i, judgment)))]);
      }
      return Object.fromEntries(fields);
    };
    yield { place, read };
  }
}

/** Parses a cell that holds JSON or a Python literal. Other cells are returned as they are. */
function structured(cell: string): unknown {
  if (!/^[[{]/.test(cell) || cell.length > 2 ** 20 || /[[{][\s[{]{100}/.test(cell)) return cell;
  try {
    return JSON.parse(
      cell.replace(new RegExp(STRING, 'g'), (text) => JSON.stringify(unquote(text))),
    );
  } catch {
    return cell;
  }
}

function wordBudget(cell: string): unknown {
  return cell === '' ? undefined : { words: /^\d+$/.test(cell) ? Number(cell) : cell };
}

const STRING = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const LIST = new RegExp(String.raw`^\[\s*(?:(?:${STRING})\s*(?:,\s*)?)+\]$`);
const ESCAPES = new Map([
  ['n', '\n'],
  ['r', '\r'],
  ['t', '\t'],
]);

/** pandas saves a list of texts in one cell, as Python or JSON would write it. */
function textOrList(cell: string): unknown {
  if (/^\[\s*\[\s*["']/.test(cell)) return structured(cell);
  if (cell[0] !== '[' || cell.length > 2 ** 20 || !LIST.test(cell)) return cell;
  return cell.match(new RegExp(STRING, 'g'))?.map(unquote);
}

function unquote(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|x[\da-f]{2}|.)/g, (_, code: string) =>
      code.length > 1
        ? String.fromCharCode(Number.parseInt(code.slice(1), 16))
        : (ESCAPES.get(code) ?? code),
    );
}
