import { mapInSteps, type Steps } from '@theta/text/light';
import { SENTENCE_WORDS } from '../budget.js';
import { anchorsOf } from '../readability/dangling.js';
import { pointingOf } from '../readability/phrases.js';
import { repeatsOf } from '../readability/repeats.js';
import type { RuleContext } from './context.js';
import { weaknessOf } from './weakness.js';
import { WEIGHTS } from './weights.js';

/** A penalty of a sentence's whole worth must leave it below nothing. */
const ALL = 1.01;
/** A sentence with this share of its bigrams in the background tells the reader nothing new. */
const KNOWN = 0.9;

/** Answers and outcomes gain. What the reader knows, small talk and pointers to figures lose. */
export function adjustSentences(context: RuleContext): Steps<unknown> {
  const { topic, adjustments, answers, smallTalk, worth, density, known, outcome, pressure } =
    context;
  const sentences = topic.sentences();
  const gainOf = (item: number): number => {
    const loss = -ALL * worth[item];
    if (known.repeated[item] > KNOWN) return loss;
    if (answers.has(item)) return WEIGHTS.answer * density * SENTENCE_WORDS;
    if (smallTalk[item]) return loss;
    if (outcome[item]) return WEIGHTS.outcome * worth[item];
    const pointing = topic.language === 'en' ? pointingOf(sentences[item]) : 0;
    return loss * Math.max(pointing, pressure * weaknessOf(context, item));
  };
  return mapInSteps(adjustments.distinct(), (item) => (adjustments.linear[item] += gainOf(item)));
}

/** A pronoun or a connective needs a sentence to lean on, and a surname its introduction. */
export function requireContext({
  topic,
  adjustments,
  answers,
  dangling,
  names,
  worth,
  unit,
}: RuleContext): void {
  for (const [item, anchors] of anchorsOf(topic.sentences(), dangling)) {
    if (adjustments.originals[item] !== item || answers.has(item)) continue;
    adjustments.unlessSupported([item], anchors, ALL * dangling[item] * worth[item]);
  }
  for (const { introductions, uses } of names) {
    const bare = uses.filter((item) => !answers.has(item));
    adjustments.unlessSupported(bare, introductions, WEIGHTS.bareName * unit);
  }
}

/** A summary that says a thing twice loses what the second time earns. */
export function* penalizeRepeats(context: RuleContext): Steps<void> {
  const { adjustments, worth, pressure } = context;
  for (const { pair, isPartial } of yield* repeatsOf(context, adjustments.distinct())) {
    const [first, second] = pair.map((item) => worth[item]);
    adjustments.ifBoth(
      pair,
      isPartial ? WEIGHTS.partialRepeat * pressure * first : Math.max(first, second),
    );
  }
}
