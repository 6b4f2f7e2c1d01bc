import {
  InputError,
  isPrepared,
  type PreparedTopic,
  type Summary,
  type TopicInput,
} from '@theta/core';
import { prepare } from '@theta/text';
import { checkJudgment, judgmentOf } from './data/judgments.js';
import type { TrainOptions } from './options.js';

/** The topics to train on, prepared. Those without the target judgment are left out, with a warning. */
export function trainingTopics(
  inputs: readonly (TopicInput | PreparedTopic)[],
  { target, humanSummaries = 'exclude', onWarning }: TrainOptions,
): PreparedTopic[] {
  if (inputs.length === 0) throw new InputError('There is no topic to train on.');
  const topics = inputs.map((topic, i) =>
    isPrepared(topic) ? topic : prepare({ ...topic, id: topic.id ?? String(i + 1) }),
  );
  if (typeof target !== 'string') {
    if (topics.some(({ documents }) => documents.length > 0)) return topics;
    throw new InputError(`${target.name} is learned from extracts, and no topic has documents.`, {
      cure: 'Add the documents, or make a judgment the target.',
    });
  }

  checkJudgment(topics, target);
  const counts = (summary: Summary): boolean =>
    judgmentOf(summary, target) !== undefined && !(summary.human && humanSummaries === 'exclude');
  const judged = topics.filter(({ summaries }) => summaries.some(counts));
  if (judged.length === 0) {
    throw new InputError(`Only summaries by people have the judgment "${target}".`, {
      cure: 'Let human summaries in, with jackknife.',
    });
  }
  if (judged.length < topics.length) {
    const left = topics.length - judged.length;
    onWarning?.(`Left out ${left} of ${topics.length} topics, which have no "${target}" judgment.`);
  }
  return judged;
}

/** Runs `work`. An input error gets the topic as its place, and goes to `onError` if there is one. */
export async function forTopic(
  topic: PreparedTopic,
  { onError }: TrainOptions,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    const details = { place: `topic "${topic.id}"`, cure: cause.cure, cause };
    const error = cause.place ? cause : new InputError(cause.problem, details);
    if (!onError) throw error;
    onError(error);
  }
}
