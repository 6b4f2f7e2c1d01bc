import { type MeasureOptions, measureAll } from './measuring/measure-all.js';
import { checkChoice } from './options.js';
import { checkNeeds, type Measurement, type ScoreRequest, type Scorer } from './scorer.js';
import type { PreparedTopic, Summary } from './topic.js';

/**
 * How human summaries are treated: left out, scored against the other references, or scored against
 * all references including their own, as in Peyrard's thesis.
 */
export type HumanSummaries = 'exclude' | 'jackknife' | 'as-published';

/** A summary with its score. */
export interface ScoredSummary extends Measurement {
  readonly summary: Summary;
}

/**
 * Runs a scorer on a topic's summaries. The default is `jackknife`, under which a metric leaves
 * out a human summary that is the topic's only reference.
 */
export async function scoreSummaries(
  scorer: Scorer,
  topic: PreparedTopic,
  options: MeasureOptions & { readonly humanSummaries?: HumanSummaries } = {},
): Promise<ScoredSummary[]> {
  const requests = summaryRequests(scorer, topic, options.humanSummaries);
  const measurements = await measureAll(scorer, requests, options);
  return requests.map(({ summary }, i) => ({ summary, ...measurements[i] }));
}

/** The requests that `scoreSummaries` makes, for callers that batch several topics together. */
export function summaryRequests(
  scorer: Scorer,
  topic: PreparedTopic,
  humanSummaries: HumanSummaries = 'jackknife',
): Required<ScoreRequest>[] {
  checkChoice('humanSummaries', humanSummaries, ['exclude', 'jackknife', 'as-published']);
  checkNeeds(scorer, topic);
  const needsReferences = scorer.needs.includes('references');
  const readsReferences = needsReferences || scorer.uses?.includes('references');
  const requests: Required<ScoreRequest>[] = [];
  for (const summary of topic.summaries) {
    if (summary.human && humanSummaries === 'exclude') continue;
    let seen = topic;
    if (summary.human && humanSummaries === 'jackknife' && readsReferences) {
      seen = withoutReference(topic, summary.system);
      const lacksPyramid = scorer.uses?.includes('pyramid') && topic.pyramid.length === 0;
      if (seen.references.length === 0 && (needsReferences || lacksPyramid)) continue;
    }
    requests.push({ topic: seen, text: summary.text, summary });
  }
  return requests;
}

const jackknifed = new WeakMap<PreparedTopic, Map<string, PreparedTopic>>();

/** Returns the same copy on each call, so that per-topic caches are reused. */
function withoutReference(topic: PreparedTopic, id: string): PreparedTopic {
  const copies = jackknifed.get(topic) ?? new Map<string, PreparedTopic>();
  const references = topic.references.filter((reference) => reference.id !== id);
  const copy = copies.get(id) ?? { ...topic, references };
  jackknifed.set(topic, copies.set(id, copy));
  return copy;
}
