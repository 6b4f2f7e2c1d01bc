// Thesis, Tables 3.2 and 4.6.
import { adjustPValues } from '@theta/meta-eval';
import type { Claim, Figure, Table } from '../results.js';
import { pairedTest, testClaim } from './common/claims.js';
import type { StudyContext } from './common/context.js';
import type { RunTopic } from './common/dataset.js';
import { isTrained, type ScorerRef } from './common/scorers.js';
import { average, best, meanOf, named, only, present, ranked } from './common/series.js';
import type { StudyResult } from './common/study.js';
import * as run from './common/systems.js';
import { THESIS_METRICS } from './common/thesis.js';

/** Each θ of Table 3.2 with the optimizer that it was published with. */
const PUBLISHED = [
  ['icsi', 'ilp'],
  ['edmundson', 'greedy'],
  ['lexrank-published', 'greedy'],
  ['tfidf-1', 'greedy'],
  ['kl-1', 'greedy-m'],
  ['js-1', 'greedy-m'],
];
const OTHERS = [
  ['random', 'greedy'],
  ...['default', 'lead', 'js-1', 'lsa', 'textrank', 'sumbasic', 'centroid', 'mmr', 'submodular']
    .concat('lexrank', 'topic-signature', 'embedding', 'importance')
    .map((theta) => [theta, 'auto']),
];
/** The θs that a plugin's optimizer is run with. */
const PLUGIN_OPTIMIZER_THETAS = ['icsi', 'js-1'];
const RANKED_BY = 'rouge-2';

export async function systems(context: StudyContext): Promise<StudyResult | string> {
  const withSources = context.topicsWith('references', 'documents');
  const canSummarize = withSources.length > 0;
  const topics = canSummarize
    ? await run.summarizable(context, context.sampleByWords(withSources))
    : context.topicsWith('references', 'summaries');
  if (topics.length === 0) return 'No topic has references together with documents or summaries.';
  const metrics = [
    ...(await context.metrics([...THESIS_METRICS, 's3'])),
    ...context.applicable(context.registry.pluginMetrics),
  ];
  const [own, ...ours] = await Promise.all([
    run.datasetSystems(context, topics, metrics),
    ...(await pairsOf(context)).map((pair) => run.runPair(context, pair, topics, metrics)),
  ]);
  const all = ranked([...own, ...ours], (system) => run.scoresOf(system, RANKED_BY).values);
  const originOf = (system: run.System): string => (own.includes(system) ? 'data set' : 'Theta');
  return {
    notes: [
      context.describe(topics),
      canSummarize
        ? `Summaries have at most ${context.dataset.facts.words} words, unless a topic has a budget of its own. The data set's are cut to that before they are scored; Words is their length uncut.`
        : "With no documents, only the data set's own systems are compared.",
    ],
    claims: claimsOf(topics, ours),
    exhibits: [
      chartOf(all, metrics, originOf),
      tableOf(topics, all, metrics, originOf),
      samplesOf(topics[0], all),
    ],
    rankings: [
      {
        ...{ role: 'summarizer', measure: 'ROUGE-2 recall', topics },
        candidates: all.map((system) => run.scoresOf(system, RANKED_BY)),
      },
    ],
  };
}

async function pairsOf(context: StudyContext): Promise<run.Pair[]> {
  const { pluginThetas, pluginOptimizers } = context.registry;
  const pairs: run.Pair[] = [];
  for (const [name, optimizer] of [...PUBLISHED, ...OTHERS]) {
    for (const theta of await context.thetas([name]))
      pairs.push(run.pairOf(theta, { name: optimizer }));
  }
  for (const theta of context.applicable(pluginThetas))
    pairs.push(run.pairOf(theta, { name: 'auto' }));
  for (const theta of await context.thetas(PLUGIN_OPTIMIZER_THETAS)) {
    for (const optimizer of pluginOptimizers) pairs.push(run.pairOf(theta, optimizer));
  }
  return pairs;
}

