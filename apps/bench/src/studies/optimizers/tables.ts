import type { Estimate, Figure, Table } from '../../results.js';
import type { ScorerRef } from '../common/scorers.js';
import { average, combine, estimateOf, meanOf, type Named, type Series } from '../common/series.js';
import * as run from '../common/systems.js';

/** One θ's systems, in the order of the optimizers. The first is greedy's. */
export interface ThetaRow {
  readonly name: string;
  readonly systems: readonly run.Searched[];
}

/** The values of θ that a system's searches reached. */
export function valuesOf({ found }: run.Searched): Series {
  return found.map((one) => one?.score);
}

/** An optimizer's scores, averaged over the θs. */
export function overThetas(
  rows: readonly ThetaRow[],
  optimizer: number,
  scoresOf: (system: run.System) => Named,
): Series {
  return (
    average(
      '',
      rows.map(({ systems }) => scoresOf(systems[optimizer])),
    )?.values ?? []
  );
}

function gainOverGreedy(
  rows: readonly ThetaRow[],
  optimizer: number,
  scoresOf: (system: run.System) => Named,
): Estimate | undefined {
  const [own, greedy] = [optimizer, 0].map((o) => overThetas(rows, o, scoresOf));
  return estimateOf(combine(own, greedy, (a, b) => 100 * (a - b)));
}

/** Table 3.3. */
export function gainTable(
  rows: readonly ThetaRow[],
  names: readonly string[],
  metrics: readonly ScorerRef[],
): Table {
  const gainsOf = (o: number): (Estimate | undefined)[] =>
    metrics.map((metric) => gainOverGreedy(rows, o, (one) => run.displayedScores(one, metric)));
  return {
    id: 'gains',
    title: 'Gain over greedy, in points',
    reading:
      "How a summary's score changes when another optimizer replaces greedy, averaged over the classic θs but ICSI, with 95% intervals. On TAC, Table 3.3 has ROUGE-2 gains of +0.3 for greedy-m, +0.4 for beam, −0.1 for random, +1.0 for annealing, +1.1 for genetic and +1.2 for bee-colony.",
    columns: [
      { name: 'Optimizer' },
      ...metrics.map((metric) => ({ ...run.metricColumn(metric), digits: 2 })),
    ],
    rows: names.flatMap((name, o) => (o === 0 || name === 'ilp' ? [] : [[name, ...gainsOf(o)]])),
  };
}

/** Every optimizer on every θ, by ROUGE-2 or by θ itself. */
export function pairTable(
  id: 'rouge-2' | 'theta',
  rows: readonly ThetaRow[],
  names: readonly string[],
): Table {
  const cellOf = (system: run.Searched): number | undefined =>
    meanOf(id === 'theta' ? valuesOf(system) : run.scoresOf(system, id).values);
  return {
    id,
    title: id === 'theta' ? 'θ × O: the value of θ that is reached' : 'θ × O: ROUGE-2 recall',
    reading:
      id === 'theta'
        ? "Means over topics, on each θ's own scale; higher is better, and ilp's is the optimum. This shows which optimizer searches best, however good or bad θ is."
        : 'Means over topics. A better search gives a better summary only as far as θ is right about what is good.',
    columns: [{ name: 'Optimizer' }, ...rows.map(({ name }) => ({ name, digits: 4 }))],
    rows: names.map((name, o) => [name, ...rows.map(({ systems }) => cellOf(systems[o]))]),
  };
}

/** Figure 3.3. */
export function geneticChart(rows: readonly ThetaRow[], genetic: number): Figure {
  return {
    id: 'genetic',
    title: 'From greedy to the genetic algorithm',
    reading:
      "Each θ's gain in ROUGE-2 from a cold genetic search, with its 95% interval. Right of 0, that search gives the better summaries.",
    chart: 'intervals',
    x: 'Gain in ROUGE-2 recall, in points',
    points: rows.flatMap((row) => {
      const gain = gainOverGreedy([row], genetic, (system) => run.scoresOf(system, 'rouge-2'));
      return gain ? [{ ...gain, x: gain.value, y: row.name }] : [];
    }),
  };
}
