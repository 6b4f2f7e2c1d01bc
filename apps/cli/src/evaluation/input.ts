import { stat } from 'node:fs/promises';
import { type HumanSummaries, OptionError, type Topic } from '@theta/core';
import { readAligned, readTopics, type TopicOptions } from '@theta/datasets';
import { warn } from '@theta/kit/terminal';
import { detectLanguage } from '@theta/text/light';
import { readOptions } from '../dataset.js';
import type { DatasetFlags } from '../options.js';
import { DATASET_FLAGS, warnOfUnusedFlags } from '../unread-flags.js';

/** Where the summaries come from: a data set, or line-aligned files. */
export interface SourceFlags extends DatasetFlags {
  readonly candidates?: readonly string[];
  readonly references?: readonly string[];
  readonly documents?: readonly string[];
  readonly sentenceSeparator?: string;
  readonly system?: readonly string[];
  readonly humanSummaries?: HumanSummaries;
}

/** The number of lines from which the language of aligned files is detected. */
const SAMPLE = 50;
/** Sentence separators that are common in summarizers' outputs. */
const SEPARATOR = /<[nq]>|\\n/;

/** The topics to score, with their language if they all have the same. */
export async function openSummaries(
  flags: SourceFlags,
  reading: TopicOptions = {},
): Promise<{ topics: AsyncIterable<Topic>; language?: string }> {
  const { dataset, candidates, references, documents, sentenceSeparator } = flags;
  const { system: names, language } = flags;
  if (
    dataset !== undefined &&
    (candidates ?? references ?? documents ?? sentenceSeparator) === undefined
  ) {
    return { topics: readTopics(dataset, { ...readOptions(flags), ...reading }), language };
  }
  if (dataset !== undefined || !candidates || !(references ?? documents)) {
    throw new OptionError(
      'Give either --dataset, or --candidates with --references or --documents.',
      {
        cure: sentenceSeparator && '--sentence-separator is only for --candidates.',
      },
    );
  }
  if (new Set(names ?? candidates).size !== candidates.length) {
    throw new OptionError('Each file of --candidates needs a name of its own.', {
      cure: 'Name each file once, and give one --system for each or none.',
    });
  }
  for (const path of candidates.length > 1 ? [...(references ?? []), ...(documents ?? [])] : []) {
    if (!(await isPipe(path))) continue;
    throw new OptionError(
      'References or documents from a pipe can serve only one file of --candidates.',
      {
        cure: 'Save them to a file first.',
      },
    );
  }
  warnOfUnusedFlags(flags, [...DATASET_FLAGS, 'humanSummaries'], '--candidates');

  const files = candidates.map((path, i) =>
    readAligned(
      { candidates: path, references: references ?? [], ...{ documents } },
      { ...readOptions(flags), system: names?.[i], sentenceSeparator },
    ),
  );
  // Opening a file validates it, so an error in the last file is reported before any scoring.
  const firstTopics: Topic[][] = [];
  for (const file of files) firstTopics.push(await take(file, SAMPLE));
  if (sentenceSeparator === undefined) warnOfSeparator(firstTopics.flat());
  // Detect the language from many lines: one is too short, and a wrong guess changes the stemmer.
  const sample = firstTopics[0].map(({ references, documents }) =>
    (references?.[0] ?? documents?.[0])?.text.slice(0, 300),
  );
  return {
    topics: chain(files.flatMap((file, i) => [firstTopics[i], file])),
    language: language ?? detectLanguage(sample.join(' ')),
  };
}

function warnOfSeparator(topics: readonly Topic[]): void {
  for (const { summaries = [], references = [] } of topics) {
    for (const { text } of [...summaries, ...references]) {
      const [mark] = SEPARATOR.exec(text) ?? [];
      if (mark === undefined) continue;
      warn(
        `"${mark}" is scored as text. If it ends a sentence, add --sentence-separator '${mark}'.`,
      );
      return;
    }
  }
}

async function isPipe(path: string): Promise<boolean> {
  return path === '-' || (await stat(path).catch(() => undefined))?.isFIFO() === true;
}

async function take(topics: AsyncIterator<Topic>, count: number): Promise<Topic[]> {
  const taken: Topic[] = [];
  while (taken.length < count) {
    const { done, value } = await topics.next();
    if (done) break;
    taken.push(value);
  }
  return taken;
}

async function* chain(parts: (AsyncIterable<Topic> | Topic[])[]): AsyncGenerator<Topic> {
  for (const part of parts) yield* part;
}
