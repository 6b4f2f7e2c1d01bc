// θ_I against references (§5.3.2), and the importance distribution (Figures 5.4 and 5.5).
import type { Figure, Table } from '../../results.js';
import type { Quantities } from '../../tasks/importance.js';
import { testClaim } from '../common/claims.js';
import type { StudyContext } from '../common/context.js';
import type { RunTopic } from '../common/dataset.js';
import type { ScorerRef } from '../common/scorers.js';
import { combine, estimateOf, meanOf, type Named } from '../common/series.js';
import type { StudyResult } from '../common/study.js';
import { onlyCounted, summaryScores, textScores } from '../common/summary-scores.js';
import { PARTS, settingOf, settingsOf, THETA_I, within } from './theory.js';

const PRINTED = { generic: 'TAC: p = 9.2e-6', update: 'TAC: p = 1.1e-3' };

export async function againstReferences(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<Partial<StudyResult>> {
  const scorers = [
    ...(await context.thetas([THETA_I, ...PARTS])),
    ...context.applicable(context.registry.pluginThetas),
  ];
  const contrasts = await Promise.all(scorers.map((scorer) => contrast(context, topics, scorer)));
  const [{ references, systems }] = contrasts;
  const claims = settingsOf(topics).flatMap((setting) =>
    testClaim(
      topics,
      {
        says: `On ${setting} topics, θ_I scores people's summaries higher than systems'.`,
        ...{ source: 'Section 5.3.2', printed: PRINTED[setting], measure: 'θ_I' },
      },
      within(setting, topics, references),
      systems,
    ),
  );
  return { claims, exhibits: [contrastTable(contrasts)] };
}

export async function topicQuantities(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<Partial<StudyResult>> {
  const task = { kind: 'quantities', input: { top: 30 }, label: 'measure importance' } as const;
  const measured = await Promise.all(
    topics.map((topic) => context.compute({ ...task, topic, cost: topic.size / 200 })),
  );
  // As in Figure 5.5, the example is an update topic with references, if there is one.
  const fitness = topics.map(
    (topic) => 2 * Math.sign(topic.references.length) + Number(settingOf(topic) === 'update'),
  );
  const shown = fitness.indexOf(fitness.reduce((a, b) => Math.max(a, b)));
  return { exhibits: [quantityTable(measured), distributionChart(topics[shown], measured[shown])] };
}

/** A scorer's mean in each topic, over its references and over its systems' summaries. */
interface Contrast {
  readonly name: string;
  readonly references: Named;
  readonly systems: Named;
}

async function contrast(
  context: StudyContext,
  topics: readonly RunTopic[],
  scorer: ScorerRef,
): Promise<Contrast> {
  const ofReferences = topics.map((topic) =>
    textScores(
      context,
      scorer,
      topic,
      topic.references.map(({ text }) => text),
    ),
  );
  const [own, ...references] = await Promise.all([
    summaryScores(context, scorer, topics, { cut: true }),
    ...ofReferences,
  ]);
  const systems = onlyCounted(topics, own).map((scores = []) => meanOf(scores));
  return {
    name: scorer.name,
    references: { name: 'references', values: references.map((scores = []) => meanOf(scores)) },
    systems: { name: 'systems', values: systems },
  };
}

function contrastTable(contrasts: readonly Contrast[]): Table {
  return {
    id: 'humans',
    title: "People's summaries against systems'",
    reading:
      "Means over topics with 95% intervals; the theory's quantities are in bits. A difference above 0 means that the quantity prefers the references. Systems' summaries are cut to the budget; θ_I favours longer texts, so where references are shorter it counts against them.",
    columns: ['Quantity', 'References', 'Systems', 'Difference'].map((name) => ({ name })),
    rows: contrasts.flatMap(({ name, references: { values: people }, systems: { values } }) => {
      const cells = [people, values, combine(people, values, (a, b) => a - b)].map(estimateOf);
      return cells[0] ? [[name, ...cells]] : [];
    }),
  };
}

function quantityTable(measured: readonly (Quantities | undefined)[]): Table {
  const rows = [
    ['Entropy of the sources, bits', 'entropy'],
    ['Potential information, bits', 'potentialInformation'],
    ['Summarizability, bits', 'summarizability'],
    ["Pearson r between a word's importance and its share of the references", 'match'],
  ] as const;
  return {
    id: 'quantities',
    title: "The topics' quantities",
    reading:
      'Means over topics with 95% intervals. Potential information is what the reader can learn from the sources; the higher the summarizability, the more good summaries there are.',
    columns: [{ name: 'Quantity' }, { name: 'Mean' }],
    rows: rows.map(([name, field]) => [name, estimateOf(measured.map((one) => one?.[field]))]),
  };
}

function distributionChart(topic: RunTopic, measured?: Quantities): Figure {
  return {
    id: 'distribution',
    title: `Importance in the topic "${topic.id}"`,
    reading:
      'Its most important words, computed without the references. The theory expects the two bars of a word to be alike.',
    chart: 'bars',
    y: 'Share of all words',
    points: (measured?.top ?? []).flatMap(({ unit, importance, references }) => [
      { x: unit, y: importance, series: 'importance' },
      ...(topic.references.length > 0 ? [{ x: unit, y: references, series: 'references' }] : []),
    ]),
  };
}
