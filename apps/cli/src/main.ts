import { addExamples } from '@theta/kit/flags';
import { run } from '@theta/kit/run';
import { Command } from 'commander';
import { version } from '../package.json';
import { compareCommand } from './commands/compare.js';
import { compressCommand } from './commands/compress.js';
import { convertCommand } from './commands/convert.js';
import { correlateCommand } from './commands/correlate.js';
import { evaluateCommand } from './commands/evaluate.js';
import { importanceCommand } from './commands/importance.js';
import { listCommand } from './commands/list.js';
import { exportRatingsCommand, importRatingsCommand } from './commands/ratings.js';
import { summarizeCommand } from './commands/summarize.js';
import { trainCommand } from './commands/train.js';
import { upperBoundCommand } from './commands/upper-bound.js';

const program = new Command('theta')
  .description('Make summaries, compress prompts, and judge summaries.')
  .version(version)
  .addCommand(summarizeCommand())
  .addCommand(compressCommand())
  .addCommand(evaluateCommand())
  .addCommand(upperBoundCommand())
  .addCommand(correlateCommand())
  .addCommand(compareCommand())
  .addCommand(trainCommand())
  .addCommand(convertCommand())
  .addCommand(importanceCommand())
  .addCommand(exportRatingsCommand())
  .addCommand(importRatingsCommand())
  .addCommand(listCommand());

addExamples(program, [
  'theta summarize report.pdf notes/ --words 150',
  'theta compress docs/ --query "How do I retry?" --llm-tokens 500',
  'theta evaluate --candidates outputs.txt --references gold.txt --stem',
  'theta correlate --dataset topics.jsonl --scorer rouge-2,s3 --judgment pyramid',
  'theta help summarize',
]);

await run(program);
