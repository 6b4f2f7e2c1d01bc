import { OptionError } from '@theta/core';
import { writeAtomically } from '@theta/datasets';
import {
  type AgreementOptions,
  correlateTable,
  findScorer,
  identicalSystems,
  type ScoreTable,
} from '@theta/evaluate';
import { progressBar } from '@theta/kit/progress';
import { print, toJson, warn } from '@theta/kit/terminal';
import type { Accuracy, Level } from '@theta/meta-eval';
import { toRecords, toTable, toTsv } from '../correlation/report.js';
import { openSummaries } from '../evaluation/input.js';
import {
  hasTexts,
  pairedTopics,
  readOutside,
  readTable,
  scoreTopics,
  type TableFlags,
} from '../evaluation/table.js';
import { checkPlotFile } from '../plot-file.js';

interface Flags extends TableFlags, Omit<AgreementOptions, 'judgments'> {
  readonly scorer: readonly string[];
  readonly judgment: readonly string[];
  readonly level?: readonly Level[];
  readonly accuracy?: readonly Accuracy[];
  readonly cutoff?: number;
  readonly ndcgK?: number;
  readonly keepIdentical?: boolean;
  readonly plot?: string;
  readonly format?: 'table' | 'tsv' | 'json';
}

/** Resampling more scores than this takes long, so it is done only on request. */
const MAX_RESAMPLED = 50_000;

export async function correlate(flags: Flags): Promise<void> {
  const { scorer: scorers, judgment: judgments, level: levels, control, plot } = flags;
  if (scorers.length === 0) throw new OptionError('--scorer needs at least one name.');
  if (judgments.length === 0) throw new OptionError('--judgment needs at least one name.');
  checkPlotFile(plot);
  for (const name of judgments.filter((it) => scorers.includes(it))) {
    const isScorer = hasTexts(flags) && (await findScorer(name));
    const cure = isScorer ? ` For the scorer of that name, write --scorer scorer:${name}.` : '';
    warn(`"${name}" is correlated with itself.${cure}`);
  }

  const table = await tableOf(flags);
  const bar = progressBar('Correlating', { logEvery: 10_000 });
  const agreements = correlateTable(table, {
    ...{ judgments, scorers, levels, control, ...statistics(table, flags) },
    onProgress: bar.update,
    onWarning: warn,
  });
  bar.clear();
  if (flags.format === 'json') await print(toJson(agreements.flatMap(toRecords), 2));
  else await print(flags.format === 'tsv' ? toTsv(agreements) : toTable(agreements));
  if (plot !== undefined) {
    await writeAtomically(plot, await (await import('../correlation/plot.js')).plot(agreements));
  }
}

async function tableOf(flags: Flags): Promise<ScoreTable> {
  const { judgment: judgments, control = 'system', humanSummaries = 'exclude' } = flags;
  const names = [
    ...new Set([...judgments, ...flags.scorer, ...(control === 'system' ? [] : [control])]),
  ];
  if (!hasTexts(flags)) return readTable(names, flags);
  if (flags.dataset === undefined) {
    throw new OptionError('Give --dataset, --scores or both.', {
      cure: '--dataset takes summaries to score, and --scores a table of scores.',
    });
  }
  const scores = await readOutside(flags);
  const topics = await pairedTopics((await openSummaries(flags)).topics);
  // `as-published` is for reproducing papers, which counted every system.
  const { keepIdentical = humanSummaries === 'as-published' } = flags;
  const copies = (keepIdentical ? [] : identicalSystems(topics)).flatMap(([first, ...others]) => {
    const all = [first, ...others].map((system) => `"${system}"`).join(' and ');
    warn(`${all} have the same summaries, so only the first counts. --keep-identical counts each.`);
    return others;
  });
  const isOutside = judgments.some((name) =>
    scores?.columns.includes(name.replace(/^scores:/, '')),
  );
  const judged = isOutside ? undefined : judgments.map((name) => name.replace(/^judgment:/, ''));
  return scoreTopics(
    topics,
    names,
    { ...flags, humanSummaries },
    { scores, judged, without: copies },
  );
}

/** The statistics options. On a large table, resampling is off unless it was asked for. */
function statistics(table: ScoreTable, flags: Flags): Partial<AgreementOptions> {
  const { coefficient, kendall, ndcg, ndcgK: k, accuracy: accuracies, cutoff: threshold } = flags;
  const { interval, test, correction, alpha, confidence, over, resamples, seed } = flags;
  const options = {
    ...{ coefficient, kendall, ndcg, k, accuracies, threshold, interval, test, correction },
    ...{ alpha, confidence, over, resamples, seed },
  };
  const lists = flags.scorer.flatMap((name) => table.systems.map((it) => table.values(name, it)));
  const scores = lists.reduce((sum, { length }) => sum + length, 0);
  if (scores <= MAX_RESAMPLED || resamples !== undefined) return options;
  if (!interval || (!test && flags.scorer.length > 1)) {
    warn(
      'Intervals and tests were skipped because the table is large. Add --resamples 1000 to compute them.',
    );
  }
  return { ...options, interval: interval ?? 'none', test: test ?? 'none' };
}
