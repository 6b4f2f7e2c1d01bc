import { compressChat, compress as compressChunks, type Outcome } from '@theta/compress';
import { OptionError } from '@theta/core';
import { print, printable, toJson, warn } from '@theta/kit/terminal';
import { readInput, withPins } from '../compression/input.js';
import { openDataset, readOptions } from '../dataset.js';
import { type CompressJobFlags, compressOptions, GIVE_A_BUDGET } from '../jobs/compress.js';
import { mapTopics } from '../jobs/map-topics.js';
import type { DatasetFlags } from '../options.js';
import { writeBack } from '../write-back.js';

interface Flags extends CompressJobFlags, DatasetFlags {
  readonly format?: 'text' | 'json' | 'html';
  readonly pin?: string[];
  readonly system?: string;
}

export async function compress(paths: string[], flags: Flags): Promise<void> {
  checkUsage(paths, flags);
  if (flags.dataset !== undefined) return compressDataset(flags.dataset, flags);

  const { budget, ...options } = await compressOptions(flags);
  if (!budget) throw new OptionError('There is no budget.', { cure: GIVE_A_BUDGET });
  const input = await readInput(paths.length > 0 ? paths : ['-'], readOptions(flags));
  if ('messages' in input)
    refuse(flags, ['pin', 'retriever', 'wholeSentences'], 'is not for a chat');
  const chunks = 'chunks' in input ? withPins(input.chunks, flags.pin) : [];
  const result =
    'messages' in input
      ? await compressChat(input.messages, { ...options, budget })
      : await compressChunks(chunks, { ...options, budget });
  for (const warning of warningsOf(result)) warn(warning);

  if (flags.format === 'json') return print(toJson(result, 2));
  if (flags.format !== 'html') return printVerbatim(result.text);
  const { compressionPage } = await import('../compression/page.js');
  const { query, llmTokens, chars, sentences } = flags;
  const unit = llmTokens ? 'tokens' : chars ? 'characters' : sentences ? 'sentences' : 'words';
  return print(compressionPage(result, chunks, { query, unit }));
}

async function compressDataset(path: string, flags: Flags): Promise<void> {
  // A model is loaded once, on the main thread.
  const settings = flags.neural ? { ...flags, threads: 1 } : flags;
  let [topics, empties] = [0, 0];
  for await (const { topic, result } of mapTopics(openDataset(path, flags), 'compress', settings)) {
    const { text, signature, cost, empty } = result;
    const warnings = warningsOf(result).map((warning) => `topic "${topic.id}": ${warning}`);
    await writeBack(topic, flags.system ?? 'compress', { text, signature, warnings }, { cost });
    topics++;
    if (empty) empties++;
  }
  if (empties > 0) warn(`Nothing was kept in ${empties} of ${topics} topics.`);
}

function warningsOf({ warnings, empty }: Outcome): readonly string[] {
  return empty ? [...warnings, empty.message] : warnings;
}

/** Adds a final line break only on a terminal, since it would count against the budget. */
function printVerbatim(text: string): void {
  const shown = text
    .split(/(\r\n|\f)/)
    .map((piece, i) => (i % 2 ? piece : printable(piece)))
    .join('');
  if (shown !== text) warn('Control characters were left out. --format json keeps them.');
  process.stdout.write(process.stdout.isTTY && !shown.endsWith('\n') ? `${shown}\n` : shown);
}

function checkUsage(paths: readonly string[], flags: Flags): void {
  const { dataset, format, neural } = flags;
  if (!neural) refuse(flags, ['model', 'precision'], 'is for --neural');
  if (dataset === undefined) {
    const columns = ['idColumn', 'systemColumn', 'referenceColumn', 'candidateColumn'] as const;
    refuse(flags, ['system', ...columns], 'is for --dataset');
    if (paths.length > 0 || !process.stdin.isTTY) return;
    throw new OptionError('There is nothing to compress.', {
      cure: 'Name a file or a folder, or pipe text in; see "theta compress --help".',
    });
  }
  refuse(flags, ['pin'], 'is not for --dataset');
  if (paths.length > 0) {
    throw new OptionError('Both files and --dataset are given.', {
      cure: 'Give one or the other.',
    });
  }
  if (format !== undefined && format !== 'json') {
    throw new OptionError(`--dataset writes JSON Lines, not ${format}.`, {
      cure: 'Leave out --format.',
    });
  }
}

function refuse(flags: Flags, names: readonly (keyof Flags)[], reason: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given === undefined) return;
  const flag = given.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new OptionError(`--${flag} ${reason}.`, { cure: 'Leave it out.' });
}
