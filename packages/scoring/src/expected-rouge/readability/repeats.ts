import { mapInSteps, ngramsOf, type Steps, wordsOf } from '@theta/text/light';
import type { TopicAnalysis } from '../features/analysis.js';
import { Mark } from '../features/marks.js';
import { classOf } from '../features/word-classes.js';
import { nearDuplicates } from './near-duplicates.js';

/** In the languages that Theta has word lists for. `t` is what is left of "isn't". */
const NEGATION =
  /^(?:not?|never|none|nor|neither|cannot|without|t|nicht|kein\w*|nie|ne|pas|jamais|nunca|non|não|niet|geen|не|нет|不\S*|没\S*|ない|ไม่)$/;

/** Two sentences that are much alike, the shorter first. */
export interface Repeat {
  readonly pair: readonly [number, number];
  /** The shorter has a number or a name of its own, so only most of it is said twice. */
  readonly isPartial: boolean;
}

/** Sentences that differ in at most this many words are variants of one statement. */
const VARIANT = 3;

/**
 * The pairs among `items` that say the same. Sentences say different things, however alike they are,
 * if they differ in their speaker or a negation, or in little but a number or a name.
 */
export function* repeatsOf(analysis: TopicAnalysis, items: readonly number[]): Steps<Repeat[]> {
  const { topic, ngrams, marks, traits } = analysis;
  const sentences = topic.sentences();
  const { forms, stop } = ngrams;
  const words = wordsOf(topic);
  const negations: boolean[] = [];
  const isNegated = (item: number): boolean =>
    words.sentences[item].some((id) => (negations[id] ??= NEGATION.test(words.labels[id])));
  const isFact = (id: number, marked: boolean): boolean =>
    (marked && !stop[id]) || traits.number[id] > 0 || classOf(forms[id]) === 'quantity';
  const alike = yield* nearDuplicates(ngramsOf(topic, 1), items);
  const repeats = yield* mapInSteps(alike, (pair): Repeat[] => {
    const [shorter, longer] = pair;
    if (sentences[shorter].speaker !== sentences[longer].speaker) return [];
    if (isNegated(shorter) !== isNegated(longer)) return [];
    const [own, other] = pair.map((item) => ngrams.words.sentences[item]);
    const isPartial = own.some(
      (id, i) =>
        !other.includes(id) && isFact(id, i === 0 || (marks[shorter][i] & Mark.capital) > 0),
    );
    const isVariant = other.filter((id) => !own.includes(id)).length <= VARIANT;
    return isPartial && isVariant ? [] : [{ pair, isPartial }];
  });
  return repeats.flat();
}
