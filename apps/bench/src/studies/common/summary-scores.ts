// The scores and judgments of the data set's own summaries, topic by topic.
import type { Selection, Summary } from '@theta/core';
import { kendall, type Matrix, toMatrix } from '@theta/meta-eval';
import type { StudyContext } from './context.js';
import type { RunTopic } from './dataset.js';
import { type ScorerByTopic, type ScorerRef, scorerFor } from './scorers.js';
import type { Series } from './series.js';

/** For each topic, a value for each of its own summaries. A topic may have none. */
export type SummaryScores = readonly (Series | undefined)[];

/** With `cut`, only the words within the topic's budget are scored. */
export function summaryScores(
  context: StudyContext,
  scorers: ScorerByTopic,
  topics: readonly RunTopic[],
  { cut = false } = {},
): Promise<SummaryScores> {
  const scores = topics.map((topic) => {
    const scorer = scorerFor(scorers, topic);
    if (!scorer || topic.summaries.length === 0) return undefined;
    const [label, cost] = [`score with ${scorer.name}`, 2 + topic.summaries.length / 5];
    const { spec } = scorer;
    const cutsItself = 'options' in spec && spec.options?.limitWords;
    const input = { scorer: spec, words: cut && !cutsItself ? topic.budget?.words : undefined };
    return context.compute({ kind: 'scoreSummaries', input, topic, label, cost });
  });
  return Promise.all(scores);
}

/** The scores of some texts or extracts of one topic. */
export async function textScores(
  context: StudyContext,
  scorer: ScorerRef,
  topic: RunTopic,
  texts: readonly (string | Selection)[],
): Promise<number[] | undefined> {
  if (texts.length === 0 || !scorerFor(scorer, topic)) return undefined;
  const [input, label] = [{ scorer: scorer.spec, texts }, `score with ${scorer.name}`];
  return context.compute({ kind: 'scoreTexts', input, topic, label, cost: texts.length / 2 });
}

export function judgmentsOf(topics: readonly RunTopic[], name: string): SummaryScores {
  const judgmentOf = ({ judgments = {} }: Summary): number | undefined =>
    Object.hasOwn(judgments, name) ? judgments[name] : undefined;
  return topics.map(({ summaries }) => summaries.map(judgmentOf));
}

/** The same values, with gaps for the summaries that are not counted. */
export function onlyCounted(topics: readonly RunTopic[], scores: SummaryScores): SummaryScores {
  return topics.map(({ summaries, counted }, t) =>
    scores[t]?.map((score, i) => (counted.includes(summaries[i]) ? score : undefined)),
  );
}

/** The values with a row for each system, and the systems' names. */
export function bySystem(
  topics: readonly RunTopic[],
  scores: SummaryScores,
): { readonly systems: readonly string[]; readonly matrix: Matrix } {
  const records = topics.flatMap(({ id, summaries }, t) =>
    summaries.map(({ system }, i) => ({ topic: id, system, value: scores[t]?.[i] })),
  );
  const { systems } = toMatrix(records);
  return toMatrix(records, { systems, topics: topics.map(({ id }) => id) });
}

/** Each topic's Kendall τ between scores and judgments. */
export function tausOf(scores: SummaryScores, judgments: SummaryScores): Series {
  return scores.map((own, t) => own && judgments[t] && kendall(own, judgments[t]));
}
