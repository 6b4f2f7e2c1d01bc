// Where summaries lie in each metric's range: Figures 6.1 to 6.4, and the check of §6.2.2.
import { kendall } from '@theta/meta-eval';
import type { Figure, Point, TableOrFigure } from '../../results.js';
import { pairsOf } from '../../tasks/agreement.js';
import type { Scores } from '../../tasks/copula.js';
import { drawSample, type RunTopic } from '../common/dataset.js';
import { estimateOf, meanOf, momentsOf, present, type Series } from '../common/series.js';
import { onlyCounted, type SummaryScores } from '../common/summary-scores.js';
import type { Generated } from './generate.js';

/** Sets of summaries of a topic, as each built-in metric's scores. */
const SETS = {
  "The data set's summaries": ({ systems }: Generated): Scores => systems,
  'Generated: all': ({ scores, systems }: Generated): Scores => scores.slice(0, systems.length),
  'Generated: top': ({ scores, systems, topSummaries }: Generated): Scores =>
    systems.map((_, m) => topSummaries.map((i) => scores[m][i])),
  LexRank: ({ baselines, systems }: Generated): Scores => systems.map((_, m) => [baselines[m]]),
};
type SetName = keyof typeof SETS;

const DOTS = 80;

/** A set's scores on a scale from the topic's worst generated summary, 0, to its best, 1. */
function scaled(topic: Generated, set: SetName): Scores {
  return SETS[set](topic).map((row, m) => {
    const [low, high] = [Math.min(...topic.scores[m]), Math.max(...topic.scores[m])];
    return high > low ? row.map((score) => (score - low) / (high - low)) : [];
  });
}

function widthOf(row: readonly number[]): number | undefined {
  return row.length > 1 ? Math.max(...row) - Math.min(...row) : undefined;
}

/** For each topic, the share of the range that a set spans, averaged over the metrics. */
export function meanWidths(generated: readonly Generated[], set: SetName): Series {
  return generated.map((topic) => meanOf(scaled(topic, set).map(widthOf)));
}

export function rangeFigures(
  names: readonly string[],
  generated: readonly Generated[],
): TableOrFigure[] {
  const scale = "0 is a topic's worst generated summary and 1 its best.";
  const cell = (set: SetName, m: number, of: (row: readonly number[]) => number | undefined) =>
    estimateOf(generated.map((topic) => of(scaled(topic, set)[m])));
  const histogram = (series: SetName): Point[] => {
    const scores = generated.flatMap((topic) => scaled(topic, series)[0]);
    const tenths = scores.map((score) => Math.min(9, Math.max(0, Math.floor(10 * score))));
    return Array.from({ length: scores.length > 0 ? 10 : 0 }, (_, tenth) => {
      const share = tenths.filter((one) => one === tenth).length / tenths.length;
      return { x: (tenth + 0.5) / 10, y: 100 * share, series };
    });
  };
  const heads = [
    'Metric',
    'Span of the top',
    "Span of the data set's",
    "Mean of the data set's",
    'LexRank',
  ];
  return [
    {
      id: 'distribution',
      title: 'Where the summaries lie',
      reading: `The distribution of ${names[0]} in each set of summaries, with the others in grey. ${scale}`,
      chart: 'lines',
      x: `${names[0]}, scaled`,
      y: 'Summaries, %',
      points: (["The data set's summaries", 'Generated: all', 'Generated: top'] as const).flatMap(
        histogram,
      ),
    },
    {
      id: 'ranges',
      title: "The share of each metric's range that summaries span",
      reading: `Means over topics with 95% intervals. ${scale} A narrow span alone would lower τ.`,
      columns: heads.map((name) => ({ name, digits: 2 })),
      rows: (generated.length > 0 ? names : []).map((name, m) => [
        name,
        cell('Generated: top', m, widthOf),
        cell("The data set's summaries", m, widthOf),
        cell("The data set's summaries", m, meanOf),
        cell('LexRank', m, meanOf),
      ]),
    },
  ];
}

/** Figures 6.2 to 6.4. `own` has each metric's scores of the summaries of the `judged` topics. */
export function scatterMatrices(
  names: readonly string[],
  judged: readonly RunTopic[],
  own: readonly SummaryScores[],
  generated: readonly Generated[],
): Figure[] {
  const bySystems = own.slice(0, names.length).map((scores) => onlyCounted(judged, scores));
  const real = judged
    .map((_, t) => bySystems.map((scores) => present(scores[t] ?? [])))
    .filter((rows) => rows.every((row) => row.length === rows[0].length));
  return [
    scatterMatrix('matrix-own', "The data set's summaries", names, real),
    scatterMatrix(
      'matrix-all',
      'All generated summaries',
      names,
      generated.map(SETS['Generated: all']),
    ),
    scatterMatrix(
      'matrix-top',
      'The top generated summaries',
      names,
      generated.map(SETS['Generated: top']),
    ),
  ];
}

function scatterMatrix(
  id: string,
  title: string,
  names: readonly string[],
  topics: readonly Scores[],
): Figure {
  const summaries = topics.flatMap((rows) => {
    const standardized = rows.map(standardize);
    return rows[0].length > 1 ? rows[0].map((_, i) => standardized.map((row) => row[i])) : [];
  });
  const dots = drawSample(summaries, DOTS);
  return {
    id,
    title,
    reading: `Each pair of metrics on ${dots.length} of these summaries, drawn at random, with the scores standardized within each topic. The figure is the mean τ on all of them.`,
    chart: 'matrix',
    points: pairsOf(names.length).flatMap(([a, b]) => {
      const value = meanOf(topics.map((rows) => kendall(rows[a], rows[b])));
      // One point of each plot carries its τ.
      return dots.map((dot, i) => ({
        ...{ x: dot[b], y: dot[a], column: names[b], row: names[a] },
        value: i === 0 ? value : undefined,
      }));
    }),
  };
}

/** In standard deviations from the mean, to two decimals. */
function standardize(row: readonly number[]): number[] {
  const { mean, deviation } = momentsOf(row);
  return row.map((score) => Math.round((100 * (score - mean)) / (deviation || 1)) / 100);
}
