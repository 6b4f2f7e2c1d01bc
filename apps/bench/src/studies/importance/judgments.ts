// θ_I against judgments: as published (Table 5.1), and with K, α and β learned (chapter 7).
import type { Model } from '@theta/scoring';
import type { Claim, Table } from '../../results.js';
import { testClaim } from '../common/claims.js';
import type { StudyContext } from '../common/context.js';
import { correlateAll, correlationTable, type ScoreColumn } from '../common/correlations.js';
import type { RunTopic } from '../common/dataset.js';
import { heldOutScorer, type Learned, MIN_TOPICS, trainByMethod } from '../common/held-out.js';
import { best, type Named, named, only } from '../common/series.js';
import { joinResults, type StudyResult } from '../common/study.js';
import { summaryScores } from '../common/summary-scores.js';
import { THESIS_THETAS } from '../common/thesis.js';
import { PARTS, type Setting, settingOf, settingsOf, THETA_I } from './theory.js';

const BASELINES = [...THESIS_THETAS, 'kl-background-published', 'js-background-published'];
const [FROM_JUDGMENTS, FROM_REFERENCES] = ['θ_I from judgments', 'θ_I from references'];
/** What Table 5.1 printed for θ_I, its best baseline and its best part. */
const PRINTED = { generic: ['.294', '.227', '.212'], update: ['.211', '.205', '.192'] };

export async function againstJudgments(context: StudyContext): Promise<Partial<StudyResult>> {
  const topics = context.judgedTopics('documents');
  if (topics.length === 0) return {};
  const given = async (kind: string, names: readonly string[]): Promise<Learned[]> =>
    (await context.thetas(names)).map((theta) => ({ name: theta.name, kind, theta }));
  const plugins = context.applicable(context.registry.pluginThetas);
  const learned = await learn(context, topics);
  const all = [
    ...learned,
    ...(await given('theory', [THETA_I, 'importance', ...PARTS])),
    ...(await given('baseline', BASELINES)),
    ...plugins.map((theta) => ({ name: theta.name, kind: 'baseline', theta })),
  ];
  const judgment = context.dataset.contentJudgment;
  const measure = `τ with ${judgment}`;
  const correlate = async (
    some: readonly RunTopic[],
    intervals = true,
  ): ReturnType<typeof correlateAll> => {
    const columns = all.map(async ({ name, kind, theta }): Promise<ScoreColumn> => {
      return { name, kind, scores: await summaryScores(context, theta, some) };
    });
    return correlateAll(context, some, await Promise.all(columns), { intervals });
  };
  const parts = settingsOf(topics).map(async (setting) => {
    const some = topics.filter((topic) => settingOf(topic) === setting);
    const rows = await correlate(some);
    const id = setting === 'generic' ? 'agreement' : 'agreement-update';
    return {
      notes: setting === 'generic' ? [UNIFORM] : [],
      claims: claimsOf(some, setting, rows, measure),
      exhibits: [correlationTable(id, `Against ${judgment}, on ${setting} topics`, rows)],
    };
  });
  const candidates = await correlate(topics, false);
  return joinResults([
    ...(await Promise.all(parts)),
    { exhibits: [modelTable(learned)], rankings: [{ role: 'θ', measure, topics, candidates }] },
  ]);
}

const UNIFORM =
  'On generic topics K is uniform, so the published θ_I equals kl-1 and informativeness is constant. The lead over KL that Table 5.1 prints cannot arise, and is not tested.';

/** θ_I learned from each kind of evidence that the topics have. With ten groups or fewer, each is a fold. */
async function learn(
  context: StudyContext,
  topics: readonly RunTopic[],
): Promise<(Learned & { models: Model[] })[]> {
  if (topics.length < MIN_TOPICS) return [];
  const groups = new Set(topics.map(({ group }) => group)).size;
  const folds = context.folds(topics, groups <= 10 ? 10 : 5);
  const hasReferences = topics.every(({ references }) => references.length > 0);
  const targets = [
    { name: FROM_JUDGMENTS, target: context.dataset.contentJudgment ?? '' },
    ...(hasReferences ? [{ name: FROM_REFERENCES, target: { name: 'rouge-1' } }] : []),
  ];
  return Promise.all(
    targets.map(async ({ name, target }) => {
      const models = await trainByMethod(context, topics, {
        name,
        method: 'importance',
        target,
        folds,
      });
      return { name, kind: 'learned', theta: heldOutScorer(name, folds, models), models };
    }),
  );
}

function modelTable(learned: readonly (Learned & { models: Model[] })[]): Table {
  return {
    id: 'knowledge',
    title: 'What was learned',
    reading:
      "The first fold's models. Each learned θ_I is scored only on the topics that its fold held out, and topics that share a document are in one fold. A greater smoothing gives the background less weight, and a greater focus gives the query more. The last columns are the words with the highest and the lowest K.",
    columns: ['Model', 'α', 'β', 'Smoothing', 'Focus', 'Taken as known', 'Wanted'].map((name) => ({
      name,
      digits: 2,
    })),
    rows: learned.flatMap(({ name, models: [model] }) => {
      if (model?.kind !== 'importance') return [];
      const { alpha, beta, smoothing, focus, knowledge } = model;
      const words = Object.keys(knowledge).sort((a, b) => knowledge[b] - knowledge[a]);
      const ends = [words, words.toReversed()].map((order) => order.slice(0, 10).join(', '));
      return [[name, alpha, beta, smoothing, focus, ...ends]];
    }),
  };
}

function claimsOf(
  topics: readonly RunTopic[],
  setting: Setting,
  rows: readonly Named[],
  measure: string,
): Claim[] {
  const [own, baseline, part] = PRINTED[setting];
  const published = (what: string, others: string[], figure: string): Claim[] =>
    testClaim(
      topics,
      {
        says: `On ${setting} topics, θ_I agrees with people better than ${what}.`,
        ...{ source: 'Table 5.1', printed: `TAC: ${own} against ${figure}`, measure },
      },
      named(rows, THETA_I),
      best(only(rows, others)),
    );
  const learned = (name: string): Claim[] =>
    testClaim(
      topics,
      {
        says: `On ${setting} topics, ${name.replace('from', 'learned from')} agrees with people better than kl-1 and js-1.`,
        ...{ source: 'Chapter 7, as a proposal', measure },
      },
      named(rows, name),
      best(only(rows, ['kl-1', 'js-1'])),
    );
  return [
    ...(setting === 'update' ? published('every baseline', BASELINES, baseline) : []),
    ...published('each of its parts', PARTS, part),
    ...[FROM_JUDGMENTS, FROM_REFERENCES].flatMap(learned),
  ];
}
