// A table for a paper, with the packages booktabs and graphicx.
import { escapeLatex } from '@theta/evaluate';
import type { Cell, Table } from '../results.js';
import { formatCell, numericColumns, oneLine, stacksIntervals } from './tables.js';

type Row = Table['rows'][number];

/** A column with a cell of more characters is treated as prose, and wraps. */
const PROSE = 50;
/** The total width of a table's prose columns in ems, and the characters per em. */
const [PROSE_WIDTH, CHARACTERS_PER_EM] = [42, 1.9];
/** The lines of one float. A longer table is continued in another. */
const LINES = 60;

/** One float or several, each shrunk if it would not fit the page. */
export function toLatex(table: Table, label: string): string {
  const { columns, rows } = table;
  const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : '');
  const isProse = columns.map((_, c) => rows.some((row) => textOf(row[c]).length > PROSE));
  const width = Math.floor(PROSE_WIDTH / Math.max(1, isProse.filter(Boolean).length));
  const alignments = numericColumns(table).map((isNumeric, c) =>
    isNumeric ? 'r' : isProse[c] ? `p{${width}em}` : 'l',
  );
  const stacked = stacksIntervals(table);
  function write(cell: Cell, c: number): string {
    const [value, interval] = formatCell(cell, columns[c]);
    if (isProse[c]) return `\\raggedright ${toText(value)}`;
    if (typeof cell === 'string' || value === '–') return toText(value);
    if (!interval) return `$${value}$`;
    const parts = [`$${value}$`, `{\\scriptsize $${interval}$}`];
    return stacked
      ? `\\begin{tabular}[t]{@{}r@{}}${parts.join('\\\\[-2pt]')}\\end{tabular}`
      : parts.join(' ');
  }
  const linesOf = (row: Row): number =>
    Math.max(
      stacked ? 2 : 1,
      ...row.map((cell) => Math.ceil(textOf(cell).length / (width * CHARACTERS_PER_EM))),
    );
  // `\raggedright` gives `\\` another meaning.
  const line = (cells: readonly string[]): string => `${cells.join(' & ')} \\tabularnewline`;
  const float = (some: readonly Row[], part: number): string[] => [
    '\\begin{table*}[tp]',
    '\\centering\\small',
    '\\resizebox*{!}{\\ifdim\\totalheight>0.8\\textheight 0.8\\textheight\\else\\totalheight\\fi}{%',
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{${alignments.join('')}}`,
    '\\toprule',
    line(columns.map(({ name }) => toText(name))),
    '\\midrule',
    ...some.map((row) => line(row.map(write))),
    '\\bottomrule',
    '\\end{tabular}}}',
    part === 0
      ? `\\caption{${toText(`${table.title}. ${table.reading}`)}}\\label{tab:${label}}`
      : `\\caption{${toText(table.title)}, continued.}`,
    '\\end{table*}',
  ];
  return [
    '% Needs \\usepackage{booktabs,graphicx}',
    ...pagesOf(rows, linesOf).flatMap(float),
    '',
  ].join('\n');
}

/** Splits the rows into as few floats as possible, of about equal length. */
function pagesOf(rows: readonly Row[], linesOf: (row: Row) => number): Row[][] {
  const total = rows.reduce((sum, row) => sum + linesOf(row), 0);
  const pages: Row[][] = Array.from({ length: Math.ceil(total / LINES) }, () => []);
  let above = 0;
  for (const row of rows) {
    pages[Math.floor((above * pages.length) / total)].push(row);
    above += linesOf(row);
  }
  return pages.filter((page) => page.length > 0);
}

/** Text for LaTeX, in which a name such as θ_R2 gets its subscript. */
function toText(text: string): string {
  return escapeLatex(oneLine(text)).replace(/\\theta\$\\_([A-Za-z\d]+)/g, '\\theta_\\mathrm{$1}$$');
}
