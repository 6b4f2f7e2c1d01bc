import { bindScorer, InputError, LimitError, type Optimizer, type Progress } from '@theta/core';
import { resolveSolver } from '@theta/kit/optimizers';
import { summarizeTopic, upperBound } from '@theta/summarize';
import { type Skipped, skipIfRefused, type TaskContext } from './context.js';
import type { OptimizerSpec, ScorerSpec } from './specs.js';

/** A (θ, O) pair. */
export interface SearchInput {
  readonly scorer: ScorerSpec;
  /** Default: `auto`, or for an upper bound `ilp` where it applies and else `portfolio`. */
  readonly optimizer?: OptimizerSpec;
  readonly evaluations?: number;
  /** Search as for an upper bound: among all sentences, with no need to fill the budget. */
  readonly bound?: boolean;
  /** The ILP solver's name, if the search is to have one. */
  readonly solver?: string;
}

/** A summary, and how it was found. */
export interface SearchOutcome {
  readonly text: string;
  /** θ of the text. */
  readonly score: number;
  readonly proved: boolean;
  readonly evaluations: number;
  readonly trace: readonly Omit<Progress, 'milliseconds'>[];
  readonly milliseconds: number;
}

/** The topic's summary by a (θ, O) pair; null if O is `ilp` and θ has no structure to solve. */
export function search(
  input: SearchInput,
  context: TaskContext,
): Promise<SearchOutcome | Skipped | null> {
  // A plugin's errors are failures, not skips, so that the task is retried once it is fixed.
  const hasPlugin = 'plugin' in input.scorer || input.optimizer?.plugin;
  return skipIfRefused(() => searchTopic(input, context), hasPlugin ? LimitError : InputError);
}

async function searchTopic(
  input: SearchInput,
  context: TaskContext,
): Promise<SearchOutcome | null> {
  const { optimizer, evaluations, bound, solver } = input;
  const { topic } = context;
  const theta = await context.scorer(input.scorer);
  const isIlp = optimizer?.name === 'ilp' && !optimizer.plugin;
  if (isIlp && !(await bindScorer(theta, topic)).structure) return null;
  let began = performance.now();
  const timed =
    (optimize: Optimizer): Optimizer =>
    (problem, settings) => {
      // An objective is built on first use, which should not count as search time.
      problem.objective.evaluate([]);
      began = performance.now();
      return optimize(problem, settings);
    };
  const options = {
    evaluations,
    optimizer: optimizer && timed(context.optimizer(optimizer)),
    ...(solver && { solver: await resolveSolver(solver) }),
  };
  const found = bound
    ? await upperBound(topic, theta, options)
    : await summarizeTopic(topic, {
        ...options,
        ...(theta.measureBatch ? { rerank: theta } : { theta }),
      });
  return {
    text: found.text,
    score: found.score,
    proved: found.proved,
    evaluations: found.evaluations,
    trace: thin(found.trace ?? []),
    milliseconds: performance.now() - began,
  };
}

/** The last improvement within each doubling of the evaluations, which is all that is drawn. */
function thin(trace: readonly Progress[]): SearchOutcome['trace'] {
  const doubling = (point?: Progress): number => Math.ceil(Math.log2(point?.evaluations ?? NaN));
  return trace
    .filter((point, i) => doubling(point) !== doubling(trace[i + 1]))
    .map(({ value, evaluations }) => ({ value, evaluations }));
}
