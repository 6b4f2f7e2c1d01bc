import { OptionError } from '@theta/core';
import { formatRow, readDocuments, readText, writeAtomically } from '@theta/datasets';
import { type Chart, renderChart } from '@theta/kit/chart';
import { formatTable } from '@theta/kit/table';
import { print, toJson, warn } from '@theta/kit/terminal';
import { type ImportanceReport, importance, measureImportance } from '@theta/scoring';
import { summarizeTopic } from '@theta/summarize';
import { prepare } from '@theta/text';
import { readOptions } from '../dataset.js';
import { readKnowledge } from '../knowledge.js';
import type { InputFlags } from '../options.js';
import { checkPlotFile } from '../plot-file.js';

interface Flags extends InputFlags {
  readonly background?: string[];
  readonly query?: string;
  readonly knowledge?: string;
  readonly summary?: string;
  readonly words?: number;
  readonly alpha?: number;
  readonly beta?: number;
  readonly ngram?: number;
  readonly top?: number;
  readonly format?: 'table' | 'tsv' | 'json';
  readonly plot?: string;
}

const DISTRIBUTIONS = ['sources', 'background', 'importance'] as const;
const COLUMNS = ['unit', 'count', ...DISTRIBUTIONS] as const;
const MOST_PLOTTED = 100;

export async function showImportance(paths: string[], flags: Flags): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new OptionError('There is nothing to measure.', {
      cure: 'Name a file or a folder, or pipe text in; see "theta importance --help".',
    });
  }
  checkPlotFile(flags.plot);
  const reading = readOptions(flags);
  const documents = await readDocuments(paths.length > 0 ? paths : ['-'], reading);
  const background = flags.background && (await readDocuments(flags.background, reading));
  const { query, language, tokens, sentencePerLine } = flags;
  const topic = prepare({ documents, background, query }, { language, tokens, sentencePerLine });
  const given = flags.knowledge === undefined ? {} : await readKnowledge(flags.knowledge);
  const { alpha = given.alpha, beta = given.beta } = flags;
  const theory = { ...given, alpha, beta, n: flags.ngram };
  const summary =
    flags.summary === undefined
      ? (await summarizeTopic(topic, { theta: importance(theory), words: flags.words })).text
      : await readText(flags.summary, reading);

  const report = measureImportance(topic, { ...theory, summary, top: flags.top });
  for (const warning of report.warnings) warn(warning);
  if (flags.plot !== undefined) await writeAtomically(flags.plot, await renderChart(chart(report)));
  if (flags.format === 'json') {
    await print(
      toJson({ ...report, summary: report.summary && { text: summary, ...report.summary } }, 2),
    );
  } else if (flags.format === 'tsv') {
    const rows = report.units.map((unit) => COLUMNS.map((column) => unit[column]));
    await print([COLUMNS, ...rows].map((row) => formatRow(row, 'tsv')).join('\n'));
  } else {
    const best = flags.summary === undefined ? [`The summary:\n${summary}`] : [];
    await print([quantitiesTable(report), unitsTable(report), ...best].join('\n\n'));
  }
}

function quantitiesTable({ summary, ...topic }: ImportanceReport): string {
  const quantities = [
    ['entropy', topic.entropy, 'how varied the sources are'],
    [
      'potential information',
      topic.potentialInformation,
      'how much the reader can learn from them',
    ],
    ['summarizability', topic.summarizability, 'higher: more summaries are equally good'],
    ['redundancy', summary?.redundancy, 'lower: the summary repeats less'],
    ['relevance', summary?.relevance, 'higher: it says what the sources stress'],
    ['informativeness', summary?.informativeness, 'higher: it is newer to the reader'],
    ['importance', summary?.importance, 'those three together; 0 is the best'],
    ['KL to background', summary?.klBackground, 'a baseline for novelty'],
    ['JS to background', summary?.jsBackground, 'the same, from 0 to 1'],
  ] as const;
  return formatTable(
    ['quantity', 'bits', 'meaning'],
    quantities.map(([name, bits, meaning]) => [name, bits?.toFixed(3) ?? '-', meaning]),
  );
}

function unitsTable({ units }: ImportanceReport): string {
  const rows = units.map((unit) => [
    unit.unit,
    String(unit.count),
    ...DISTRIBUTIONS.map((name) => `${(100 * unit[name]).toFixed(2)}%`),
  ]);
  return formatTable(COLUMNS, rows);
}

/** The three distributions side by side, as in the thesis's figure 5.4. */
function chart({ units }: ImportanceReport): Chart {
  return {
    data: { values: units.slice(0, MOST_PLOTTED) },
    transform: [{ fold: [...DISTRIBUTIONS] }],
    mark: 'bar',
    resolve: { scale: { x: 'independent' } },
    width: 180,
    height: { step: 16 },
    encoding: {
      column: {
        field: 'key',
        sort: [...DISTRIBUTIONS],
        title: null,
        header: { labelFontSize: 13 },
      },
      y: { field: 'unit', type: 'nominal', sort: null, title: null },
      x: {
        field: 'value',
        type: 'quantitative',
        title: 'probability',
        axis: { format: '~%', tickCount: 3 },
      },
      color: {
        field: 'key',
        legend: null,
        scale: { domain: [...DISTRIBUTIONS], range: ['#4c78a8', '#9aa5b1', '#e07b39'] },
      },
    },
  };
}
