import { checkChoice } from '@theta/core';
import { type Results, signaturesOf } from '../reports/results.js';
import { escapeLatex } from './latex.js';
import { layOutResults, type ResultCell, type ResultsLayout } from './layout.js';
import { alignColumns, oneLine, pad } from './text.js';

/** The formats of `formatResults`. */
export type ResultsFormat = 'text' | 'markdown' | 'latex';

/**
 * The results with a row for each system, a caption and the signatures. Markdown and LaTeX set the
 * best mean of each column in bold, and keep the signatures in comments.
 */
export function formatResults(results: Results, format: ResultsFormat = 'text'): string {
  const writers = { text: toText, markdown: toMarkdown, latex: toLatex };
  const write = writers[checkChoice('format', format, ['text', 'markdown', 'latex'])];
  return write(layOutResults(results), signaturesOf(results).map(oneLine)).join('\n').trimEnd();
}

function gridOf(
  { header, rows }: ResultsLayout,
  name: (text: string) => string,
  number: (cell: ResultCell) => string,
): string[][] {
  return [
    header.map(name),
    ...rows.map(({ system, cells }) => [
      name(system),
      ...cells.map((it) => (it ? number(it) : name('–'))),
    ]),
  ];
}

function toText(layout: ResultsLayout, signatures: readonly string[]): string[] {
  const hasMarks = layout.rows.some(({ cells }) => cells.some((cell) => cell?.significant));
  const number = ({ value, interval = '', intervalWidth, significant }: ResultCell): string =>
    `${value}${significant ? '*' : hasMarks ? ' ' : ''}${interval.padStart(intervalWidth && intervalWidth + 1)}`;
  return [alignColumns(gridOf(layout, String, number)), '', ...layout.caption, '', ...signatures];
}

function toMarkdown(layout: ResultsLayout, signatures: readonly string[]): string[] {
  const text = (words: string): string => oneLine(words).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');
  const number = ({ value, interval, best, significant }: ResultCell): string =>
    `${best ? `**${value}**` : value}${significant ? '\\*' : ''}${interval ? ` ${interval}` : ''}`;
  const [header, ...rows] = pad(gridOf(layout, text, number)).lines;
  const rule = header.map(({ length }, c) =>
    c === 0 ? '-'.repeat(length) : ':'.padStart(Math.max(2, length), '-'),
  );
  return [
    ...[header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`),
    '',
    text(layout.caption.join(' ')),
    ...(signatures.length > 0
      ? ['', '<!--', ...signatures.map((it) => it.replaceAll('>', '&gt;')), '-->']
      : []),
  ];
}

function toLatex(layout: ResultsLayout, signatures: readonly string[]): string[] {
  const number = ({ value, interval, best, significant }: ResultCell): string => {
    const mean = `$${best ? `\\mathbf{${value}}` : value}${significant ? '^{*}' : ''}$`;
    return interval ? `${mean} {\\scriptsize $${interval}$}` : mean;
  };
  const [header, ...rows] = gridOf(layout, escapeLatex, number).map(
    (row) => `${row.join(' & ')} \\\\`,
  );
  return [
    '% Needs \\usepackage{booktabs,graphicx}',
    ...signatures.map((signature) => `% ${signature}`),
    '\\begin{table*}',
    '\\centering',
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{l${'r'.repeat(layout.header.length - 1)}}`,
    ...['\\toprule', header, '\\midrule', ...rows, '\\bottomrule'],
    '\\end{tabular}}',
    `\\caption{${escapeLatex(layout.caption.join(' '))}}`,
    '\\end{table*}',
  ];
}
