import { addExamples, addGroup, COUNT, choiceOption, numberOption } from '@theta/kit/flags';
import { Command, Option } from 'commander';
import { addInputOptions, backgroundOption } from '../options.js';

const STRENGTH = { min: 0, max: 100 };

export function importanceCommand(): Command {
  const command = new Command('importance')
    .description('Show what matters in documents, given what the reader knows or asks.')
    .argument('[paths...]', 'files and folders; - or none is stdin')
    .addOption(backgroundOption())
    .option('--query <text>', "the reader's question or interests")
    .option(
      '--knowledge <file.json>',
      'what readers know: a count for each word, or a model of "theta train --method importance"',
    )
    .addOption(numberOption('--top <n>', 'how many units to list (default: 20)', COUNT))
    .addOption(
      choiceOption('--format <format>', 'the output (default: table)', ['table', 'tsv', 'json']),
    )
    .option('--plot <file.svg>', 'also draw the units')
    .action(async (paths, flags) =>
      (await import('../actions/importance.js')).showImportance(paths, flags),
    );
  addGroup(command, 'Theory', [
    numberOption('--alpha <a>', 'the strength of relevance (default: 1)', STRENGTH),
    numberOption('--beta <b>', 'the strength of informativeness (default: 1)', STRENGTH),
    numberOption('--ngram <n>', 'the words in a unit (default: 1)', { ...COUNT, max: 10 }),
  ]);
  addGroup(command, 'Summary to measure', [
    new Option('--summary <file>', 'your own (default: the best by importance)').conflicts('words'),
    numberOption('--words <n>', 'the length of that best summary (default: 100)', COUNT),
  ]);
  addInputOptions(command);
  return addExamples(command, [
    'theta importance reports/',
    'theta importance today/ --background yesterday/ --plot importance.svg',
    'theta importance article.txt --query "costs" --summary mine.txt --format json',
    'theta importance article.txt --knowledge readers.json',
  ]);
}
