import { extract, type Selection, summaryRequests } from '@theta/core';
import type { TaskContext } from './context.js';
import type { ScorerSpec } from './specs.js';

/**
 * The score of each of the topic's summaries, or of its first `words`. People's summaries are
 * scored against all references, as in the thesis.
 */
export async function scoreSummaries(
  { scorer, words }: { readonly scorer: ScorerSpec; readonly words?: number },
  context: TaskContext,
): Promise<number[]> {
  const cut = (text: string): string => (text.match(/\S+\s*/g) ?? []).slice(0, words).join('');
  const requests = summaryRequests(await context.scorer(scorer), context.topic, 'as-published');
  return context.measure(
    scorer,
    words ? requests.map((request) => ({ ...request, text: cut(request.text) })) : requests,
  );
}

/** The score of each text. A list of sentence indices is scored as that extract. */
export function scoreTexts(
  input: { readonly scorer: ScorerSpec; readonly texts: readonly (string | Selection)[] },
  { topic, measure }: TaskContext,
): Promise<number[]> {
  const texts = input.texts.map((text) => (typeof text === 'string' ? text : extract(topic, text)));
  return measure(
    input.scorer,
    texts.map((text) => ({ topic, text })),
  );
}
