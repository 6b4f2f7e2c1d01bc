import {
  InputError,
  type Optimizer,
  type PreparedTopic,
  type ScoreRequest,
  type Scorer,
} from '@theta/core';
import type { OptimizerSpec, ScorerSpec } from './specs.js';

/** What a task works with, besides its input. */
export interface TaskContext {
  readonly topic: PreparedTopic;
  scorer(spec: ScorerSpec): Promise<Scorer>;
  optimizer(spec: OptimizerSpec): Optimizer;
  /** The scores of some texts. A batch scorer gets those of several tasks at once. */
  measure(spec: ScorerSpec, requests: readonly ScoreRequest[]): Promise<number[]>;
}

/** The result of a task whose method cannot handle the topic. It is no failure. */
export interface Skipped {
  readonly skipped: string;
}

/** The work's result, or a skip if it refuses the topic with an error of this class. */
export async function skipIfRefused<Result>(
  work: () => Result | Promise<Result>,
  refusal: typeof InputError = InputError,
): Promise<Result | Skipped> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof refusal) return { skipped: error.problem };
    throw error;
  }
}
