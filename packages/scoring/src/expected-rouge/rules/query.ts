import { countWords } from '@theta/text/light';
import { greatest } from '../../numbers.js';
import type { Adjustments } from '../adjustments.js';
import type { RuleContext, RuleInput } from './context.js';
import { WEIGHTS } from './weights.js';

/** A sentence that holds this share of the query, and as much as any other, answers it. */
const ANSWER_MATCH = 0.6;
/** If more sentences match as well, the query names a subject and none of them is its answer. */
const MOST_ANSWERS = 4;

export function answersOf({ query }: RuleInput, { originals }: Adjustments): Set<number> {
  const best = greatest(query.match, ANSWER_MATCH);
  const answers = new Set(originals.filter((_, item) => query.match[item] >= best));
  return answers.size <= MOST_ANSWERS ? answers : new Set();
}

/** A query of at most this many words is a list of keywords. Those in training are whole requests. */
const KEYWORDS = 4;

/** Who asks by keywords wants the sentences that hold them. */
export function keepToKeywords({ topic, adjustments, query, worth, pressure }: RuleContext): void {
  const best = greatest(query.match);
  if (best === 0 || countWords(topic.query ?? '') > KEYWORDS) return;
  for (const item of adjustments.distinct()) {
    const missing = 1 - query.match[item] / best;
    adjustments.linear[item] -= WEIGHTS.offTopic * pressure * missing * worth[item];
  }
}
