import { SENTENCE_WORDS } from '../budget.js';
import type { RuleContext } from './context.js';
import { WEIGHTS } from './weights.js';

/** The sentences of a short abstract. A reference is taken to have these, or the summary's count. */
const ABSTRACT = 3;
/** A budget of fewer words has little room for a filler, and pays less. */
const FULL_PRICE = 30;

/**
 * A word raises the F-measure only if it brings L / (L + R) of what the others do, for a summary of
 * length L and a reference of length R. A count of sentences sets no limit on words, so words cost
 * all of that. Other budgets charge less: enough that a filler does not take the room that is left.
 */
export function priceLength({ topic, adjustments, density, budget, unit }: RuleContext): void {
  const count = topic.budget?.sentences;
  if (count !== undefined) {
    adjustments.wordPrice = (density * count) / (count + Math.max(count, ABSTRACT));
  } else if (topic.budget) {
    const perWord = (unit / SENTENCE_WORDS) * Math.min(1, budget / FULL_PRICE) ** 3;
    adjustments.wordPrice = WEIGHTS.wordPrice * perWord;
    adjustments.sentencePrice = WEIGHTS.sentencePrice * perWord;
  }
}
