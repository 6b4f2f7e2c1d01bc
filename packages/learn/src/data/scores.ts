import {
  extract,
  type HumanSummaries,
  measureAll,
  type PreparedTopic,
  type ScoreRequest,
  type Scorer,
  type Selection,
  summaryRequests,
} from '@theta/core';
import { judgmentOf } from './judgments.js';

/** Each extract's score. It works for batch scorers too, which `bind` does not. */
export async function scoreExtracts(
  scorer: Scorer,
  topic: PreparedTopic,
  selections: readonly Selection[],
): Promise<number[]> {
  const requests = selections.map((selection) => ({ topic, text: extract(topic, selection) }));
  return (await measureAll(scorer, requests)).map(({ score }) => score);
}

/** The requests that score those of a topic's summaries that have a judgment. */
export function judgedRequests(
  scorer: Scorer,
  topic: PreparedTopic,
  judgment: string,
  humanSummaries: HumanSummaries = 'exclude',
): Required<ScoreRequest>[] {
  return summaryRequests(scorer, topic, humanSummaries).filter(
    ({ summary }) => judgmentOf(summary, judgment) !== undefined,
  );
}
