import { OptionError, type Topic } from '@theta/core';
import {
  compareTable,
  formatResults,
  type ResultsFormat,
  resultsOf,
  type ScoreTable,
} from '@theta/evaluate';
import { progressBar } from '@theta/kit/progress';
import { print, toJson } from '@theta/kit/terminal';
import { toTable, toTsv } from '../comparison/report.js';
import {
  checkGates,
  comparisonOptions,
  type GateFlags,
  limitedMetrics,
} from '../evaluation/gates.js';
import { openSummaries } from '../evaluation/input.js';
import {
  hasTexts,
  pairedTopics,
  readOutside,
  readTable,
  scoreTopics,
  type TableFlags,
} from '../evaluation/table.js';

interface Flags extends TableFlags, GateFlags {
  readonly metric: readonly string[];
  readonly format?: 'table' | 'tsv' | 'json' | ResultsFormat;
}

export async function compare(named: readonly string[], given: Flags): Promise<void> {
  const { format = 'table' } = given;
  if (given.metric.length === 0) throw new OptionError('--metric needs at least one name.');
  const systems = systemsOf(named, given);
  const isResults = format === 'text' || format === 'markdown' || format === 'latex';
  const flags = {
    ...given,
    baseline: given.baseline ?? (systems?.length === 2 ? systems[1] : undefined),
  };
  if (flags.baseline === undefined && (flags.failOnDrop || isResults)) {
    const flag = flags.failOnDrop ? '--fail-on-drop' : `--format ${format}`;
    throw new OptionError(`${flag} needs a --baseline, or two systems of which it is the second.`);
  }
  const table = await tableOf(systems, named, flags);
  const bar = progressBar('Comparing', { logEvery: 10_000 });
  const options = { ...comparisonOptions(flags), systems, onProgress: bar.update };
  const results = isResults ? resultsOf(table, options) : undefined;
  const comparisons = results?.comparisons ?? compareTable(table, options);
  bar.clear();
  if (results && isResults) await print(formatResults(results, format));
  else if (format === 'json') await print(toJson(comparisons, 2));
  else await print(format === 'tsv' ? toTsv(comparisons) : toTable(comparisons, flags));
  checkGates(table, comparisons, flags);
}

/** The systems to compare, the baseline among them, or nothing for all that the data has. */
function systemsOf(named: readonly string[], flags: Flags): string[] | undefined {
  const systems = named.length > 0 ? named : (flags.candidates ?? flags.candidateColumn);
  if (!systems) return undefined;
  const twice = systems.find((system, i) => systems.indexOf(system) !== i);
  if (twice !== undefined) throw new OptionError(`"${twice}" is named twice.`);
  return [...new Set([...systems, ...[flags.baseline ?? []].flat()])];
}

async function tableOf(
  systems: string[] | undefined,
  named: readonly string[],
  flags: Flags,
): Promise<ScoreTable> {
  const names = [...new Set([...flags.metric, ...limitedMetrics(flags)])];
  if (!hasTexts(flags)) return readTable(names, flags, systems);
  const scores = await readOutside(flags);
  const { topics, language } = await openSummaries({
    ...flags,
    system: named.length > 0 ? named : undefined,
  });
  const all = await pairedTopics(topics);
  if (!scores) checkTableSystems(systems ?? [], all, flags);
  const humanSummaries = flags.humanSummaries ?? 'jackknife';
  return scoreTopics(all, names, { ...flags, language, humanSummaries }, { scores, systems });
}

/**
 * Only the usual column names are recognized as summaries, so this error says how to name others.
 */
function checkTableSystems(
  systems: readonly string[],
  topics: readonly Topic[],
  flags: Flags,
): void {
  const found = new Set(topics.flatMap(({ summaries = [] }) => summaries.map((it) => it.system)));
  const missing = systems.find((system) => !found.has(system));
  if (missing === undefined || found.size > 1 || flags.candidateColumn || flags.candidates) return;
  throw new OptionError(`No summary is by "${missing}".`, {
    place: flags.dataset,
    cure: `If the systems are columns of a table, add --candidate-column ${systems.join(',')}.`,
  });
}