type Origin = (system: run.System) => string;

function tableOf(
  topics: readonly RunTopic[],
  all: readonly run.System[],
  metrics: readonly ScorerRef[],
  originOf: Origin,
): Table {
  const scores = all.map((system) => run.scoresOf(system, RANKED_BY).values);
  const leader = all.findIndex(({ name }) => !isTrained(name));
  const tests = scores.map((values, i) =>
    i === leader ? undefined : pairedTest(topics, scores[leader] ?? [], values)?.p.t,
  );
  const adjusted = adjustPValues(present(tests));
  return {
    id: 'scores',
    title: 'Systems end to end',
    reading: `Means over topics with 95% intervals; ROUGE is recall, and JS-Eval is in bits. p is that of a paired t-test on ${RANKED_BY} against ${all[leader]?.name}, with Holm's correction: above 0.05, this data cannot tell the two apart.`,
    columns: [
      ...[{ name: 'System' }, { name: 'From' }, ...metrics.map(run.metricColumn)],
      ...([
        { name: 'Words', digits: 0 },
        { name: 'Topics', digits: 0 },
        { name: 'p', digits: 'p' },
      ] as const),
    ],
    rows: all.map((system, i) => [
      ...[system.name, originOf(system), ...run.metricCells(system, metrics)],
      ...[
        meanOf(run.lengthsOf(system)),
        present(scores[i]).length,
        tests[i] === undefined ? undefined : adjusted.shift(),
      ],
    ]),
  };
}

function chartOf(
  all: readonly run.System[],
  metrics: readonly ScorerRef[],
  originOf: Origin,
): Figure {
  return {
    id: 'rouge-2',
    title: 'Systems by ROUGE-2',
    reading:
      'Further right is better. The lines are 95% intervals over topics; they overlap more than the paired tests of the table suggest, since topics differ more than systems do.',
    chart: 'intervals',
    x: 'ROUGE-2 recall',
    points: all.flatMap((system) => {
      const [cell] = run.metricCells(system, only(metrics, [RANKED_BY]));
      return cell ? [{ ...cell, x: cell.value, y: system.name, series: originOf(system) }] : [];
    }),
  };
}

function samplesOf(topic: RunTopic, all: readonly run.System[]): Table {
  const places = new Set([0, 1, 2, all.length - 1].filter((place) => all[place]));
  const plugins = [...all.keys()].filter((place) => all[place].name.includes('(plugin)'));
  return {
    id: 'samples',
    title: `Sample summaries of the topic "${topic.id}"`,
    reading:
      "A reference, then the systems with the best and the worst means, and plugins' systems.",
    columns: [{ name: 'System' }, { name: 'Summary' }],
    rows: [
      ['reference', topic.references[0].text],
      ...[...new Set([...places, ...plugins])].map((place) => [
        all[place].name,
        all[place].texts[0],
      ]),
    ],
  };
}

function claimsOf(topics: readonly RunTopic[], ours: readonly run.System[]): Claim[] {
  const scores = ours.map((system) => run.scoresOf(system, RANKED_BY));
  const names = PUBLISHED.map(([theta, optimizer]) => `(${theta}, ${optimizer})`);
  const about = { source: 'Table 3.2', measure: 'ROUGE-2 recall' };
  return [
    ...testClaim(
      topics,
      {
        ...about,
        says: 'ICSI, solved exactly, is the best of the six classic systems.',
        printed: 'TAC 2008: .101 against .090',
      },
      named(scores, names[0]),
      best(only(scores, names.slice(1))),
    ),
    ...testClaim(
      topics,
      {
        ...about,
        says: 'The classic systems beat a random choice of sentences.',
        printed: 'TAC 2008: .067 or more against .045',
      },
      average('mean of the six', only(scores, names)),
      named(scores, '(random, greedy)'),
    ),
  ];
}
