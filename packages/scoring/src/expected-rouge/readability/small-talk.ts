import type { Selection } from '@theta/core';
import { mapInSteps, type Steps } from '@theta/text/light';
import type { TopicAnalysis } from '../features/analysis.js';
import { isSmallTalk } from './phrases.js';

/** Which sentences are small talk. A greeting that goes on to state an outcome is not. */
export function smallTalkOf({ topic, outcome }: TopicAnalysis): Steps<boolean[]> {
  const english = topic.language === 'en';
  return mapInSteps(
    topic.sentences(),
    (one, item) => english && !outcome[item] && isSmallTalk(one),
  );
}

/** The small talk that is not worth spare room: all but replies to real questions, and matches of the query. */
export function fillerOf(
  { topic, query }: TopicAnalysis,
  smallTalk: readonly boolean[],
): Selection {
  const sentences = topic.sentences();
  const isReply = (item: number): boolean =>
    item > 0 && !smallTalk[item - 1] && sentences[item - 1].text.endsWith('?');
  return [...sentences.keys()].filter(
    (item) => smallTalk[item] && !isReply(item) && query.match[item] === 0,
  );
}
