import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  type HumanSummaries,
  InputError,
  type Optimizer,
  OptionError,
  type PreparedTopic,
} from '@theta/core';
import { writeAtomically } from '@theta/datasets';
import { createScorer, trainModel } from '@theta/evaluate';
import { resolveOptimizer, resolveSolver } from '@theta/kit/optimizers';
import { progressBar } from '@theta/kit/progress';
import { fail } from '@theta/kit/run';
import { type ScorerFlags, scorerOptions } from '@theta/kit/scorers';
import { note, print, toJson, warn } from '@theta/kit/terminal';
import { prepare } from '@theta/text';
import { openCache } from '../cache.js';
import { openDataset } from '../dataset.js';
import { knowledgeTable } from '../knowledge.js';
import type { CacheFlags, DatasetFlags, SearchFlags } from '../options.js';
import { toFile, toTable } from '../training/report.js';
import { warnOfUnreadFlags } from '../unread-flags.js';

interface TrainFlags extends DatasetFlags, SearchFlags, ScorerFlags, CacheFlags {
  readonly dataset: string;
  readonly target: string;
  readonly out: string;
  readonly name?: string;
  readonly format: 'table' | 'json';
  readonly method?: string;
  readonly regressor?: 'ridge' | 'ranking' | 'svr';
  readonly features?: readonly string[];
  readonly extraFeatures?: readonly string[];
  readonly extraJudgments?: readonly string[];
  readonly summaries?: number;
  readonly humanSummaries: HumanSummaries;
  readonly folds?: number;
  readonly leaveOneOut?: boolean;
  readonly validate: boolean;
  readonly baseline?: readonly string[];
  readonly metric?: string;
}

export async function train(flags: TrainFlags): Promise<void> {
  checkOut(flags);
  const topics = await readAll(flags);
  const { method, regressor, features, extraFeatures, extraJudgments, humanSummaries } = flags;
  const { metric, baseline: baselines, validate, timeout } = flags;
  const options = await scorerOptions([flags.target, metric ?? [], baselines ?? []].flat(), flags);
  const judged = topics.some(({ summaries }) =>
    summaries.some((it) => it.judgments?.[flags.target] !== undefined),
  );
  if (!judged && !features && !extraFeatures)
    await warnOfUnreadFlags([flags.target], flags, options);
  if (searchesSlowly(flags, topics)) {
    warn(
      'An svr model can take seconds to search each held-out topic. --evaluations 5000 is quicker.',
    );
  }
  const bar = progressBar('Training');
  const model = await trainModel(topics, {
    ...{ ...options, target: flags.target, name: flags.name, method, regressor, metric, baselines },
    ...{ features, extraFeatures, extraJudgments, humanSummaries, validate, timeout },
    size: flags.summaries,
    folds: flags.leaveOneOut ? 'leave-one-out' : flags.folds,
    optimizer: await optimizerOf(flags),
    cache: await openCache(flags),
    onWarning: warn,
    onError: flags.keepGoing ? fail : undefined,
    onProgress: ({ stage, done, total }) => bar.update(done, total, stage),
  }).finally(bar.clear);
  await writeAtomically(flags.out, toFile(model));

  const { name, target, training, validation } = model;
  const judge = validation?.metric && (metric ?? (judged ? undefined : flags.target));
  const divergence = !!judge && (await createScorer(judge, options)).divergence;
  const show = flags.out === '-' ? note : print;
  if (flags.format === 'json') await show(toJson({ name, target, training, validation }, 2));
  else if (validation) await show(toTable(model, validation, divergence));
  if (model.kind === 'importance' && flags.format !== 'json')
    await show(`\n${knowledgeTable(model)}`);
  if (flags.out !== '-') note(`Wrote ${flags.out}.`);
  if (flags.method === undefined && /^rouge-[12]$/.test(flags.target)) {
    note('For this target, --method expected-rouge usually makes better summaries.');
  }
}

/**
 * Whether validation will be slow: an SVR evaluates thousands of support vectors per search step.
 */
function searchesSlowly(flags: TrainFlags, topics: readonly PreparedTopic[]): boolean {
  const {
    method = topics.some(({ documents }) => documents.length > 0) ? 'unconstrained' : 'metric',
  } = flags;
  const unbounded = flags.evaluations === undefined && flags.timeLimit === undefined;
  const whole = method === 'unconstrained' || method === 'linear';
  return flags.regressor === 'svr' && flags.validate && unbounded && whole;
}

async function optimizerOf(flags: TrainFlags): Promise<Optimizer> {
  const { optimizer: name = 'auto', evaluations, timeLimit } = flags;
  const optimizer = await resolveOptimizer(name, flags.plugin);
  const solver = name === 'ilp' || flags.solver ? await resolveSolver(flags.solver) : undefined;
  return (problem, options) => optimizer(problem, { ...options, evaluations, timeLimit, solver });
}

/** Refuses an --out that cannot be written, before the training and not after it. */
function checkOut({ out, dataset }: TrainFlags): void {
  if (out === '-') return;
  if (resolve(out) === resolve(dataset)) {
    throw new OptionError('--out names the data set.', { cure: 'Write the model elsewhere.' });
  }
  const isFolder = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (isFolder(dirname(out)) && !isFolder(out)) return;
  throw new InputError('No file can be written here.', {
    place: out,
    cure: 'Name a file in a folder that exists.',
  });
}

async function readAll(flags: TrainFlags): Promise<PreparedTopic[]> {
  const { language, tokens, sentencePerLine, words, sentences, chars, ratio } = flags;
  const budget =
    (words ?? sentences ?? chars ?? ratio) ? { words, sentences, chars, ratio } : undefined;
  const topics: PreparedTopic[] = [];
  for await (const topic of openDataset(flags.dataset, flags)) {
    const input = { ...topic, budget: budget ?? topic.budget };
    topics.push(prepare(input, { language, tokens, sentencePerLine }));
  }
  return topics;
}
