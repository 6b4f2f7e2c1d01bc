import { checkChoice, InputError, OptionError, type Topic } from '@theta/core';
import { placeOf } from '@theta/datasets';
import {
  compareTable,
  type DatasetOptions,
  formatResults,
  type Results,
  type ResultsFormat,
  resultsOf,
  type ScoreTable,
  signaturesOf,
} from '@theta/evaluate';
import { fail } from '@theta/kit/run';
import { print, toJson, warn } from '@theta/kit/terminal';
import {
  checkGates,
  comparisonOptions,
  type GateFlags,
  limitedMetrics,
} from '../evaluation/gates.js';
import { openSummaries } from '../evaluation/input.js';
import { PerSummaryWriter } from '../evaluation/per-summary.js';
import { isSheetFormat, Sheet, type SheetFormat } from '../evaluation/sheet.js';
import {
  hasTexts,
  readOutside,
  readTable,
  scoreTopics,
  type TableFlags,
} from '../evaluation/table.js';
import { warnOfUnusedFlags } from '../unread-flags.js';

interface Flags extends TableFlags, GateFlags {
  readonly metric?: readonly string[];
  readonly perSummary?: boolean;
  readonly format?: SheetFormat | ResultsFormat | 'html';
}

const MEANS = ['system', 'metric', 'score', 'low', 'high', 'recall', 'precision', 'f', 'summaries'];

export async function evaluate(flags: Flags): Promise<void> {
  const { perSummary, baseline } = flags;
  const { format = baseline === undefined || perSummary ? 'table' : 'text' } = flags;
  if (flags.metric?.length === 0) throw new OptionError('--metric needs at least one name.');
  if (flags.failOnDrop && baseline === undefined) {
    throw new OptionError('--fail-on-drop needs a --baseline.');
  }
  if (baseline === undefined)
    warnOfUnusedFlags(flags, ['test', 'correction', 'alpha'], 'no --baseline');
  if (perSummary && format !== 'html') return evaluateEach(format, flags);

  const page =
    format === 'html' ? new (await import('../evaluation/page.js')).ResultsPage() : undefined;
  const table = await tableOf(flags, { onTopic: page && ((scored) => page.add(scored)) });
  const results = resultsOf(table, comparisonOptions(flags));
  if (format === 'html') await print(page?.render(results) ?? '');
  else if (isSheetFormat(format)) await writeMeans(results, format);
  else await print(formatResults(results, format));
  checkGates(table, results.comparisons, flags);
}

async function writeMeans(results: Results, format: SheetFormat): Promise<void> {
  const tests = results.comparisons.length > 0 ? ['difference', 'p', 'significant'] : [];
  const sheet = new Sheet(format, [...MEANS, ...tests]);
  await sheet.write(results.means.map((mean) => ({ ...mean })));
  await sheet.close(signaturesOf(results));
}

async function evaluateEach(format: string, flags: Flags): Promise<void> {
  if (!isSheetFormat(format) || !hasTexts(flags)) {
    throw new OptionError(
      '--per-summary takes summaries, and --format table, tsv, json, jsonl or html.',
    );
  }
  warnOfUnusedFlags(
    flags,
    flags.failOnDrop ? [] : ['confidence', 'resamples', 'baseline'],
    '--per-summary',
  );
  const serves = format === 'jsonl' && flags.dataset === '-';
  const writer = new PerSummaryWriter(format, serves);
  const table = await tableOf(flags, {
    onTopic(scored) {
      const { topic } = scored;
      if (serves && topic && !topic.summaries?.length) reportNoSummary(topic, flags);
      return writer.add(scored);
    },
    keepRows: flags.failOnDrop === true || limitedMetrics(flags).length > 0,
    ...(serves && { maxWait: 5, onError: flags.keepGoing ? answerWithError : undefined }),
  });
  await writer.end(table.columns.map(({ signature }) => signature));
  checkGates(table, flags.failOnDrop ? compareTable(table, comparisonOptions(flags)) : [], flags);
}

/** A program that waits for each line's answer must get one for a bad line too. */
function answerWithError(error: InputError): void {
  process.stdout.write(`${toJson({ error: error.message })}\n`);
  fail(error);
}

/** Reports a line without a summary, since a program that waits for its scores would hang. */
function reportNoSummary(topic: Topic, { keepGoing }: Flags): void {
  const error = new InputError('It has no summary to score.', {
    place: placeOf(topic),
    cure: 'Put it under "prediction", or name its field in --candidate-column.',
  });
  if (keepGoing) answerWithError(error);
  else warn(error.message);
}

async function tableOf(flags: Flags, options: DatasetOptions): Promise<ScoreTable> {
  const { metric, baseline } = flags;
  const systems = flags.system && [...new Set([...flags.system, ...[baseline ?? []].flat()])];
  const limited = limitedMetrics(flags);
  if (!hasTexts(flags))
    return readTable(metric && [...new Set([...metric, ...limited])], flags, systems);

  const scores = await readOutside(flags);
  if (baseline !== undefined && flags.candidates && !scores) {
    checkChoice('baseline', baseline, flags.system ?? flags.candidates);
  }
  const bySources = flags.documents && !flags.references;
  const chosen = metric ?? (bySources ? ['faithfulness'] : ['rouge-1', 'rouge-2', 'rouge-lsum']);
  // All outside columns are shown, unless --metric picks some.
  const outside = scores?.columns ?? [];
  const picks = outside.some(
    (name) => metric?.includes(name) || metric?.includes(`scores:${name}`),
  );
  const names = [...new Set([...chosen, ...(picks ? [] : outside), ...limited])];
  if (flags.compat === 'rouge-1.5.5' && names.includes('rouge-l')) {
    warn('What ROUGE-1.5.5 calls ROUGE-L is rouge-lsum here; rouge-l compares the whole texts.');
  }
  const reading = options.maxWait ? { group: false, onError: options.onError } : {};
  const { topics, language } = await openSummaries(flags, reading);
  const defaults = metric ? [] : chosen.filter((name) => !outside.includes(name));
  const more = { ...options, scores, systems };
  return scoreTopics(topics, names, { ...flags, language }, more, defaults);
}
