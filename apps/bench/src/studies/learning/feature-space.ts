// Where training data lies in the feature space, and what is learned there (Figures 4.2 to 4.5).

import type { Figure, Findings, TableOrFigure } from '../../results.js';
import { testClaim } from '../common/claims.js';
import type { StudyContext } from '../common/context.js';
import type { RunTopic } from '../common/dataset.js';
import { momentsOf, type Named } from '../common/series.js';
import { extractData, judgedData, narrow, type TrainingData } from './examples.js';

const PLANE = ['diversity', 'js-1'];
const AXES = { x: 'Diversity, bits', y: 'JS divergence from the sources' };
const [CELLS, DOTS] = [16, 400];

type Sources = ReadonlyMap<string, TrainingData>;

export async function featureSpace(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<Findings> {
  const judgment = context.dataset.contentJudgment;
  const [random, generated, judged] = await Promise.all([
    extractData(context, topics, 'random').then((data) => data.get('R2')),
    extractData(context, topics, 'generated'),
    judgment === undefined ? undefined : judgedData(context, topics, await context.thetas(PLANE)),
  ]);
  const all = { Random: random, Judged: judged, Generated: generated.get('R2') };
  const sources: Sources = new Map(
    Object.entries(all).flatMap(([name, data]) =>
      data?.examples.some(({ targets }) => targets.length) ? [[name, narrow(data, PLANE)]] : [],
    ),
  );
  const [heat, importance] = await Promise.all([
    heatMaps(context, sources),
    importanceOf(context, generated.get('JS2')),
  ]);
  return {
    notes: [],
    claims: ['Random', 'Judged'].flatMap((name) =>
      testClaim(
        topics,
        {
          says: `Generated summaries cover more of the feature space than ${name.toLowerCase()} ones.`,
          source: 'Figure 4.2',
          measure: 'spread: the root of the product of the standard deviations of diversity and JS',
        },
        spreadOf(sources, 'Generated'),
        spreadOf(sources, name),
      ),
    ),
    exhibits: [...importance, coverageChart(sources), heat],
  };
}

function spreadOf(sources: Sources, name: string): Named {
  const values = (sources.get(name)?.examples ?? []).map(({ features }) => {
    const [x, y] = [0, 1].map((j) => momentsOf(features.map((row) => row[j])).deviation);
    return features.length > 1 ? Math.sqrt(x * y) : undefined;
  });
  return { name: name.toLowerCase(), values };
}

function rowsOf({ examples }: TrainingData): (readonly number[])[] {
  return examples.flatMap(({ features }) => features);
}

function coverageChart(sources: Sources): Figure {
  return {
    id: 'coverage',
    title: 'Training data in the feature space',
    reading:
      'Each dot is a summary; good ones lie to the lower right. A learned θ is unreliable in regions without training data, and a search may end up there.',
    chart: 'scatter',
    ...AXES,
    points: [...sources].flatMap(([panel, data]) => {
      const rows = rowsOf(data);
      const step = Math.ceil(rows.length / DOTS);
      return rows.filter((_, i) => i % step === 0).map(([x, y]) => ({ x, y: -y, panel }));
    }),
  };
}

async function heatMaps(context: StudyContext, sources: Sources): Promise<Figure> {
  const rows = [...sources.values()].flatMap(rowsOf);
  const [xs, ys] = [0, 1].map((j) => {
    const sorted = rows.map((row) => row[j]).sort((a, b) => a - b);
    // A few empty or one-word summaries would stretch the map.
    const [low, high] = [0.005, 0.995].map((share) => sorted[Math.floor(share * sorted.length)]);
    return Array.from({ length: CELLS }, (_, i) => low + ((high - low) * i) / (CELLS - 1));
  });
  const points = xs.flatMap((x) => ys.map((y) => [x, y]));
  const fits = [...sources].map(async ([name, { examples }]) => {
    const task = { input: { examples, points }, label: `map θ (${name})`, cost: 200 };
    const values = (await context.compute({ kind: 'surface', ...task })) ?? [];
    const { mean, deviation } = momentsOf(values);
    return [name, values.map((value) => (value - mean) / (deviation || 1))] as const;
  });
  const maps = new Map(await Promise.all(fits));
  const [judged = [], generated = []] = [maps.get('Judged'), maps.get('Generated')];
  if (judged.length > 0 && generated.length > 0) {
    maps.set(
      'Judged + generated',
      judged.map((value, i) => (value + generated[i]) / 2),
    );
  }
  return {
    id: 'heat-maps',
    title: 'What θ learns from each kind of data',
    reading:
      'A support-vector regression on these two features, of the judgment for judged summaries and of ROUGE-2 for the others. Red is where a search would go.',
    chart: 'surface',
    ...AXES,
    points: [...maps].flatMap(([panel, values]) =>
      values.map((value, i) => ({ x: points[i][0], y: -points[i][1], value, panel })),
    ),
  };
}

async function importanceOf(context: StudyContext, data?: TrainingData): Promise<TableOrFigure[]> {
  if (!data) return [];
  const task = { input: { examples: data.examples }, label: 'weigh features', cost: 1000 };
  const rows = ((await context.compute({ kind: 'weighFeatures', ...task })) ?? [])
    .map((worth, j) => ({ ...worth, name: data.features[j].name }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const common = { id: 'features', title: 'The features of θ_JS2' };
  return [
    {
      ...common,
      reading:
        'Weights in standard deviations, the largest first. Figure 4.5 has JS divergence and diversity, which no linear θ can use, among the first three.',
      chart: 'intervals',
      x: 'Standardized weight',
      points: rows.map(({ name, weight }) => ({ x: weight, y: name })),
    },
    {
      ...common,
      reading:
        'τ is cross-validated, with js-eval-2. A feature that is good alone but costs nothing to leave out is redundant with others.',
      columns: ['Feature', 'Weight', 'τ alone', 'τ lost without it'].map((name) => ({ name })),
      rows: rows.map(({ name, weight, alone, loss }) => [
        name,
        weight,
        alone.kendall,
        loss.kendall,
      ]),
    },
  ];
}
