import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, OptionError, Random, type Topic } from '@theta/core';
import { writeAtomically } from '@theta/datasets';
import { progressBar } from '@theta/kit/progress';
import { resolveScorer, type ScorerFlags } from '@theta/kit/scorers';
import { note, print, toJson, warn } from '@theta/kit/terminal';
import { prepare } from '@theta/text';
import { openDataset } from '../dataset.js';
import type { DatasetFlags } from '../options.js';
import { assignCodes, JUDGMENTS, toSheet } from '../ratings/sheet.js';
import { spreadSummaries } from '../ratings/spread.js';

interface Flags extends DatasetFlags, ScorerFlags {
  readonly dataset: string;
  readonly out: string;
  readonly metric?: string;
  readonly summaries?: number;
  readonly words?: number;
  readonly topics?: number;
  readonly judgment?: string[];
}

export async function exportRatings(flags: Flags): Promise<void> {
  const { metric, out, judgment: judgments = JUDGMENTS } = flags;
  if (metric === undefined && (flags.summaries ?? flags.words) !== undefined) {
    throw new OptionError('--summaries and --words shape the extracts that --metric makes.', {
      cure: 'Name a metric, or leave them out.',
    });
  }
  const [sheetPath, topicsPath] = ['sheet.csv', 'topics.jsonl'].map((name) => join(out, name));
  if (existsSync(sheetPath) || existsSync(topicsPath)) {
    throw new InputError('It already holds a sheet or its topics, which ratings may depend on.', {
      place: out,
      cure: 'Give --out a new folder.',
    });
  }
  const all: Topic[] = [];
  for await (const topic of openDataset(flags.dataset, flags)) all.push(topic);
  const random = new Random(flags.seed);
  const drawn = new Set(random.shuffle([...all]).slice(0, flags.topics));
  const chosen = all.filter((topic) => drawn.has(topic));
  const topics = assignCodes(
    metric === undefined ? chosen : await withExtracts(chosen, metric, flags),
    random,
  );
  const count = topics.flatMap(({ summaries = [] }) => summaries).length;
  if (count === 0) {
    throw new InputError('It has no summary to rate.', {
      place: flags.dataset,
      cure: 'Name a --metric to make extracts for, with a budget that a sentence fits.',
    });
  }
  await mkdir(out, { recursive: true });
  await writeAtomically(
    topicsPath,
    topics.map((topic) => `${toJson(topic)}\n`),
  );
  await writeAtomically(sheetPath, toSheet(topics, judgments));
  note(
    `Wrote ${count} summaries. Give each rater a copy of the sheet, and keep ${topicsPath} from them.`,
  );
  await print(sheetPath);
}

/** The topics, with extracts spread over a metric's range in place of their own summaries. */
async function withExtracts(
  topics: readonly Topic[],
  name: string,
  flags: Flags,
): Promise<Topic[]> {
  const { summaries: count = 10, words, seed, language, tokens, sentencePerLine } = flags;
  const metric = await resolveScorer(name, flags);
  const bar = progressBar('Searching');
  const done: Topic[] = [];
  try {
    for (const given of topics) {
      const topic = { ...given, budget: words ? { words } : given.budget };
      if (!topic.documents?.length) {
        throw new InputError('It has no documents to make extracts of.', {
          place: `topic "${topic.id}"`,
          cure: 'Add them, or leave out --metric to rate its own summaries.',
        });
      }
      const prepared = prepare(topic, { language, tokens, sentencePerLine });
      const summaries = await spreadSummaries(prepared, metric, { count, seed });
      if (summaries.length < count)
        warn(`Topic "${topic.id}" has only ${summaries.length} different extracts.`);
      bar.update(done.push({ ...topic, summaries }), topics.length);
    }
  } finally {
    bar.clear();
    await metric.dispose?.();
  }
  return done;
}
