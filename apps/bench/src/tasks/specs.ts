// Scorers and optimizers as plain data, which a task can carry to another thread or machine.
import { InputError, type Optimizer, pick, type Scorer } from '@theta/core';
import { createScorer, findScorer, offlineMetrics } from '@theta/evaluate';
import { isMetric, type MetricOptions } from '@theta/metrics';
import { optimizers, type WarmStartOptions } from '@theta/optimizers';
import {
  approximateRouge,
  type Correction,
  fromModel,
  type Model,
  parseModel,
  thetas,
} from '@theta/scoring';
import type { PluginState } from './code-state.js';
import { type Environment, findPluginExport } from './environment.js';
import { publishedThetas } from './published.js';

/** A serializable reference to a scorer. A worker always runs its own copy of the code. */
export type ScorerSpec = NamedSpec | ModelSpec | ApproximationSpec;

/** A scorer of the catalogues or of a plugin. */
export interface NamedSpec extends Partial<PluginState> {
  readonly name: string;
  readonly options?: Omit<MetricOptions, 'vectors'>;
  /** Part of the task's key. */
  readonly signature?: string;
  /** It scores texts only in batches, so no optimizer can search with it. */
  readonly batched?: boolean;
  /** It has its own parallelism or rate limit, so only a process's main thread calls it. */
  readonly mainThread?: boolean;
}

/** A model that a study trained. */
interface ModelSpec {
  readonly model: Model;
  readonly features: readonly ScorerSpec[];
}

/** θ̃_R, given a metric's true score for each sentence. */
export interface ApproximationSpec {
  readonly approximates: ScorerSpec;
  readonly correction: Partial<Correction>;
}

/** A serializable reference to an optimizer. */
export interface OptimizerSpec extends Partial<PluginState> {
  readonly name: string;
  /** Start from a random summary, as in the thesis, and not from that of `greedy-m`. */
  readonly cold?: boolean;
}

export async function makeScorer(spec: ScorerSpec, environment: Environment): Promise<Scorer> {
  if ('approximates' in spec) {
    return approximateRouge(await makeScorer(spec.approximates, environment), spec.correction);
  }
  if ('model' in spec) {
    const features = await Promise.all(spec.features.map((one) => makeScorer(one, environment)));
    return fromModel(parseModel(spec.model), { features });
  }
  if (spec.plugin) return findPluginExport(environment.scorers, spec);
  const { name, options = {} } = spec;
  if (Object.hasOwn(publishedThetas, name)) return { ...publishedThetas[name](), name };
  // A spec may come from a queue, so neither its name nor its options may lead to a file or a host.
  if (!isMetric(name) && !Object.hasOwn({ ...thetas, ...offlineMetrics }, name)) {
    throw new InputError(`"${name}" is not a built-in scorer.`);
  }
  const reads = (await findScorer(name))?.options ?? [];
  const given = Object.entries(options).filter(([key]) => key !== 'vectors' && reads.includes(key));
  return createScorer(name, Object.fromEntries(given));
}

export function makeOptimizer(spec: OptimizerSpec, environment: Environment): Optimizer {
  if (spec.plugin) return findPluginExport(environment.optimizers, spec);
  const optimize = pick(optimizers, 'optimizer', spec.name);
  const start: WarmStartOptions = spec.cold ? { warmStart: false } : {};
  return (problem, options) => optimize(problem, { ...options, ...start });
}
