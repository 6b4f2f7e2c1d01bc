import { addExamples, pluginOption, threadsOption } from '@theta/kit/flags';
import { Command, Option } from 'commander';

/** `--queue`. Its environment variable keeps a password out of the list of processes. */
export function queueOption(description: string): Option {
  return new Option('--queue <url>', description).env('THETA_QUEUE');
}

export function workerCommand(): Command {
  const command = new Command('worker')
    .description('Work on the tasks of any run that uses this queue, until stopped.')
    .addOption(
      queueOption(
        'the Redis server, as redis://host:port or redis://host:port/db',
      ).makeOptionMandatory(),
    )
    .addOption(pluginOption())
    .addOption(threadsOption())
    .action(async (flags) => (await import('../actions/worker.js')).worker(flags));
  return addExamples(command, [
    'theta-bench worker --queue redis://127.0.0.1:6379 --plugin mine.mjs',
  ]);
}
