import { addExamples, listOption } from '@theta/kit/flags';
import { Command } from 'commander';
import {
  addComparisonOptions,
  addTableOptions,
  formatOption,
  humanSummariesOption,
} from '../evaluation/options.js';
import { addAlignedOptions } from '../options.js';

export function compareCommand(): Command {
  const command = new Command('compare')
    .description('Test whether one system is significantly better than another.')
    .argument(
      '[systems...]',
      'two or more systems (default: all); of two, the second is the baseline',
    )
    .addOption(
      listOption(
        '--metric <names>',
        "metrics, θs, model files, judgments, or a table's columns",
      ).makeOptionMandatory(),
    )
    .addOption(humanSummariesOption('jackknife'))
    .addOption(formatOption(['text', 'markdown', 'latex']))
    .action(async (systems, flags) =>
      (await import('../actions/compare.js')).compare(systems, flags),
    );
  addComparisonOptions(addAlignedOptions(command));
  return addExamples(addTableOptions(command), [
    'theta compare --candidates ours.txt baseline.txt --references gold.txt --metric rouge-2,s3',
    'theta compare --dataset topics.jsonl --metric rouge-2 --stem thorough first-lines',
    'theta compare --dataset topics.jsonl --metric s3,faithfulness --baseline first-lines --fail-on-drop',
    'theta compare --scores scores.csv --metric judge ours baseline --format json',
  ]);
}
