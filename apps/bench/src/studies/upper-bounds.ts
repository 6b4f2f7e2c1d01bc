// Thesis, the foot of Table 3.2, and Tables 3.4 to 3.6; Table 4.2 is in upper-bounds/.
import type { Claim, Figure, Table } from '../results.js';
import type { OptimizerSpec } from '../tasks/specs.js';
import { testClaim } from './common/claims.js';
import type { StudyContext } from './common/context.js';
import type { RunTopic } from './common/dataset.js';
import type { ScorerRef } from './common/scorers.js';
import { best, combine, estimateOf, meanOf, ranked } from './common/series.js';
import { joinResults, type StudyResult } from './common/study.js';
import * as run from './common/systems.js';
import { approximation, shareOfBound } from './upper-bounds/approximation.js';

/** These update their score after a move, so they can afford a longer search. */
const INCREMENTAL = ['rouge-2', 'rouge-1', 'js-eval-1', 'js-eval-2'];
/** The thesis searches with PEAK at a threshold of 0.6, and also scores at 0.7. */
const PEAK = { 'peak-60': 0.6, 'peak-70': 0.7 };

/** What the thesis printed for its bound, the greedy search and ROUGE-2's bound. JS is in nats. */
const PRINTED = new Map([
  ['js-eval-1', ['Table 3.4', 'TAC 2008, nats', '.362', '.399', '.387']],
  ['js-eval-2', ['Table 3.5', 'TAC 2008, nats', '.528', '.562', '.552']],
  ['peak-60', ['Table 3.6', 'TAC 2009', '.579', '.518', '.509']],
]);

/** A metric with the searches for its best extract. */
interface Bound {
  readonly metric: ScorerRef;
  readonly bound: run.Searched;
  readonly greedy?: run.Searched;
  /** The thesis's own approximate bound. */
  readonly aub?: run.Searched;
}

export async function upperBounds(context: StudyContext): Promise<StudyResult | string> {
  const drawn = context.sample(context.topicsWith('documents', 'references'));
  const topics = await run.summarizable(context, drawn);
  if (topics.length === 0) return 'No topic has both documents and references.';
  const { evaluations, registry } = context;
  const fewer = Math.max(1500, evaluations / 5);
  const peaks = Object.entries(PEAK).map(async ([name, threshold]) => {
    return { ...(await registry.scorer('peak', { threshold })), name };
  });
  const metrics = [
    ...(await context.metrics(INCREMENTAL)),
    ...context.applicable([...(await Promise.all(peaks)), ...registry.pluginMetrics]),
  ];
  async function boundOf(metric: ScorerRef): Promise<Bound> {
    const allowed = INCREMENTAL.includes(metric.name) ? evaluations : fewer;
    const search = (name: string, optimizer?: OptimizerSpec): Promise<run.Searched> => {
      const limit = optimizer?.name === 'greedy-m' ? undefined : allowed;
      const pair = { name, theta: metric, bound: true, optimizer, evaluations: limit };
      return run.runPair(context, pair, topics, metrics);
    };
    const general = PRINTED.has(metric.name) ? ['annealing', 'genetic', 'bee-colony'] : [];
    const [bound, greedy, ...cold] = await Promise.all([
      search(`${metric.name} bound`),
      metric.batched ? undefined : search(`(${metric.name}, greedy-m)`, { name: 'greedy-m' }),
      ...general.map((name) => search(`(${metric.name}, AUB)`, { name, cold: true })),
    ]);
    const aub = cold.length > 0 ? run.bestOf(cold) : undefined;
    return { metric, bound: run.bestOf([bound, ...cold]), greedy, aub };
  }
  const [icsi] = await context.thetas(['icsi']);
  const searching = Promise.all(metrics.filter(({ name }) => name !== 'peak-70').map(boundOf));
  const [bounds, approximated, own, classic] = await Promise.all([
    searching,
    approximation(
      context,
      topics,
      metrics,
      searching.then(([{ bound }]) => bound),
    ),
    run.datasetSystems(context, topics, metrics),
    run.runPair(context, run.pairOf(icsi, { name: 'ilp' }), topics, metrics),
  ]);
  const leaders = ranked(own, (system) => run.scoresOf(system, 'rouge-2').values).slice(0, 3);
  const systems = [classic, ...leaders];
  const searches = bounds.flatMap(({ bound, aub, greedy }) =>
    [bound, aub ?? [], greedy ?? []].flat(),
  );
  const result: StudyResult = {
    notes: [
      context.describe(topics),
      `A bound is the best extract, so an abstractive system may pass it. Where it is not proved, it is the best that portfolio or AUB finds; a search gets ${evaluations.toLocaleString('en')} evaluations, or ${fewer.toLocaleString('en')} for PEAK and for plugins. Portfolio starts from greedy-m, so claims use AUB, the thesis's Algorithm 4: the best of annealing, the genetic algorithm and the bee colony, each from a cold start with as many evaluations. peak-60 and peak-70 are peak at the thresholds 0.6 and 0.7.`,
    ],
    claims: claimsOf(topics, bounds, systems),
    exhibits: [
      tableOf([...searches, ...approximated.searches], systems, metrics),
      chartOf(bounds[0], approximated.searches, systems),
    ],
  };
  return joinResults([result, approximated]);
}

