import { availableParallelism, cpus } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkChoice, OptionError } from '@theta/core';
import { writeAtomically } from '@theta/datasets';
import { formatDuration, progressBar } from '@theta/kit/progress';
import { note, print, toJson, warn } from '@theta/kit/terminal';
import { describeIdentical } from '../report/overview.js';
import { writeReport } from '../report/write.js';
import type { Results } from '../results.js';
import { FORMAT, openFolder } from '../runners/folder.js';
import type { Runner } from '../runners/runner.js';
import { Scheduler } from '../runners/scheduler.js';
import { studies } from '../studies/catalogue.js';
import { type Dataset, readDatasets } from '../studies/common/dataset.js';
import { ScorerRegistry } from '../studies/common/scorers.js';
import { type Plan, runStudies } from '../studies/run-studies.js';
import { Environment } from '../tasks/environment.js';

interface RunFlags {
  readonly out: string;
  readonly dataset?: readonly string[];
  readonly plugin?: readonly string[];
  readonly only?: readonly string[];
  readonly topics?: number;
  readonly sample: number;
  readonly solver: string;
  readonly threads?: number;
  readonly queue?: string;
}

export async function run(names: readonly string[], flags: RunFlags): Promise<void> {
  const began = performance.now();
  for (const name of names) checkChoice('study', name, Object.keys(studies));
  const environment = await Environment.load(flags.plugin);
  const datasets = await (flags.dataset
    ? readDatasets(flags.dataset, flags.topics)
    : readExample(flags.topics));
  const plans = plansOf(datasets, names, flags.only);
  const facts = datasets.map((dataset) => dataset.facts);
  const store = await openFolder(flags.out, facts);
  for (const log of store.damaged) {
    warn(`${log}: A result is half-written or damaged, and does not count. The others are kept.`);
  }
  for (const { name, identical = [] } of facts) {
    for (const systems of identical) warn(`${name}: ${describeIdentical(systems)}`);
  }
  const runner = await startRunner(flags, environment);
  const bar = progressBar('Running', { logEvery: 30_000 });
  const scheduler = new Scheduler(store, runner, environment.versions, (counts) =>
    bar.update(
      counts.costDone,
      counts.costAsked,
      `(${counts.computed.toLocaleString('en')} tasks)`,
    ),
  );
  async function close(): Promise<void> {
    bar.clear();
    await Promise.all([runner.close(), store.close(), environment.dispose()]);
  }
  // The queue outlives this process, so remove the run's jobs before a signal ends it.
  for (const signal of flags.queue ? ['SIGINT', 'SIGTERM'] : []) {
    process.once(signal, () => close().finally(() => process.kill(process.pid, signal)));
  }
  const registry = new ScorerRegistry(environment);
  const work = runStudies(plans, {
    scheduler,
    registry,
    sampleSize: flags.sample,
    solver: flags.solver,
  });
  const findings = await Promise.race([work, scheduler.aborted]).finally(close);

  const { computed, reused, failed } = scheduler.counts;
  const results: Results = {
    ...FORMAT,
    ...findings,
    datasets: facts,
    signatures: [...registry.signatures].sort(),
    plugins: environment.plugins.map(({ file, hash }) => ({ file: basename(file), hash })),
    versions: environment.versions,
    run: {
      finished: new Date().toISOString(),
      seconds: Math.round(performance.now() - began) / 1000,
      machine: describeMachine(),
      workers: runner.description,
      tasks: { computed, reused, failed },
    },
  };
  await writeAtomically(join(flags.out, 'results.json'), `${toJson(results)}\n`);
  const page = await writeReport(flags.out, results);
  reportProblems(results);
  const time = formatDuration(performance.now() - began);
  note(`Done in ${time}: ${computed} tasks computed, ${reused} reused, ${failed} failed.`);
  await print(page);
}

/** The build puts the example beside the code. */
async function readExample(topics?: number): Promise<Dataset[]> {
  const path = fileURLToPath(new URL('./topics.jsonl', import.meta.url));
  const [example] = await readDatasets([path], topics);
  return [{ ...example, facts: { ...example.facts, name: 'example' } }];
}

/** The studies for each data set: those that are named, or all, as far as `--only` allows. */
function plansOf(
  datasets: readonly Dataset[],
  names: readonly string[],
  only: readonly string[] = [],
): Plan[] {
  const known = {
    'data set': datasets.map(({ facts }) => facts.name),
    study: Object.keys(studies),
  };
  const read = (kind: keyof typeof known, list: string): string[] =>
    list.split(',').map((name) => checkChoice(kind, name.trim(), known[kind]));
  const limits = only.map((text) => {
    const [left, right, ...rest] = text.split('=');
    if (right && rest.length === 0)
      return { sets: read('data set', left), allowed: read('study', right) };
    throw new OptionError(`--only ${text} is not of the form DATASETS=STUDIES.`, {
      cure: 'Write it as in --only papers,meetings=systems,importance.',
    });
  });
  return datasets.map((dataset) => {
    const own = limits.filter(({ sets }) => sets.includes(dataset.facts.name));
    const isAllowed = (study: string): boolean =>
      own.length === 0 || own.some(({ allowed }) => allowed.includes(study));
    return { dataset, studies: (names.length > 0 ? names : known.study).filter(isAllowed) };
  });
}

async function startRunner(
  { queue, threads, plugin }: RunFlags,
  environment: Environment,
): Promise<Runner> {
  if (!queue) {
    const { threadRunner } = await import('../runners/threads.js');
    return threadRunner(threads ?? availableParallelism(), environment);
  }
  if (threads === undefined)
    return (await import('../runners/queue.js')).queueRunner(queue, plugin);
  throw new OptionError('With a queue, the workers do the work, so --threads has no effect.', {
    cure: 'Give it to "theta-bench worker", or leave out --queue and THETA_QUEUE.',
  });
}

function describeMachine(): string {
  const { platform, arch, version } = process;
  const processor = cpus()[0]?.model.trim() ?? 'an unknown processor';
  return `${processor} (${availableParallelism()} cores), ${platform} ${arch}, Node ${version}`;
}

/** Says what was skipped and what failed. A failure makes the exit code 1. */
function reportProblems({ sections, failures, skips = [] }: Results): void {
  for (const { study, dataset, status, notes } of sections) {
    if (status === 'skipped') note(`Skipped ${study} on ${dataset}: ${notes[0]}`);
    if (status === 'failed') note(`error: ${study} failed on ${dataset}: ${notes[0]}`);
  }
  if (skips.length > 0) {
    const [{ dataset, topic, reason }] = skips;
    const count = skips.length === 1 ? '1 topic' : `${skips.length} topics`;
    note(
      `Some methods skipped ${count}, which the report lists. ${dataset}, topic "${topic}": ${reason}`,
    );
  }
  for (const { dataset, task, topics, message } of failures.slice(0, 10)) {
    const more = topics.length > 1 ? ` and ${topics.length - 1} more` : '';
    const where = topics.length > 0 ? `, topic "${topics[0]}"${more}` : '';
    note(`error: Could not ${task} (${dataset}${where}): ${message}`);
  }
  if (failures.length > 10) note(`The report lists ${failures.length - 10} more failures.`);
  if (failures.length > 0 || sections.some(({ status }) => status === 'failed'))
    process.exitCode = 1;
}
