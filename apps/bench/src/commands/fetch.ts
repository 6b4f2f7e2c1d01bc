import { addExamples } from '@theta/kit/flags';
import { formatTable } from '@theta/kit/table';
import { Command } from 'commander';
import { sources } from '../fetch/catalogue.js';

export function fetchCommand(): Command {
  const list = Object.entries(sources).map(([name, { about }]) => [`  ${name}`, about]);
  const command = new Command('fetch')
    .description('Download a public set of judged summaries from its authors, and convert it.')
    .argument('<name>', 'the data set')
    .option('--out <file>', 'where to write it (default: NAME.jsonl)')
    .option('--base-url <url>', "a mirror to use in place of the authors' address")
    .addHelpText('after', `\n${formatTable(['Data sets:', ''], list)}`)
    .action(async (name, flags) => (await import('../actions/fetch.js')).fetchDataset(name, flags));
  return addExamples(command, ['theta-bench fetch summeval --out data/summeval.jsonl']);
}
