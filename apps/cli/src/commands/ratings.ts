import { addExamples, COUNT, listOption, numberOption } from '@theta/kit/flags';
import { Command, type Option } from 'commander';
import { addColumnOptions, addInputOptions, addMetricOptions } from '../options.js';

const judgmentOption = (): Option =>
  listOption('--judgment <names>', 'what people rate: a column each (default: content)');

export function exportRatingsCommand(): Command {
  const command = new Command('export-ratings')
    .description("Write a sheet of summaries for people to rate, spread over a metric's range.")
    .requiredOption('--dataset <path>', 'a data set in any supported format; - is stdin')
    .requiredOption('--out <dir>', 'a new folder for sheet.csv and topics.jsonl')
    .option(
      '--metric <name>',
      "make extracts that range from random to the best by this metric (default: the data set's summaries)",
    )
    .addOption(
      numberOption('--summaries <n>', 'extracts for each topic (default: 10)', {
        ...COUNT,
        min: 2,
        max: 100,
      }),
    )
    .addOption(
      numberOption('--words <n>', "an extract's budget (default: the topic's, or 100)", COUNT),
    )
    .addOption(numberOption('--topics <n>', 'topics to draw at random (default: all)', COUNT))
    .addOption(judgmentOption())
    .action(async (flags) => (await import('../actions/export-ratings.js')).exportRatings(flags));
  addInputOptions(addColumnOptions(addMetricOptions(command)));
  return addExamples(command, [
    'theta export-ratings --dataset topics.jsonl --metric s3 --topics 15 --out study',
    'theta export-ratings --dataset systems.jsonl --judgment content,redundancy --out study',
  ]);
}

export function importRatingsCommand(): Command {
  const command = new Command('import-ratings')
    .description("Add people's ratings to the data set, and say how well the raters agree.")
    .argument('<sheets...>', 'a filled-in copy of the sheet for each rater')
    .requiredOption('--dataset <path>', 'the topics.jsonl that export-ratings wrote')
    .addOption(judgmentOption())
    .addOption(
      numberOption('--scale <n>', 'ratings are whole numbers from 1 to this (default: 5)', {
        ...COUNT,
        min: 2,
        max: 100,
      }),
    )
    .action(async (sheets, flags) =>
      (await import('../actions/import-ratings.js')).importRatings(sheets, flags),
    );
  return addExamples(command, [
    'theta import-ratings --dataset study/topics.jsonl first.csv second.csv > rated.jsonl',
  ]);
}
