import type { Topic } from '@theta/core';
import { measureTopic, type SelectionOptions, type TopicMeasurements } from '@theta/evaluate';
import { resolveScorer, type ScorerFlags } from '@theta/kit/scorers';

export interface ScoreFlags extends ScorerFlags, SelectionOptions {
  readonly scorers: readonly string[];
  readonly timeout?: number;
}

export async function scoreJob(
  flags: ScoreFlags,
): Promise<(topic: Topic) => Promise<TopicMeasurements>> {
  const scorers = await Promise.all(flags.scorers.map((name) => resolveScorer(name, flags)));
  return (topic) => measureTopic(topic, scorers, flags);
}
