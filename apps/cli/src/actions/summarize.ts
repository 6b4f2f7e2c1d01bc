import { parse } from 'node:path';
import { type Document, OptionError } from '@theta/core';
import { readDocuments } from '@theta/datasets';
import { fromFailure, toFailure } from '@theta/kit/errors';
import { progressBar } from '@theta/kit/progress';
import { print, toJson, warn } from '@theta/kit/terminal';
import {
  type SummarizeOptions,
  type SummaryResult,
  summarize as summarizeDocuments,
} from '@theta/summarize';
import { openDataset, readOptions } from '../dataset.js';
import { mapTopics } from '../jobs/map-topics.js';
import { type SummarizeJobFlags, summarizeOptions, usesModel } from '../jobs/summarize.js';
import type { DatasetFlags } from '../options.js';
import { writeBack } from '../write-back.js';

interface Flags extends Omit<SummarizeJobFlags, 'background'>, DatasetFlags {
  readonly background?: string[];
  readonly format?: 'text' | 'json' | 'html';
  readonly system?: string;
}

export async function summarize(paths: string[], flags: Flags): Promise<void> {
  checkUsage(paths, flags);
  checkModels(flags);
  const background =
    flags.background && (await readDocuments(flags.background, readOptions(flags)));
  const settings = { ...flags, background, modelThreads: flags.threads };
  if (flags.dataset !== undefined) return summarizeDataset(flags.dataset, settings);

  const options = await summarizeOptions(settings);
  const documents = await readDocuments(paths.length > 0 ? paths : ['-'], readOptions(flags));
  const result = await search(documents, options).catch((error) => {
    throw fromFailure(toFailure(error), paths.length > 3 ? undefined : paths.join(', '));
  });
  for (const warning of result.warnings) warn(warning);
  if (flags.format === 'html') {
    await print(await (await import('../explanation/page.js')).explanationPage(result, documents));
  } else {
    // Leave out the trace: it holds timings, and equal runs must give identical output.
    await print(flags.format === 'json' ? toJson({ ...result, trace: undefined }, 2) : result.text);
  }
}

/** Prints each topic with one more summary. A topic in which nothing fits gets an empty one. */
async function summarizeDataset(
  path: string,
  flags: Omit<Flags, 'background'> & SummarizeJobFlags,
): Promise<void> {
  const system = flags.system ?? parse(flags.theta).name;
  let [topics, empty] = [0, 0];
  const job = usesModel(flags) ? { ...flags, threads: 1 } : flags;
  for await (const { topic, result } of mapTopics(openDataset(path, flags), 'summarize', job)) {
    topics++;
    if ('nothingFits' in result) {
      empty++;
      const warnings = [`Topic "${topic.id}" gets an empty summary. ${result.nothingFits}`];
      await writeBack(topic, system, { text: '', warnings }, {});
    } else
      await writeBack(topic, system, result, { proved: result.proved, stopped: result.stopped });
  }
  if (empty > 0)
    warn(`${empty} of ${topics} topics got an empty summary. Raise the budget to fill them.`);
}

function checkUsage(paths: readonly string[], flags: Flags): void {
  const { dataset, format, ranking } = flags;
  const datasetFlag = Object.keys(flags).find((name) =>
    /^system$|^(?:system|reference|candidate)Column$/.test(name),
  );
  if (dataset === undefined && datasetFlag) {
    throw new OptionError(`--${datasetFlag.replace('Column', '-column')} is for a data set.`, {
      cure: 'Name one with --dataset, or leave the option out.',
    });
  }
  if (flags.idColumn !== undefined && dataset === undefined && !flags.documentColumn) {
    throw new OptionError('--id-column is for a data set, or goes with --document-column.', {
      cure: 'Add one of those, or leave the option out.',
    });
  }
  if (dataset !== undefined && paths.length > 0) {
    throw new OptionError('Both files and --dataset are given.', {
      cure: 'Give one or the other.',
    });
  }
  if (dataset !== undefined && format !== undefined && format !== 'json') {
    throw new OptionError(`--dataset writes JSON Lines, not ${format}.`, {
      cure: 'Leave out --format.',
    });
  }
  if (ranking && (format !== 'json' || dataset !== undefined)) {
    throw new OptionError('--ranking adds to the JSON output for files.', {
      cure: 'Add --format json.',
    });
  }
  if (dataset === undefined && paths.length === 0 && process.stdin.isTTY) {
    throw new OptionError('There is nothing to summarize.', {
      cure: 'Name a file or a folder, or pipe text in; see "theta summarize --help".',
    });
  }
}

/** Rejects flags that would have no effect, before any model loads. */
function checkModels({ neural, theta, query, dataset, rerank, population }: Flags): void {
  const hasQuery = query !== undefined || dataset !== undefined;
  if (neural && theta !== 'embedding' && !(theta === 'default' && hasQuery)) {
    throw new OptionError(
      '--neural is for the default θ with a query, and for --theta embedding.',
      {
        cure: 'Add --query, or leave --neural out.',
      },
    );
  }
  if (population !== undefined && rerank === undefined && theta === 'default') {
    throw new OptionError('--population is for reranking.', {
      cure: 'Add --rerank, or leave it out.',
    });
  }
}

/**
 * Searches with a progress bar. After the first progress report, Ctrl-C returns the best so far.
 */
async function search(documents: Document[], options: SummarizeOptions): Promise<SummaryResult> {
  const bar = progressBar('Searching');
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  const { timeLimit } = options;
  try {
    return await summarizeDocuments(documents, {
      ...options,
      signal: interrupt.signal,
      onProgress({ value, evaluations, milliseconds }) {
        if (!interrupt.signal.aborted && process.listenerCount('SIGINT') === 0)
          process.once('SIGINT', stop);
        bar.update(
          timeLimit ? milliseconds : evaluations,
          timeLimit ?? options.evaluations,
          `θ = ${value.toPrecision(5)}`,
        );
      },
    });
  } finally {
    bar.clear();
    process.off('SIGINT', stop);
  }
}
