import { checkNumber } from '@theta/core';
import { addExamples, addGroup, choiceOption, numberOption } from '@theta/kit/flags';
import { modelOptions, neuralOption } from '@theta/kit/neural';
import { Command, Option } from 'commander';
import { llmTokenOptions } from '../llm-tokens.js';
import {
  addDatasetOptions,
  addInputOptions,
  addJudgeOptions,
  addScorerOptions,
  addSearchOptions,
  backgroundOption,
} from '../options.js';

export function summarizeCommand(): Command {
  const command = new Command('summarize')
    .description('Summarize documents, or each topic of a data set.')
    .argument('[paths...]', 'files and folders; - or none is stdin')
    .option(
      '--theta <name>',
      'the scoring function, or a trained model\'s file; see "theta list"',
      'default',
    )
    .option('--query <text>', 'what the summary should be about')
    .addOption(backgroundOption())
    .addOption(
      choiceOption('--format <format>', 'the output (default: text)', ['text', 'json', 'html']),
    )
    .action(async (paths, flags) =>
      (await import('../actions/summarize.js')).summarize(paths, flags),
    );
  addScorerOptions(command);
  addSearchOptions(command);
  addGroup(command, "Budget (default: the topic's, else 100 words)", llmTokenOptions());
  addGroup(command, 'Search', [
    new Option('--rerank <name>', 'let this scorer pick the best of many good summaries'),
    numberOption('--population <n>', 'how many summaries it picks from (default: 32)', {
      min: 2,
      max: 10_000,
      integer: true,
    }),
  ]);
  addGroup(command, 'Neural models', [neuralOption(), ...modelOptions()]);
  addJudgeOptions(command);
  addGroup(command, 'Sentences', [
    itemsOption('--pin <items>', 'sentences to keep, by their "item" in the JSON output'),
    itemsOption('--ban <items>', 'sentences to leave out'),
    numberOption('--min-words <n>', 'treat shorter sentences as fragments', {
      min: 0,
      integer: true,
    }),
    new Option('--fragments', 'allow bylines, headings and other fragments too'),
    new Option('--ranking', 'add every sentence, with its score and rank, to the JSON output'),
  ]);
  addInputOptions(command);
  addDatasetOptions(command);
  addGroup(command, 'Data set', [
    new Option('--system <name>', "the new summaries' name (default: the θ's)"),
  ]);
  return addExamples(command, [
    'theta summarize article.txt --sentences 3',
    'theta summarize reports/ --query "costs" --format html > summary.html',
    'theta summarize reviews.csv --document-column review',
    'theta summarize today/ --background yesterday/',
    'theta summarize --dataset topics.jsonl --theta js-1 | theta evaluate --dataset -',
  ]);
}

function itemsOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const item = (text: string): number =>
    checkNumber(String(option.long), /^\s*\d+\s*$/.test(text) ? Number(text) : text, {
      min: 0,
      integer: true,
    });
  return option.argParser((value, earlier?: number[]) => [
    ...(earlier ?? []),
    ...value.split(',').map(item),
  ]);
}
