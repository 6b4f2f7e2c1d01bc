import { addExamples, addGroup, listOption, repeatedOption } from '@theta/kit/flags';
import { Command, Option } from 'commander';
import {
  addComparisonOptions,
  addTableOptions,
  formatOption,
  humanSummariesOption,
} from '../evaluation/options.js';
import { addAlignedOptions } from '../options.js';

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description('Score summaries with ROUGE, S3 or any other scorer.')
    .addOption(
      listOption(
        '--metric <names>',
        'scorers, model files, judgments or columns of --scores (default: rouge-1,rouge-2,rouge-lsum)',
      ),
    )
    .addOption(
      repeatedOption(
        '--system <name>',
        'only this system, or a name for --candidates (repeatable)',
      ),
    )
    .addOption(humanSummariesOption('jackknife'))
    .action(async (flags) => (await import('../actions/evaluate.js')).evaluate(flags));
  addAlignedOptions(command);
  addGroup(command, 'Output', [
    new Option('--per-summary', "each summary's scores (default: each system's means)"),
    formatOption(['jsonl', 'text', 'markdown', 'latex', 'html']),
  ]);
  addTableOptions(addComparisonOptions(command));
  return addExamples(command, [
    'theta evaluate --candidates outputs.txt --references gold.txt --stem',
    'theta evaluate --dataset topics.jsonl --metric rouge-2,s3 --per-summary --format tsv',
    'theta evaluate --dataset topics.jsonl --metric rouge-2,s3 --baseline first-lines --format latex',
    'theta evaluate --candidates outputs.txt --documents sources.txt --fail-under faithfulness=0.4',
    'theta evaluate --dataset rouge.xml --compat rouge-1.5.5 --stem --limit-words 100 --measure recall',
  ]);
}
