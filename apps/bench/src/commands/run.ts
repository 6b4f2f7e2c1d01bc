import {
  addExamples,
  COUNT,
  choiceOption,
  numberOption,
  pluginOption,
  repeatedOption,
  threadsOption,
} from '@theta/kit/flags';
import { formatTable } from '@theta/kit/table';
import { Command } from 'commander';
import { studies } from '../studies/catalogue.js';
import { queueOption } from './worker.js';

export function runCommand(): Command {
  const list = Object.entries(studies).map(([name, { about }]) => [`  ${name}`, about]);
  const command = new Command('run')
    .description('Run studies and write their report. A run that was stopped resumes.')
    .argument('[study...]', 'the studies to run (default: all)')
    .requiredOption('--out <dir>', 'the folder for finished work and the report')
    .addOption(
      repeatedOption('--dataset <file>', 'a data set (repeatable; default: the bundled example)'),
    )
    .addOption(pluginOption())
    .addOption(
      numberOption('--sample <n>', 'topics to sample for the costly studies', COUNT).default(30),
    )
    .addOption(
      numberOption('--topics <n>', 'topics to draw from each data set (default: all)', COUNT),
    )
    .addOption(
      repeatedOption(
        '--only <datasets=studies>',
        'run only these studies on these data sets (repeatable)',
      ),
    )
    .addOption(
      choiceOption('--solver <name>', 'the ILP solver; glpk is GPL-3.0', ['highs', 'glpk']).default(
        'highs',
      ),
    )
    .addOption(threadsOption())
    .addOption(queueOption('hand the work to "theta-bench worker" processes through Redis'))
    .addHelpText('after', `\n${formatTable(['Studies:', ''], list)}`)
    .action(async (names, flags) => (await import('../actions/run.js')).run(names, flags));
  return addExamples(command, [
    'theta-bench run --out runs/example',
    'theta-bench run correlation systems --dataset topics.jsonl --plugin mine.mjs --out runs/mine',
  ]);
}
