// Not in the thesis: how often a question's answer survives when its context is cut.
import type { CompressionInput } from '../tasks/compression.js';
import type { StudyContext } from './common/context.js';
import type { RunTopic } from './common/dataset.js';
import { labelOf } from './common/scorers.js';
import { estimateOf, present, ranked, type Series } from './common/series.js';
import type { StudyResult } from './common/study.js';

const RATIOS = [0.05, 0.1, 0.25];
/** Two θs that read the query. */
const THETAS = ['lexrank', 'mmr'];

export async function compression(context: StudyContext): Promise<StudyResult | string> {
  const topics = context
    .topicsWith('documents', 'query')
    .filter((one) => answersOf(one).length > 0);
  if (topics.length === 0) return 'No topic has documents, a query and "answers".';
  const thetas = [
    ...(await context.thetas(THETAS)),
    ...context.applicable(context.registry.pluginThetas),
  ];
  async function keptBy(name: string, scorer: CompressionInput['scorer']): Promise<Method> {
    const work = topics.map((topic) => {
      const input = { scorer, ratios: RATIOS, answers: answersOf(topic) };
      const [label, cost] = [`cut with ${name}`, 5 + topic.size / 100];
      return context.compute({ kind: 'answersKept', input, topic, label, cost });
    });
    const kept = await Promise.all(work);
    const percents = RATIOS.map((_, r) => kept.map((own) => own && 100 * own[r]));
    return { name: labelOf({ name }), percents };
  }
  const methods = await Promise.all([
    ...(['compress', 'truncate'] as const).map((method) => keptBy(method, { method })),
    ...thetas.map(({ name, spec }) => keptBy(name, spec)),
  ]);
  const table = {
    id: 'answers',
    title: 'Answers kept, in per cent',
    reading:
      "The share of questions whose answer is still in the text, ignoring case and white space, when that share of the documents' words is kept, with 95% intervals. truncate keeps that share of the characters from the start, and a θ summarizes them with the question as its query.",
    columns: [
      { name: 'Method' },
      ...RATIOS.map((ratio) => ({ name: `At ${100 * ratio}%`, digits: 1 })),
      { name: 'Topics', digits: 0 },
    ],
    rows: ranked(methods, ({ percents }) => percents[1]).map(({ name, percents }) => [
      ...[name, ...percents.map(estimateOf), present(percents[0]).length],
    ]),
  };
  return { notes: [context.describe(topics)], claims: [], exhibits: [table] };
}

/** For each ratio and topic: 100 if the method kept an answer, else 0. */
interface Method {
  readonly name: string;
  readonly percents: readonly Series[];
}

function answersOf({ content }: RunTopic): string[] {
  const { answers } = content as { answers?: unknown };
  return [answers]
    .flat()
    .filter((answer): answer is string => typeof answer === 'string' && answer.trim() !== '');
}
