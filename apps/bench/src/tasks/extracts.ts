import { bindScorer, extract, Random, type Selection } from '@theta/core';
import {
  diverseSummaries,
  type Examples,
  extractExamples,
  type GenerationOptions,
  randomSummaries,
  scoredSummaries,
  sentenceExamples,
} from '@theta/learn';
import { pearson } from '@theta/meta-eval';
import type { TaskContext } from './context.js';
import type { ApproximationSpec, ScorerSpec } from './specs.js';

type Generation = Required<Omit<GenerationOptions, 'seed'>>;

/** Extracts from random up to the best by each metric (thesis, Algorithm 6). */
export async function rangeOfExtracts(
  { metrics, ...options }: Generation & { readonly metrics: readonly ScorerSpec[] },
  context: TaskContext,
): Promise<Selection[]> {
  const scorers = await Promise.all(metrics.map(context.scorer));
  const found = await scoredSummaries(context.topic, scorers, options);
  return found.map(({ selection }) => selection);
}

/**
 * Pearson's r with the true metric, over random sets of two to five sentences (thesis, §4.2.1): of
 * θ̃_R, and of the plain sum of the sentences' scores, which lacks its correction.
 */
export async function approximationCheck(
  { approximation, size }: { readonly approximation: ApproximationSpec; readonly size: number },
  { topic, scorer }: TaskContext,
): Promise<{ corrected?: number; plain?: number }> {
  const theta = await bindScorer(await scorer(approximation), topic);
  const metric = await bindScorer(await scorer(approximation.approximates), topic);
  const random = new Random();
  const items = [...topic.sentences().keys()];
  const sets = Array.from({ length: size }, () =>
    random.shuffle(items).slice(0, 2 + random.int(4)),
  );
  const truth = sets.map((set) => metric.score(extract(topic, set)));
  const sums = sets.map((set) => set.reduce((sum, item) => sum + theta.evaluate([item]), 0));
  const estimates = sets.map((set) => theta.evaluate(set));
  return { corrected: pearson(estimates, truth), plain: pearson(sums, truth) };
}

/** What training examples are made of. */
export interface ExamplesInput extends Generation {
  /** Extracts spread over the features (Algorithm 5), random extracts, or single sentences. */
  readonly source: 'generated' | 'random' | 'sentences';
  readonly features: readonly ScorerSpec[];
  readonly targets: readonly ScorerSpec[];
}

/** A topic's rows of features, with each target's values for them. */
export async function examples(
  input: ExamplesInput,
  context: TaskContext,
): Promise<{ rows: Examples['features']; targets: Examples['targets'][] }> {
  const { topic } = context;
  const features = await Promise.all(input.features.map(context.scorer));
  const [target, ...others] = await Promise.all(input.targets.map(context.scorer));
  if (input.source === 'sentences') {
    const found = await sentenceExamples(topic, { features, target });
    return { rows: found.features, targets: [found.targets] };
  }
  const selections =
    input.source === 'random'
      ? await randomSummaries(topic, input.size)
      : await diverseSummaries(topic, features, input);
  const found = await extractExamples(topic, selections, { features, target });
  const targets = [found.targets];
  for (const other of others) {
    targets.push(
      (await extractExamples(topic, selections, { features: [], target: other })).targets,
    );
  }
  return { rows: found.features, targets };
}
