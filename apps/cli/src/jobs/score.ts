import type { Topic } from '@theta/core';
import { type SelectionOptions, type TopicMeasurements, topicMeasurer } from '@theta/evaluate';
import { resolveScorer, type ScorerFlags } from '@theta/kit/scorers';

export interface ScoreFlags extends ScorerFlags, SelectionOptions {
  readonly scorers: readonly string[];
  readonly timeout?: number;
}

export async function scoreJob(flags: ScoreFlags): Promise<(topic: Topic) => Promise<TopicMeasurements>> {
  return topicMeasurer(await Promise.all(flags.scorers.map((name) => resolveScorer(name, flags))), flags);
}
