// The flags that `evaluate`, `correlate` and `compare` share.
import { OptionError } from '@theta/core';
import {
  addGroup,
  COUNT,
  choiceOption,
  listOption,
  numberOption,
  repeatedOption,
} from '@theta/kit/flags';
import { type Command, Option } from 'commander';
import { addDatasetOptions, addInputOptions, addMetricOptions } from '../options.js';

/** The flags of `TableFlags`. */
export function addTableOptions(command: Command): Command {
  addGroup(command, 'Scores from elsewhere, beside a data set or in its place', [
    repeatedOption(
      '--scores <file>',
      'CSV, TSV or JSON: topic, system, and a column for each score (repeatable)',
    ),
    listOption('--lower-is-better <names>', 'columns, judgments or scorers such as a loss'),
  ]);
  return addInputOptions(addDatasetOptions(addMetricOptions(command)));
}

export function formatOption(formats: readonly string[] = []): Option {
  return choiceOption('--format <format>', 'the output (default: table)', [
    'table',
    'tsv',
    'json',
    ...formats,
  ]);
}

export function humanSummariesOption(fallback: string): Option {
  return choiceOption(
    '--human-summaries <how>',
    `leave people's summaries out, or score them against the other references or against all (default: ${fallback})`,
    ['exclude', 'jackknife', 'as-published'],
  );
}

/** The flags of an interval or a test. */
export function resamplingOptions(): Option[] {
  return [
    numberOption('--confidence <level>', "the intervals' level (default: 0.95)", {
      above: 0,
      max: 0.9999,
    }),
    numberOption('--resamples <n>', 'random draws for each interval and test (default: 1000)', {
      ...COUNT,
      max: 10_000_000,
    }),
  ];
}

/** The flags that say when a difference is significant. */
export function significanceOptions(): Option[] {
  return [
    choiceOption('--correction <method>', 'the correction for multiple tests (default: holm)', [
      'holm',
      'bonferroni',
      'benjamini-hochberg',
      'none',
    ]),
    numberOption('--alpha <level>', 'the significance level (default: 0.05)', { above: 0, max: 1 }),
  ];
}

/** The flags of tests between systems, and those of `GateFlags`. */
export function addComparisonOptions(command: Command): Command {
  addGroup(command, 'Statistics', [
    new Option('--baseline <system>', 'test each other system against this one'),
    choiceOption('--test <method>', 'the paired test that decides (default: t)', [
      't',
      'wilcoxon',
      'bootstrap',
    ]),
    ...significanceOptions(),
    ...resamplingOptions(),
  ]);
  return addGroup(command, 'Gates, which exit with 1', [
    limitOption(
      '--fail-under <metric=value>',
      "if a system's mean is worse than this (repeatable)",
    ),
    limitOption(
      '--fail-over <metric=value>',
      "if a system's mean is higher than this (repeatable)",
    ),
    new Option('--fail-on-drop', 'if a system is significantly worse than the baseline'),
  ]);
}

function limitOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text, earlier?: Record<string, number>) => {
    const [, metric, value] = /^(.*\S)\s*=\s*(\S+)$/.exec(text) ?? [];
    if (Number.isFinite(Number(value))) return { ...earlier, [metric]: Number(value) };
    throw new OptionError(`${option.long} takes a metric and a number, not "${text}".`, {
      cure: `Write, for example, ${option.long} rouge-2=0.2.`,
    });
  });
}
