import { type Budget, type PreparedTopic, type Sentence, summaryLine } from '@theta/core';
import { hasEndMark } from '../blocks/lines.js';
import { blankMargins } from '../blocks/margins.js';
import { lineJoiner } from '../sentences/one-line.js';
import { breakStrength, words } from '../sentences/run-ons.js';
import { type Span, trim } from '../span.js';
import { mapInSteps, type Steps } from '../steps.js';
import { type CustomBudget, measureOf } from './budget.js';

/** The minimum length of a piece, in words. */
const FEWEST_WORDS = 6;
/** A sentence of more words is a run-on, which may be cut between any two words. */
const LONGEST_SENTENCE = 40;
/** Sentences are cut only if those that fit the budget make up less than this share of the text. */
const MIN_FITTING_SHARE = 0.1;

/**
 * The topic itself or, if hardly any of its text fits the budget, a copy whose long sentences are
 * cut at their best boundaries.
 * @internal
 */
export function* cutToFit(
  topic: PreparedTopic,
  budget: Budget | CustomBudget,
): Steps<PreparedTopic> {
  const { limit, unit, cost } = measureOf(budget);
  if (unit === 'ratio') return topic;
  const fits = (sentence: Sentence): boolean => cost(summaryLine(sentence)) <= limit;
  const sentences = topic.sentences();
  let missing = MIN_FITTING_SHARE * sentences.reduce((sum, { text }) => sum + text.length, 0);
  let room = limit;
  for (const sentence of sentences) {
    yield;
    if (!fits(sentence)) continue;
    missing -= sentence.text.length;
    if (sentence.text.length > 8 * FEWEST_WORDS) room -= cost(summaryLine(sentence));
    if (missing <= 0 || room <= 0) return topic;
  }

  const texts = topic.documents.map(({ text }) => blankMargins(text));
  const joiners = texts.map(lineJoiner);
  const pieces = yield* mapInSteps(sentences, (sentence) => {
    const { document, start, end } = sentence;
    const text = texts[document].slice(start, end);
    const pieceAt = (span: Span): Sentence => ({
      ...sentence,
      text: joiners[document](text.slice(span.start, span.end)),
      start: start + span.start,
      end: start + span.end,
    });
    return fits(sentence) ? [sentence] : cutUntil(text, (span) => fits(pieceAt(span))).map(pieceAt);
  });
  if (!pieces.some((own) => own.length > 1 && own.some(fits))) return topic;
  const counts = topic.documents.map(() => 0);
  const cut = pieces.flat().map((piece) => ({ ...piece, index: counts[piece.document]++ }));
  return { ...topic, sentences: () => cut };
}

/**
 * Splits a text recursively until the pieces fit: at the strongest break, on ties the most central.
 */
function cutUntil(text: string, fits: (span: Span) => boolean): Span[] {
  const all = [...words(text)];
  const weakest = all.length > LONGEST_SENTENCE || !hasEndMark(text) ? 0 : 1;
  const cut = (from: number, to: number): Span[] => {
    const span = trim(text, {
      start: from === 0 ? 0 : all[from].start,
      end: all[to]?.start ?? text.length,
    });
    if (fits(span)) return [span];
    let best: { at: number; merit: number } | undefined;
    for (let at = from + FEWEST_WORDS; at <= to - FEWEST_WORDS; at++) {
      const strength = breakStrength(text, all, at);
      const merit = strength - Math.abs(2 * at - from - to) / (to - from);
      if (strength >= weakest && (!best || merit > best.merit)) best = { at, merit };
    }
    return best ? [...cut(from, best.at), ...cut(best.at, to)] : [span];
  };
  return cut(0, all.length);
}
