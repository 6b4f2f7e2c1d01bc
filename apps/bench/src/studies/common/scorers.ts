import { checkNeeds, type PreparedTopic, type Scorer, seesReferences } from '@theta/core';
import type { Environment } from '../../tasks/environment.js';
import {
  makeScorer,
  type NamedSpec,
  type OptimizerSpec,
  type ScorerSpec,
} from '../../tasks/specs.js';

/**
 * A study's handle on a scorer: its declared properties, and the spec that tasks refer to it by.
 */
export interface ScorerRef
  extends Pick<Scorer, 'name' | 'needs' | 'uses' | 'languages' | 'divergence'> {
  readonly spec: ScorerSpec;
  /** It scores texts only in batches: it can rerank summaries, but no optimizer can search with it. */
  readonly batched?: boolean;
}

/** A scorer, or one for each topic, as when each topic was held out from its model's training. */
export type ScorerByTopic = ScorerRef | ((topic: PreparedTopic) => ScorerRef | undefined);

/** The pretrained scorers, which may have been trained on the data that they are run on. */
const TRAINED = ['default', 'answer', 'compress', 'faithfulness', 's3', 's3-responsiveness'];

/** A name as tables print it. The report explains the dagger. */
export function labelOf({ name }: Pick<ScorerRef, 'name'>): string {
  return TRAINED.includes(name) ? `${name} †` : name;
}

/** Whether a name or a label belongs to a pretrained scorer. */
export function isTrained(name: string): boolean {
  return labelOf({ name }).includes('†');
}

/** The topic's scorer, if the topic has what it needs, in a language that it serves. */
export function scorerFor(scorers: ScorerByTopic, topic: PreparedTopic): ScorerRef | undefined {
  const scorer = typeof scorers === 'function' ? scorers(topic) : scorers;
  if (!scorer) return undefined;
  // PEAK needs neither references nor a pyramid in particular, but one of the two.
  if (seesReferences(scorer) && topic.references.length + topic.pyramid.length === 0)
    return undefined;
  try {
    checkNeeds(scorer, topic);
    return scorer;
  } catch {
    return undefined;
  }
}

/** The scorers and optimizers that studies draw on. It records the signatures of those used. */
export class ScorerRegistry {
  readonly signatures = new Set<string>();
  readonly pluginThetas: readonly ScorerRef[];
  readonly pluginMetrics: readonly ScorerRef[];
  readonly pluginOptimizers: readonly OptimizerSpec[];

  constructor(private readonly environment: Environment) {
    const plugins = [...environment.scorers].map(([name, { value, ...state }]) =>
      this.#register(value, { name, ...state }),
    );
    this.pluginThetas = plugins.filter((scorer) => !seesReferences(scorer));
    this.pluginMetrics = plugins.filter(seesReferences);
    this.pluginOptimizers = [...environment.optimizers].map(([name, { value, ...state }]) => ({
      name,
      ...state,
    }));
  }

  /** A built-in scorer. */
  async scorer(name: string, options?: NamedSpec['options']): Promise<ScorerRef> {
    const spec = { name, options };
    return this.#register(await makeScorer(spec, this.environment), spec);
  }

  #register(scorer: Scorer, given: NamedSpec): ScorerRef {
    const { needs, uses, languages, divergence, signature = given.name } = scorer;
    this.signatures.add(given.plugin ? `${signature}|plugin:${given.plugin}` : signature);
    // A plugin must not be mistaken for the built-in scorer that the claims are about.
    const name = given.plugin ? `${given.name} (plugin)` : given.name;
    const batched = scorer.measureBatch ? true : undefined;
    const spec = {
      ...given,
      signature,
      batched,
      mainThread: scorer.threads === 'main' || undefined,
    };
    return { name, needs, uses, languages, divergence, batched, spec };
  }
}
