// Thesis, chapter 6.

import { pairsOf, type Taus, TOP_SHARE } from '../tasks/agreement.js';
import type { StudyContext } from './common/context.js';
import type { RunTopic } from './common/dataset.js';
import { isTrained, labelOf, scorerFor } from './common/scorers.js';
import { meanOf, present, type Series } from './common/series.js';
import type { StudyResult } from './common/study.js';
import { onlyCounted, summaryScores, tausOf } from './common/summary-scores.js';
import { summarizable } from './common/systems.js';
import { claimsOf, type Populations } from './disagreement/claims.js';
import { agreementFigures, chartsByQuality } from './disagreement/figures.js';
import { compareOnTopic, type Generated } from './disagreement/generate.js';
import { rangeFigures, scatterMatrices } from './disagreement/ranges.js';

/** The thesis's ROUGE-L is rouge-lsum here, and its ROUGE-WE matches bigrams. */
const METRICS = ['rouge-2', 'rouge-lsum', 'rouge-we-2', 'js-eval-2', 's3'];
/** The number of extracts generated for each metric. The thesis has 400. */
const PER_METRIC = 200;

export async function disagreement(context: StudyContext): Promise<StudyResult | string> {
  const judged = context.topicsWith('references', 'summaries');
  const standard = await context.metrics(METRICS);
  const metrics = [...standard, ...context.applicable(context.registry.pluginMetrics)];
  const suitsAll = (topic: RunTopic): boolean => metrics.every((one) => scorerFor(one, topic));
  const drawn = context.sample(
    context.topicsWith('documents', 'references').filter(suitsAll),
    1 / 2,
  );
  if (judged.length + drawn.length === 0) {
    return 'No topic has references together with documents or summaries.';
  }
  const evaluations = Math.max(PER_METRIC, context.evaluations / 10);
  const settings = { standard, metrics, size: PER_METRIC, evaluations };
  const [own, ...compared] = await Promise.all([
    Promise.all(metrics.map((metric) => summaryScores(context, metric, judged, { cut: true }))),
    ...(await summarizable(context, drawn)).map((topic) =>
      compareOnTopic(context, topic, settings),
    ),
  ]);
  const generated = present(compared);
  const pairs = pairsOf(metrics.length);
  const ofGenerated = (name: string, taus: (one: Generated) => readonly Taus[]) => ({
    name,
    topics: generated.map(({ topic }) => topic),
    taus: pairs.map(
      (_, p): Series => generated.map((one) => meanOf(taus(one).map((all) => all[p] ?? undefined))),
    ),
  });
  const populations: Populations = {
    own: {
      name: "The data set's summaries",
      topics: judged,
      taus: pairs.map(([a, b]) => tausOf(onlyCounted(judged, own[a]), own[b])),
    },
    all: ofGenerated('Generated: all', ({ all }) => [all]),
    aboveBaseline: ofGenerated('Generated: above LexRank', ({ aboveBaseline }) => [aboveBaseline]),
    top: ofGenerated('Generated: top', ({ top }) => [top]),
    control: ofGenerated('Control: top', ({ controls }) => controls.map(({ top }) => top)),
  };
  const names = metrics.map(labelOf);
  const isTested = (m: number): boolean => m < standard.length && !isTrained(names[m]);
  const tested = [...pairs.keys()].filter((p) => pairs[p].every(isTested));
  const count = (of: (one: Generated) => number): string =>
    Math.round(meanOf(generated.map(of)) ?? 0).toLocaleString('en');
  const notes = [
    `Generated summaries: ${context.describe(generated.map(({ topic }) => topic))} Genetic searches of up to ${evaluations.toLocaleString('en')} evaluations give each built-in metric ${PER_METRIC} extracts, from random to its best: ${count(({ scores }) => scores[0].length)} distinct ones a topic. Algorithm 7 keeps those that beat LexRank under some metric, ${count((one) => one.aboveBaselineCount)} here, where the thesis was left with ${100 * TOP_SHARE}%. So top are the best by each metric, until they are ${100 * TOP_SHARE}% of all: ${count((one) => one.topSummaries.length)} a topic.`,
    'Choosing the best by several metrics lowers their agreement by itself. The control shows by how much: it makes the same choice among simulated metrics (a Gaussian copula) that have the same scores and the same τ over all summaries.',
  ];
  return {
    notes: generated.length > 0 ? notes : ['With no documents, no summaries can be generated.'],
    claims: claimsOf(populations, tested, generated),
    exhibits: [
      ...agreementFigures(names, Object.values(populations)),
      ...scatterMatrices(names.slice(0, standard.length), judged, own, generated),
      ...rangeFigures(names.slice(0, standard.length), generated),
      ...chartsByQuality(names, generated),
    ],
  };
}
