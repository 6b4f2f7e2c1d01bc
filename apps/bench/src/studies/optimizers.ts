// Thesis, Figures 3.2 and 3.3, and Table 3.3.
import type { Claim } from '../results.js';
import type { OptimizerSpec } from '../tasks/specs.js';
import { testClaim } from './common/claims.js';
import type { StudyContext } from './common/context.js';
import type { RunTopic } from './common/dataset.js';
import type { ScorerRef } from './common/scorers.js';
import { average, meanOf, type Named, named, only, present } from './common/series.js';
import type { StudyResult } from './common/study.js';
import * as run from './common/systems.js';
import { THESIS_METRICS, THESIS_THETAS } from './common/thesis.js';
import { curvesOf } from './optimizers/curves.js';
import {
  gainTable,
  geneticChart,
  overThetas,
  pairTable,
  type ThetaRow,
  valuesOf,
} from './optimizers/tables.js';

/** These optimizers terminate by themselves. The others run until the evaluation limit. */
const FINITE = ['greedy', 'greedy-m', 'beam', 'ilp'];
const GENERAL = ['annealing', 'genetic', 'bee-colony'];
const COLD = GENERAL.map((name) => run.optimizerLabel({ name, cold: true }));
const OPTIMIZERS: OptimizerSpec[] = [
  ...['greedy', 'greedy-m', 'beam', 'random'].map((name) => ({ name })),
  ...GENERAL.map((name) => ({ name, cold: true })),
  ...[...GENERAL, 'ilp'].map((name) => ({ name })),
];

export async function optimizers(context: StudyContext): Promise<StudyResult | string> {
  const drawn = context.sample(context.topicsWith('documents', 'references'));
  const topics = await run.summarizable(context, drawn);
  if (topics.length === 0) return 'No topic has both documents and references.';
  const { evaluations, registry } = context;
  const metrics = await context.metrics(THESIS_METRICS);
  const specs = [...OPTIMIZERS, ...registry.pluginOptimizers];
  const names = specs.map(run.optimizerLabel);
  async function rowOf(theta: ScorerRef): Promise<ThetaRow> {
    const systems = specs.map((optimizer, o) => {
      const allowed = FINITE.includes(names[o]) ? undefined : evaluations;
      // Skip ROUGE-1's optimum: it is slow to prove, and the upper-bounds study reports it.
      const some = theta.name === 'rouge-1' && names[o] === 'ilp' ? [] : topics;
      return run.runPair(context, run.pairOf(theta, optimizer, allowed), some, metrics);
    });
    return { name: theta.name, systems: await Promise.all(systems) };
  }
  const thetas = [
    ...only(metrics, ['rouge-1']),
    ...(await context.thetas(THESIS_THETAS)),
    ...context.applicable(registry.pluginThetas).filter(({ batched }) => !batched),
  ];
  const [oracle, ...rows] = await Promise.all(thetas.map(rowOf));
  // The thesis leaves ICSI out of Table 3.3, since it is already solved exactly.
  const five = only(rows, THESIS_THETAS.slice(1));
  return {
    notes: [
      context.describe(topics),
      `Random search, annealing, the genetic algorithm and the bee colony get ${evaluations.toLocaleString('en')} evaluations a topic, where the thesis allowed 30 seconds. A cold search starts from random summaries, as in the thesis. The others start from the summary of greedy-m and so cannot end below it; claims use the cold ones. ilp runs only where θ has the structure for it.`,
    ],
    claims: claimsOf(topics, five, names),
    exhibits: [
      gainTable(five, names, metrics),
      pairTable('rouge-2', rows, names),
      pairTable('theta', [...rows, oracle], names),
      geneticChart(rows, names.indexOf('genetic (cold)')),
      ...curvesOf([oracle, ...only(rows, ['js-1'])], names),
    ],
    rankings: [
      {
        role: 'optimizer',
        measure: 'θ reached, from 0 for the worst optimizer to 1 for the best',
        topics,
        candidates: searchQuality(only(rows, THESIS_THETAS), names),
      },
    ],
  };
}

/** For each optimizer that takes any θ: where its θ lies between the worst and the best found. */
function searchQuality(rows: readonly ThetaRow[], names: readonly string[]): Named[] {
  const share = (row: ThetaRow, o: number, t: number): number | undefined => {
    const all = row.systems.map(({ found }) => found[t]?.score);
    const [own, low, high] = [all[o], Math.min(...present(all)), Math.max(...present(all))];
    return own === undefined || high - low < 1e-12 ? undefined : (own - low) / (high - low);
  };
  return names.flatMap((name, o) => {
    const values = rows[0].systems[o].found.map((_, t) =>
      meanOf(rows.map((row) => share(row, o, t))),
    );
    return name === 'ilp' ? [] : [{ name, values }];
  });
}

function claimsOf(
  topics: readonly RunTopic[],
  rows: readonly ThetaRow[],
  names: readonly string[],
): Claim[] {
  const general = (all: readonly Named[]): Named | undefined =>
    average('annealing, genetic and bee-colony, cold', only(all, COLD));
  const rouges = names.map((name, o) => ({
    name,
    values: overThetas(rows, o, (system) => run.scoresOf(system, 'rouge-2')),
  }));
  const js = (named(rows, 'js-1')?.systems ?? []).map((system, o) => ({
    name: names[o],
    values: valuesOf(system),
  }));
  const against = (name: string, printed: string): Claim[] =>
    testClaim(
      topics,
      {
        says: `General-purpose optimizers give better summaries than ${name === 'random' ? 'random search' : name}.`,
        ...{ source: 'Table 3.3', printed, measure: 'ROUGE-2 recall, mean over five θs' },
      },
      general(rouges),
      named(rouges, name),
    );
  return [
    ...testClaim(
      topics,
      {
        says: 'General-purpose optimizers reach a higher θ than greedy-m.',
        source: 'Figure 3.2b',
        measure: 'js-1, negated',
      },
      general(js),
      named(js, 'greedy-m'),
    ),
    ...against('greedy', 'TAC: +.011'),
    ...against('greedy-m', 'TAC: +.008'),
    ...against('random', 'TAC: +.012'),
  ];
}
