import type { Steps } from '@theta/text/light';
import { sum } from '../../numbers.js';
import { Adjustments } from '../adjustments.js';
import { SENTENCE_WORDS } from '../budget.js';
import { coverParts, requireLead, requireOpening, requireOutcome } from './content.js';
import type { RuleInput } from './context.js';
import { priceLength } from './length.js';
import { answersOf, keepToKeywords } from './query.js';
import { adjustSentences, penalizeRepeats, requireContext } from './sentences.js';

/** What ROUGE does not see: the rewards and penalties that make a summary read well. */
export function* applyRules(input: RuleInput): Steps<Adjustments> {
  const { topic, lengths, density, budget } = input;
  const adjustments = new Adjustments(topic);
  const cut = Math.max(0, 1 - budget / (sum(lengths) || 1));
  const pressure = topic.budget?.sentences ? 1 : Math.min(1, 3 * cut);
  const unit = density * SENTENCE_WORDS * cut;
  const context = { ...input, adjustments, unit, pressure, answers: answersOf(input, adjustments) };
  yield* adjustSentences(context);
  yield* penalizeRepeats(context);
  for (const rule of [
    requireContext,
    requireOpening,
    requireLead,
    keepToKeywords,
    requireOutcome,
    coverParts,
    priceLength,
  ]) {
    yield;
    rule(context);
  }
  return adjustments;
}
