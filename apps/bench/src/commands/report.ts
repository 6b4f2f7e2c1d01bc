import { Command } from 'commander';

export function reportCommand(): Command {
  return new Command('report')
    .description("Rebuild a finished run's report, tables and charts from its results.json.")
    .argument('<dir>', "the run's folder")
    .action(async (folder) => (await import('../actions/report.js')).report(folder));
}
