import {
  addExamples,
  addGroup,
  COUNT,
  choiceOption,
  listOption,
  numberOption,
} from '@theta/kit/flags';
import { Command, Option } from 'commander';
import {
  addTableOptions,
  formatOption,
  humanSummariesOption,
  resamplingOptions,
  significanceOptions,
} from '../evaluation/options.js';

const ACCURACIES = ['pairwise-accuracy', 'auc', 'balanced-accuracy'];

export function correlateCommand(): Command {
  const command = new Command('correlate')
    .description('Measure how well scorers agree with human judgments.')
    .addOption(
      listOption(
        '--scorer <names>',
        "θs, metrics, model files, other judgments, or a table's columns",
      ).makeOptionMandatory(),
    )
    .addOption(
      listOption('--judgment <names>', 'the judgments to agree with').makeOptionMandatory(),
    )
    .addOption(
      listOption(
        '--level <levels>',
        "correlate within each topic, systems' means, or all summaries (default: summary; for one system, global)",
        ['summary', 'system', 'global'],
      ),
    )
    .option('--keep-identical', 'count each of several systems that have the same summaries')
    .addOption(formatOption())
    .addOption(humanSummariesOption('exclude'))
    .option('--plot <file.svg>', 'also draw the coefficients and their intervals')
    .action(async (flags) => (await import('../actions/correlate.js')).correlate(flags));
  addGroup(command, 'Statistics', [
    new Option(
      '--control <name>',
      'partial correlation, controlling for system, length, or any scorer or column',
    ),
    listOption('--accuracy <names>', 'accuracies to report as well', ACCURACIES),
    numberOption(
      '--cutoff <score>',
      'the lowest score that balanced-accuracy counts as yes (default: cross-validated)',
      {},
    ),
    choiceOption('--kendall <variant>', "Kendall's τ (default: b)", ['a', 'b', 'c']),
    choiceOption('--ndcg <variant>', 'nDCG (default: standard)', ['standard', 'acl-2017']),
    numberOption('--ndcg-k <n>', 'the ranks that nDCG counts (default: all; acl-2017: 10)', COUNT),
    choiceOption('--interval <method>', 'the intervals (default: bootstrap)', [
      'bootstrap',
      'fisher',
      'none',
    ]),
    choiceOption('--test <method>', 'the test against the best (default: permutation)', [
      'permutation',
      'williams',
      'none',
    ]),
    choiceOption(
      '--coefficient <name>',
      'the coefficient that picks the best scorer (default: kendall)',
      ['pearson', 'spearman', 'kendall', 'ndcg', ...ACCURACIES],
    ),
    choiceOption('--over <unit>', 'what to resample or swap (default: both)', [
      'systems',
      'topics',
      'both',
    ]),
    ...significanceOptions(),
    ...resamplingOptions(),
  ]);
  return addExamples(addTableOptions(command), [
    'theta correlate --dataset topics.jsonl --scorer rouge-2,js-1,s3 --judgment pyramid --stem',
    'theta correlate --dataset checked.jsonl --scorer faithfulness --judgment faithful --level global --accuracy auc',
    'theta correlate --scores scores.csv --scorer bertscore,judge --judgment human --plot agreement.svg',
  ]);
}
