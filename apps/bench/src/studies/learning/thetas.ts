// Learned θs against judgments (Table 4.4) and end to end (Table 4.6).

import type { Claim, Table } from '../../results.js';
import { testClaim } from '../common/claims.js';
import type { StudyContext } from '../common/context.js';
import { correlateAll, correlationTable } from '../common/correlations.js';
import type { RunTopic } from '../common/dataset.js';
import { average, best, type Named, named, only, ranked } from '../common/series.js';
import type { StudyResult } from '../common/study.js';
import { summaryScores } from '../common/summary-scores.js';
import * as run from '../common/systems.js';
import { THESIS_METRICS, THESIS_THETAS } from '../common/thesis.js';
import { EXTRACTS } from './examples.js';
import { trainAll } from './models.js';

type Row = Named & { readonly kind: string };

/** ICSI is defined by its exact solution. */
const EXACT = ['icsi'];

export async function learnedThetas(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<StudyResult> {
  const judgment = context.dataset.contentJudgment;
  const evaluations = context.evaluations / 2;
  const metrics = [
    ...(await context.metrics([...THESIS_METRICS, 's3'])),
    ...context.applicable(context.registry.pluginMetrics),
  ];
  const untrained = [
    ...(await context.thetas(THESIS_THETAS)),
    ...context.applicable(context.registry.pluginThetas).filter(({ batched }) => !batched),
  ];
  const all = [
    ...(await trainAll(context, topics)),
    ...untrained.map((theta) => ({ name: theta.name, kind: 'baseline', theta })),
  ];
  const referenced = topics.every(({ references }) => references.length > 0);
  const pairs = (referenced ? all : []).map(({ name, theta }) =>
    EXACT.includes(name)
      ? { name, theta, optimizer: { name: 'ilp' } }
      : { name, theta, optimizer: { name: 'annealing' }, evaluations },
  );
  const searches = pairs.map((pair) => run.runPair(context, pair, topics, metrics));
  const columns = (judgment === undefined ? [] : all).map(async ({ name, kind, theta }) => {
    return { name, kind, scores: await summaryScores(context, theta, topics) };
  });
  const [taus, ...systems] = await Promise.all([
    Promise.all(columns).then((scored) => correlateAll(context, topics, scored)),
    ...searches,
  ]);
  const rouges = systems.map((one, i) => ({ ...run.scoresOf(one, 'rouge-2'), kind: all[i].kind }));
  const table: Table = {
    id: 'summaries',
    title: 'Learned θs end to end',
    reading: `Each θ's summaries of topics that it was not trained on, with 95% intervals. ICSI is solved exactly. The others get the same search, annealing from greedy-m with ${evaluations.toLocaleString('en')} evaluations, so their rows differ in θ alone.`,
    columns: [{ name: 'θ' }, { name: 'Kind' }, ...metrics.map(run.metricColumn)],
    rows: ranked([...systems.keys()], (i) => rouges[i].values).map((i) => [
      ...[all[i].name, all[i].kind],
      ...run.metricCells(systems[i], metrics),
    ]),
  };
  const measure = `τ with ${judgment}`;
  const summarizers = rouges.flatMap(({ kind, values }, i) =>
    kind === 'baseline' ? [] : [{ name: `(${pairs[i].name}, ${pairs[i].optimizer.name})`, values }],
  );
  const supervisions = [
    referenced &&
      `θ_R2, θ_JS2 and θ_Peak learn rouge-2, js-eval-2 and peak from up to ${EXTRACTS} generated extracts a topic, and θ̃_R2 learns each sentence's rouge-2. SFOUR is the method large-margin of theta train.`,
    judgment && `θ_H learns ${judgment} from the judged summaries.`,
    judgment && referenced && 'θ_C combines it with θ_R2.',
  ];
  return {
    notes: [`Learned θs: ${context.describe(topics)} ${supervisions.filter(Boolean).join(' ')}`],
    claims: [...agreementClaims(topics, taus, measure), ...summaryClaims(topics, rouges)],
    exhibits: [correlationTable('agreement', `Learned θs against ${judgment}`, taus), table],
    rankings: [
      { role: 'θ', measure, topics, candidates: taus },
      { role: 'summarizer', measure: 'ROUGE-2 recall', topics, candidates: summarizers },
    ],
  };
}

function meanOfKind(rows: readonly Row[], kind: string): Named | undefined {
  return average(
    `mean of the ${kind} θs`,
    rows.filter((row) => row.kind === kind),
  );
}

function agreementClaims(
  topics: readonly RunTopic[],
  rows: readonly Row[],
  measure: string,
): Claim[] {
  const about = { source: 'Table 4.4', measure };
  const unconstrained = meanOfKind(rows, 'unconstrained');
  return [
    ...testClaim(
      topics,
      {
        ...about,
        says: 'Learned θs agree with people better than the best classic θ.',
        printed: 'TAC 2008: .258 to .281 against .230',
      },
      unconstrained,
      best(only(rows, THESIS_THETAS)),
    ),
    ...testClaim(
      topics,
      {
        ...about,
        says: 'Unconstrained θs agree with people better than linear ones.',
        printed: 'TAC 2008: .258 to .281 against .208 to .241',
      },
      unconstrained,
      meanOfKind(rows, 'linear'),
    ),
  ];
}

function summaryClaims(topics: readonly RunTopic[], rows: readonly Row[]): Claim[] {
  const claim = (says: string, printed: string, first?: Named, second?: Named): Claim[] =>
    testClaim(
      topics,
      { says, printed, source: 'Table 4.6', measure: 'ROUGE-2 recall' },
      first,
      second,
    );
  return [
    ...claim(
      'Unconstrained θs give better summaries than linear ones.',
      'TAC 2008: .092 to .105 against .084 to .101',
      meanOfKind(rows, 'unconstrained'),
      meanOfKind(rows, 'linear'),
    ),
    ...claim(
      'Under optimization, θ_C beats a θ learned from judgments alone.',
      'TAC 2008: .105 against .096',
      named(rows, 'θ_C'),
      named(rows, 'θ_H'),
    ),
    ...claim(
      'θ̃_R2 gives better summaries than a linear θ learned from whole summaries.',
      'TAC 2008: .099 against .091',
      named(rows, 'θ̃_R2'),
      named(rows, 'θ_R2 linear'),
    ),
    ...claim(
      'θ_C gives better summaries than SFOUR.',
      'TAC 2008: .105 against .101',
      named(rows, 'θ_C'),
      named(rows, 'SFOUR'),
    ),
    ...claim(
      'A learned θ gives better summaries than ICSI.',
      'TAC 2008: θ_C .105 and θ_R2 .100 against .101',
      named(rows, 'θ_C') ?? named(rows, 'θ_R2'),
      named(rows, 'icsi'),
    ),
  ];
}
