// θ̃_R, given each sentence's true ROUGE: thesis, §4.2.1 and Table 4.2.
import type { Table } from '../../results.js';
import type { ApproximationSpec } from '../../tasks/specs.js';
import { testClaim } from '../common/claims.js';
import type { StudyContext } from '../common/context.js';
import { type RunTopic, referenceLength } from '../common/dataset.js';
import type { ScorerRef } from '../common/scorers.js';
import { constant, estimateOf, type Named } from '../common/series.js';
import type { StudyResult } from '../common/study.js';
import * as run from '../common/systems.js';

/** Sets of sentences for each topic. The thesis drew 1,000 in all. */
const SETS = 100;

/** Checks θ̃_R against ROUGE, and optimizes it. `exact` is ROUGE-2's upper bound. */
export async function approximation(
  context: StudyContext,
  topics: readonly RunTopic[],
  metrics: readonly ScorerRef[],
  exact: Promise<run.System>,
): Promise<StudyResult & { searches: run.Searched[] }> {
  // A set of five sentences may pass the budget, and must not be cut.
  const rouges = await context.metrics(['rouge-1', 'rouge-2'], { cut: false });
  const specs = rouges.map(({ spec }, i): ApproximationSpec => {
    return {
      approximates: spec,
      correction: { n: i + 1, referenceLength: referenceLength(topics) },
    };
  });
  const theta = { ...rouges[1], name: 'θ̃_R', spec: specs[1] };
  const [checks, ...searches] = await Promise.all([
    Promise.all(specs.map((spec) => check(context, topics, spec))),
    ...['greedy', 'greedy-m', 'ilp'].map((name) =>
      run.runPair(context, { ...run.pairOf(theta, { name }), bound: true }, topics, metrics),
    ),
  ]);
  const table: Table = {
    id: 'approximation',
    title: 'θ̃_R against the true ROUGE',
    reading: `Pearson's r over ${SETS} random sets of two to five sentences of a topic, averaged over topics, with 95% intervals. The plain sum of the sentences' scores shows what the correction for shared n-grams adds.`,
    columns: ['Metric', 'θ̃_R', 'Plain sum'].map((name) => ({ name })),
    rows: checks.map((both, i) => [
      rouges[i].name,
      ...both.map(({ values }) => estimateOf(values)),
    ]),
  };
  const claims = [
    ...testClaim(
      topics,
      {
        says: 'Given true sentence scores, θ̃_R follows ROUGE-2 closely (taken here as r above 0.9).',
        ...{ source: 'Section 4.2.1', printed: 'DUC 2003: r = .97', measure: "Pearson's r" },
      },
      checks[1][0],
      constant(0.9, topics),
    ),
    ...testClaim(
      topics,
      {
        says: 'Given true sentence scores, θ̃_R comes close to the bound (taken here as 95%).',
        source: 'Table 4.2',
        printed: 'DUC 2003: .178 against a bound of .181',
        measure: 'ROUGE-2 recall',
      },
      run.scoresOf(searches[2], 'rouge-2'),
      shareOfBound(await exact, 95),
    ),
  ];
  return {
    notes: ["θ̃_R is given each sentence's true ROUGE-2."],
    claims,
    exhibits: [table],
    searches,
  };
}

/** Some per cent of ROUGE-2's upper bound, as a threshold to test against. */
export function shareOfBound(bound: run.System, percent: number): Named {
  const { values } = run.scoresOf(bound, 'rouge-2');
  return {
    name: `${percent}% of the bound`,
    values: values.map((score) => score && (score * percent) / 100),
  };
}

async function check(
  context: StudyContext,
  topics: readonly RunTopic[],
  approximation: ApproximationSpec,
): Promise<[corrected: Named, plain: Named]> {
  const task = { input: { approximation, size: SETS }, label: 'check θ̃_R', cost: 20 };
  const found = await Promise.all(
    topics.map((topic) => context.compute({ kind: 'approximationCheck', topic, ...task })),
  );
  return [
    { name: 'θ̃_R', values: found.map((one) => one?.corrected) },
    { name: 'plain sum', values: found.map((one) => one?.plain) },
  ];
}
