import { addExamples, addGroup, choiceOption, listOption, numberOption } from '@theta/kit/flags';
import { Command, Option } from 'commander';
import { humanSummariesOption } from '../evaluation/options.js';
import {
  addColumnOptions,
  addInputOptions,
  addMetricOptions,
  addSearchOptions,
} from '../options.js';

export function trainCommand(): Command {
  const command = new Command('train')
    .description('Learn a summarizer or a metric from a data set, and test it on held-out topics.')
    .requiredOption('--dataset <path>', 'a data set in any supported format; - is stdin')
    .requiredOption('--target <name>', 'a judgment in the data set, or else a metric')
    .requiredOption('--out <model.json>', 'where to write the model; - is stdout')
    .option('--name <name>', "the model's name (default: learned-TARGET)")
    .addOption(choiceOption('--format <format>', 'the output', ['table', 'json']).default('table'))
    .action(async (flags) => (await import('../actions/train.js')).train(flags));
  addGroup(command, 'Learning', [
    new Option(
      '--method <name>',
      'see "theta list" (default: unconstrained; for a judgment, combined; without documents, metric)',
    ),
    choiceOption('--regressor <name>', 'the regression model (default: ridge)', [
      'ridge',
      'ranking',
      'svr',
    ]),
    listOption('--features <names>', "θs or metrics to learn from, in place of the method's own"),
    listOption('--extra-features <names>', "θs or metrics to learn from, beside the method's own"),
    listOption('--extra-judgments <names>', 'for a combined model (default: responsiveness)'),
    numberOption('--summaries <n>', 'summaries to generate for each topic (default: 200)', {
      min: 2,
      max: 10_000,
      integer: true,
    }),
    humanSummariesOption('exclude'),
  ]);
  addGroup(command, 'Cross-validation', [
    numberOption('--folds <n>', 'folds of topics (default: 5)', { min: 2, integer: true }),
    new Option('--leave-one-out', 'make each topic a fold').conflicts('folds'),
    new Option('--no-validate', 'only train').conflicts(['folds', 'leaveOneOut']),
    listOption('--baseline <names>', 'the scorers to compare with'),
    new Option(
      '--metric <name>',
      'judges held-out summaries, and regularizes a combined model (default: the target, or rouge-2)',
    ),
  ]);
  addMetricOptions(command);
  addGroup(command, 'Metric', [
    new Option('--no-stem', 'compare whole words; here ROUGE is stemmed recall by default'),
  ]);
  addInputOptions(addColumnOptions(addSearchOptions(command)));
  return addExamples(command, [
    'theta train --dataset topics.jsonl --target rouge-2 --out summarizer.json',
    'theta train --dataset topics.jsonl --target pyramid --method metric --out metric.json',
  ]);
}
