import type { Figure, Point } from '../../results.js';
import type { SearchOutcome } from '../../tasks/search.js';
import { meanOf, present } from '../common/series.js';
import type { ThetaRow } from './tables.js';

/** The mean θ that searches had reached after some evaluations, and the median time for those. */
interface Stage {
  readonly evaluations: number;
  readonly milliseconds: number;
  readonly y: number;
}

/** Figure 3.2: the best θ so far against evaluations and against time, a panel for each θ. */
export function curvesOf(rows: readonly ThetaRow[], optimizers: readonly string[]): Figure[] {
  const pointsBy = (clock: 'evaluations' | 'milliseconds'): Point[] =>
    rows.flatMap(({ name, systems }) =>
      systems.flatMap(({ found }, o) => {
        const stages = stagesOf(present(found));
        // A solver's work is not counted in evaluations, so only its end is known.
        const solved = clock === 'milliseconds' ? stages.slice(-1) : [];
        return (optimizers[o] === 'ilp' ? solved : stages).map((stage) => ({
          ...{ x: stage[clock], y: stage.y },
          ...{ series: optimizers[o], panel: `θ = ${name}` },
        }));
      }),
    );
  const common = { chart: 'curves', y: 'Best θ so far, mean over topics' } as const;
  return [
    {
      ...common,
      id: 'evaluations',
      title: 'Score against evaluations',
      reading:
        'Each optimizer has a plot of its own, with the others in grey. Higher and further left is better. A curve starts once every topic has a summary, and ends when the last search does.',
      x: 'Evaluations of θ',
      points: pointsBy('evaluations'),
    },
    {
      ...common,
      id: 'time',
      title: 'Score against time',
      reading:
        "The same against the median time, taking a search's evaluations as evenly paced. It depends on the machines that did the work, and on their load.",
      timed: true,
      x: 'Milliseconds',
      points: pointsBy('milliseconds'),
    },
  ];
}

/** A stage at each doubling of the evaluations. */
function stagesOf(searches: readonly SearchOutcome[]): Stage[] {
  const end = searches.reduce((most, { evaluations }) => Math.max(most, evaluations || 0), 0);
  const stages: Stage[] = [];
  for (let step = Math.min(16, end); step < 2 * end; step *= 2) {
    const evaluations = Math.min(step, end);
    const values = searches.map((found) =>
      found.evaluations <= evaluations
        ? found.score
        : found.trace.findLast((point) => point.evaluations <= evaluations)?.value,
    );
    const times = searches
      .map((found) => found.milliseconds * Math.min(1, evaluations / (found.evaluations || 1)))
      .sort((a, b) => a - b);
    const y = values.includes(undefined) ? undefined : meanOf(values);
    if (y !== undefined) stages.push({ evaluations, milliseconds: times[times.length >> 1], y });
  }
  return stages;
}