function tableOf(searches: run.Searched[], systems: run.System[], metrics: ScorerRef[]): Table {
  const proved = ({ found }: run.Searched): string =>
    `${found.filter((one) => one?.proved).length} of ${found.length}`;
  return {
    id: 'bounds',
    title: 'Upper bounds, and systems below them',
    reading:
      "Each row's summaries under every metric, with 95% intervals; a metric's bound is where its own row meets its column. Proved counts the topics on which no extract scores higher under the row's θ. The last rows are systems that see no reference: ICSI, and the data set's best.",
    columns: [{ name: 'Summaries' }, ...metrics.map(run.metricColumn), { name: 'Proved' }],
    rows: [
      ...searches.map((one) => [one.name, ...run.metricCells(one, metrics), proved(one)]),
      ...systems.map((one) => [one.name, ...run.metricCells(one, metrics), undefined]),
    ],
  };
}

function chartOf(
  { bound, greedy = bound }: Bound,
  approximations: readonly run.System[],
  systems: readonly run.System[],
): Figure {
  const limits = run.scoresOf(bound, 'rouge-2').values;
  const top = meanOf(limits);
  return {
    id: 'distance',
    title: 'Distance from the ROUGE-2 bound',
    reading:
      "Mean ROUGE-2 recall as a share of the bound's, with 95% intervals for the gap, topic by topic.",
    chart: 'intervals',
    x: 'Per cent of the upper bound',
    points: [bound, greedy, ...approximations, ...systems].flatMap((system) => {
      const { values } = run.scoresOf(system, 'rouge-2');
      const share =
        top && estimateOf(combine(values, limits, (a, b) => 100 + (100 * (a - b)) / top));
      const series = systems.includes(system) ? 'system' : 'sees references';
      return share ? [{ ...share, x: share.value, y: system.name, series }] : [];
    }),
  };
}

function claimsOf(topics: RunTopic[], bounds: Bound[], systems: run.System[]): Claim[] {
  const [{ bound: exact }] = bounds;
  const searched = bounds.flatMap(({ metric, aub, greedy }) => {
    const [source, data, ...figures] = PRINTED.get(metric.name) ?? [];
    if (!aub || !greedy) return [];
    const expected = metric.divergence ? 'lower' : 'higher';
    return [greedy, exact].flatMap((other, r) => {
      const says = `On ${metric.name}, AUB beats ${r === 0 ? 'a greedy search' : "the summary of ROUGE-2's bound"}.`;
      const printed = `${data}: ${figures[0]} against ${figures[r + 1]}`;
      const statement = { says, source, printed, expected, measure: metric.name } as const;
      const [first, second] = [aub, other].map((system) => run.displayedScores(system, metric));
      return testClaim(topics, statement, first, second);
    });
  });
  return [
    ...searched,
    ...testClaim(
      topics,
      {
        says: 'The best system is far from the bound (taken here as under 75%).',
        source: 'Table 3.2',
        printed: 'TAC 2008: .101 against a bound of .194',
        expected: 'lower',
        measure: 'ROUGE-2 recall',
      },
      best(systems.map((system) => run.scoresOf(system, 'rouge-2'))),
      shareOfBound(exact, 75),
    ),
  ];
}
