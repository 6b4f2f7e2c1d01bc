import type { Figure, Point, TableOrFigure } from '../../results.js';
import { type Agreement, type MetricComparison, pairsOf } from '../../tasks/agreement.js';
import type { RunTopic } from '../common/dataset.js';
import { estimateOf, meanOf, present, type Series } from '../common/series.js';

/** Some summaries of some topics. For each pair of metrics, it has each topic's τ on them. */
export interface Population {
  readonly name: string;
  readonly topics: readonly RunTopic[];
  readonly taus: readonly Series[];
}

const STEPS = Array.from({ length: 10 }, (_, step) => step);

function pairNames(names: readonly string[]): string[] {
  return pairsOf(names.length).map(([a, b]) => `${names[b]}, ${names[a]}`);
}

/** The τs of Figures 6.2 to 6.4, as a chart and as a table. */
export function agreementFigures(
  names: readonly string[],
  all: readonly Population[],
): TableOrFigure[] {
  const populations = all.filter(({ taus }) => present(taus.flat()).length > 0);
  const common = { id: 'agreement', title: 'Agreement between metrics' };
  const points = populations.flatMap(({ name: panel, taus }) =>
    pairsOf(names.length).map(([a, b], pair) => {
      return { x: names[b], y: names[a], value: meanOf(taus[pair]), panel };
    }),
  );
  return [
    {
      ...common,
      reading:
        "Kendall's τ between two metrics within a topic, averaged: at 1 they put summaries in the same order, and at 0 they are unrelated.",
      chart: 'grid',
      points: points.filter(({ value }) => value !== undefined),
    },
    {
      ...common,
      reading: 'The same, with 95% intervals over topics.',
      columns: [{ name: 'Metrics' }, ...populations.map(({ name }) => ({ name }))],
      rows: pairNames(names).map((name, pair) => [
        name,
        ...populations.map(({ taus }) => estimateOf(taus[pair])),
      ]),
    },
  ];
}

/** Figures 6.5 and 6.6: the metrics' agreement as a function of summary quality. */
export function chartsByQuality(
  names: readonly string[],
  topics: readonly MetricComparison[],
): Figure[] {
  const opposed = pairNames(names).flatMap((name, pair) =>
    STEPS.flatMap((step): Point[] => {
      const counts = present(topics.map(({ disagreements }) => disagreements[pair][step]));
      const total = counts.reduce((sum, { pairs }) => sum + pairs, 0);
      const share = counts.reduce((sum, one) => sum + (one.share * one.pairs) / total, 0);
      return total < 100 ? [] : [{ x: step / 10, y: 100 * share, series: name }];
    }),
  );
  const agreed = (series: string, agreements: readonly Agreement[]): Point[] => {
    const improvements = agreements.flatMap((one) => one.improvements);
    return STEPS.flatMap((step): Point[] => {
      const near = improvements.filter(({ score }) => Math.floor(10 * score) === step);
      const share = meanOf(near.map((one) => one.share)) ?? 0;
      return near.length < 10 ? [] : [{ x: (step + 0.5) / 10, y: 100 * share, series }];
    });
  };
  const scale = "0 is a topic's worst summary and 1 its best.";
  return [
    {
      id: 'rising',
      title: 'Disagreement as summaries get better',
      reading: `Of the pairs of generated summaries from some score up, the share that two metrics put in opposite orders; 50% is chance. The other pairs of metrics are in grey. ${scale}`,
      chart: 'lines',
      x: 'Least mean score of a pair',
      y: 'Pairs in opposite orders, %',
      points: opposed,
    },
    {
      id: 'improvements',
      title: 'Improvements that all metrics agree on',
      reading: `Of the summaries that beat a given one under some metric, the share that beat it under all. ${scale}`,
      chart: 'lines',
      x: 'Mean score of the summary to beat',
      y: 'Agreed by all metrics, %',
      points: [
        ...agreed('Real metrics', topics),
        ...agreed(
          'Control',
          topics.flatMap(({ controls }) => controls),
        ),
      ],
    },
  ];
}
