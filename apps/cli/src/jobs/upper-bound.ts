import { isMainThread } from 'node:worker_threads';
import type { Progress, Topic } from '@theta/core';
import { resolveSolver } from '@theta/kit/optimizers';
import { progressBar } from '@theta/kit/progress';
import { resolveScorer, type ScorerFlags } from '@theta/kit/scorers';
import { type SummarizeOptions, type SummaryResult, upperBound } from '@theta/summarize';
import { openCache } from '../cache.js';
import type { CacheFlags, InputFlags, SearchFlags } from '../options.js';
import { searchOptions } from './search-options.js';

export interface UpperBoundJobFlags extends SearchFlags, InputFlags, ScorerFlags, CacheFlags {
  readonly metric: string;
  readonly theta?: string;
  readonly population?: number;
}

export async function upperBoundJob(
  flags: UpperBoundJobFlags,
): Promise<(topic: Topic) => Promise<SummaryResult>> {
  const { measure = flags.metric.includes('rouge') ? 'recall' : undefined } = flags;
  const metric = await resolveScorer(flags.metric, { ...flags, measure });
  const options: SummarizeOptions = metric.measureBatch
    ? await reranking(flags, metric.needs.includes('references'))
    : { ...(await searchOptions(flags)), solver: await resolveSolver(flags.solver) };
  return async (topic) => {
    const bar = progressBar(`Topic "${topic.id}":`, { logEvery: 10_000 });
    const onProgress = ({ evaluations, value }: Progress): void =>
      bar.update(evaluations, undefined, `evaluations, best ${value.toFixed(4)}`);
    const settings = isMainThread ? { ...options, onProgress } : options;
    const result = await upperBound(topic, metric, settings).finally(bar.clear);
    return metric.divergence ? { ...result, score: Math.abs(result.score) } : result;
  };
}

/**
 * The options of the search whose extracts a batch metric reranks. It maximizes ROUGE if the metric
 * needs references.
 */
async function reranking(
  flags: UpperBoundJobFlags,
  referenced: boolean,
): Promise<SummarizeOptions> {
  const { theta = referenced ? 'rouge-1+rouge-2' : 'default', population, timeout } = flags;
  return {
    ...(await searchOptions(flags)),
    ...{ population, timeout, cache: await openCache(flags) },
    theta: await resolveScorer(theta, { stem: true, ...flags }),
  };
}
