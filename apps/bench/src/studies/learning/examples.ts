import { type Examples, featureNames } from '@theta/learn';
import type { ExamplesInput } from '../../tasks/extracts.js';
import type { StudyContext } from '../common/context.js';
import type { RunTopic } from '../common/dataset.js';
import { type ScorerRef, scorerFor } from '../common/scorers.js';
import { present } from '../common/series.js';
import {
  judgmentsOf,
  onlyCounted,
  type SummaryScores,
  summaryScores,
} from '../common/summary-scores.js';

/** The number of extracts for each topic. */
export const EXTRACTS = 120;

/** Examples for each topic, with the scorers behind their columns. A failed topic has no rows. */
export interface TrainingData {
  readonly features: readonly ScorerRef[];
  readonly examples: readonly Examples[];
}

/** The thesis's targets for generated summaries, by the names that its Table 4.3 gives them. */
const TARGETS = new Map([
  ['rouge-2', 'R2'],
  ['js-eval-2', 'JS2'],
  ['peak', 'Peak'],
]);

/** Extracts or sentences of each topic, as training data for each target by its short name. */
export async function extractData(
  context: StudyContext,
  topics: readonly RunTopic[],
  source: ExamplesInput['source'],
): Promise<Map<string, TrainingData>> {
  const features = await context.thetas(
    featureNames[source === 'sentences' ? 'sentence' : 'unconstrained'],
  );
  const wanted = await context.metrics(source === 'generated' ? [...TARGETS.keys()] : ['rouge-2']);
  const targets = wanted.filter((metric) => topics.every((topic) => scorerFor(metric, topic)));
  if (targets.length === 0) return new Map();
  const evaluations = context.evaluations / 50;
  const input = {
    ...{ source, size: EXTRACTS, evaluations },
    features: features.map(({ spec }) => spec),
    targets: targets.map(({ spec }) => spec),
  };
  const [label, cost] = [
    `make examples (${source})`,
    source === 'generated' ? 100 + evaluations : 50,
  ];
  const made = await Promise.all(
    topics.map((topic) => context.compute({ kind: 'examples', input, topic, label, cost })),
  );
  const examplesOf = (target: number): Examples[] =>
    made.map((one, t) => ({
      topic: topics[t].id,
      features: one?.rows ?? [],
      targets: one?.targets[target] ?? [],
    }));
  return new Map(
    targets.map(({ name }, i) => [
      TARGETS.get(name) ?? name,
      { features, examples: examplesOf(i) },
    ]),
  );
}

/** Training data of judged summaries. `bySummary` turns a number for each row into summaries' scores. */
export interface JudgedData extends TrainingData {
  bySummary(values: readonly (readonly number[])[]): SummaryScores;
}

/** The judged summaries that every feature could score. `asPublished` counts every summary. */
export async function judgedData(
  context: StudyContext,
  topics: readonly RunTopic[],
  features: readonly ScorerRef[],
  { judgment = context.dataset.contentJudgment ?? '', asPublished = false } = {},
): Promise<JudgedData> {
  const all = judgmentsOf(topics, judgment);
  const judgments = asPublished ? all : onlyCounted(topics, all);
  const columns = await Promise.all(
    features.map((feature) => summaryScores(context, feature, topics)),
  );
  const places = topics.map(({ summaries }, t) =>
    [...summaries.keys()].filter((i) =>
      [judgments, ...columns].every((of) => of[t]?.[i] !== undefined),
    ),
  );
  return {
    features,
    examples: topics.map(({ id }, t) => ({
      topic: id,
      features: places[t].map((i) => present(columns.map((column) => column[t]?.[i]))),
      targets: present(places[t].map((i) => judgments[t]?.[i])),
    })),
    bySummary: (values) =>
      topics.map(({ summaries }, t) => summaries.map((_, i) => values[t]?.[places[t].indexOf(i)])),
  };
}

/** The same data with only these features, in this order. */
export function narrow(
  { features, examples }: TrainingData,
  names: readonly string[],
): TrainingData {
  const kept = names.map((wanted) => features.findIndex(({ name }) => name === wanted));
  return {
    features: kept.map((j) => features[j]),
    examples: examples.map((topic) => ({
      ...topic,
      features: topic.features.map((row) => kept.map((j) => row[j])),
    })),
  };
}
