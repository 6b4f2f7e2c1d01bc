import { addExamples, addGroup, COUNT, numberOption } from '@theta/kit/flags';
import { Command, Option } from 'commander';
import {
  addDatasetOptions,
  addInputOptions,
  addMetricOptions,
  addSearchOptions,
} from '../options.js';

export function upperBoundCommand(): Command {
  const command = new Command('upper-bound')
    .description('Find, for each topic, the extract that a metric scores highest.')
    .requiredOption(
      '--metric <name>',
      "a metric, or a sum such as rouge-1+rouge-2; ROUGE's --measure defaults to recall here",
    )
    .option('--system <name>', "the new summaries' name", 'upper-bound')
    .action(async (flags) => (await import('../actions/upper-bound.js')).upperBound(flags));
  addDatasetOptions(command, { required: true });
  addMetricOptions(command);
  addSearchOptions(command);
  addGroup(command, 'Search', [
    new Option(
      '--theta <name>',
      'for an asynchronous metric: the scorer that finds the extracts to rerank',
    ),
    numberOption(
      '--population <n>',
      'for an asynchronous metric: how many extracts it reranks',
      COUNT,
    ),
  ]);
  addInputOptions(command);
  return addExamples(command, [
    'theta upper-bound --dataset topics.jsonl --metric rouge-2 --stem > bounds.jsonl',
    'theta upper-bound --dataset topics.jsonl --metric rouge-1+rouge-2 --measure f --sentences 3 > oracle.jsonl',
    'theta upper-bound --dataset topics.jsonl --metric peak | theta evaluate --dataset - --metric peak',
  ]);
}
