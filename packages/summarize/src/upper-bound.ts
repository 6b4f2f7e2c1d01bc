import type { BoundScorer, Optimizer, Scorer, TopicInput } from '@theta/core';
import { ilp, portfolio } from '@theta/optimizers';
import type { SummarizeOptions } from './options.js';
import type { SummaryResult } from './result.js';
import { bestExtract } from './summarize.js';

/**
 * The extract that a metric scores highest (thesis §3.3), among all sentences, fragments too.
 * Given a `solver`, a metric with structure gets its exact bound and `proved` is true; otherwise
 * the bound is the best that `portfolio` finds. No search can run on a batch scorer, so such a metric
 * reranks the extracts that a fast `theta` finds.
 */
export async function upperBound(
  topic: TopicInput,
  metric: Scorer,
  options: SummarizeOptions = {},
): Promise<SummaryResult> {
  const { fragments = true } = options;
  if (metric.measureBatch)
    return bestExtract(topic, { ...options, fragments, rerank: metric }, true);
  let bound: BoundScorer | undefined;
  const theta: Scorer = {
    ...metric,
    prefetch: metric.prefetch?.bind(metric),
    bind: (prepared) => (bound = metric.bind(prepared)),
  };
  const optimizer: Optimizer = (problem, settings) =>
    (settings?.solver && problem.objective.structure ? ilp : portfolio)(problem, settings);
  const result = await bestExtract(
    topic,
    {
      ...options,
      theta,
      fragments,
      optimizer: options.optimizer ?? optimizer,
    },
    true,
  );
  // ROUGE's compatibility modes also count n-grams across sentence ends, which no search sees.
  const score = bound?.score(result.text) ?? result.score;
  // Nor does it see a metric's length limit, which voids the proof if it cuts any hit away.
  return { ...result, score, proved: result.proved && score >= result.score - 1e-9 };
}
