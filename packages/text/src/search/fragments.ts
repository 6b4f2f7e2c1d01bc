import type { PreparedTopic } from '@theta/core';
import { hasEndMark } from '../blocks/lines.js';
import { LABEL } from '../blocks/unwrap.js';
import { CAPTION } from '../blocks/wording.js';
import { mapInSteps, type Steps } from '../steps.js';
import { countWords } from '../tokens.js';
import { wordCountSteps } from './budget.js';
import { isUnbalanced } from './quotations.js';

/** Why a sentence would not read well alone. */
export type Fault = 'boilerplate' | 'incomplete' | 'short' | 'half a quotation';

const OPENS_IN_LOWER_CASE = /^["'`“‘(]*[a-z]+\b(?![A-Z])/;
const BRACKETED = /^[([][^()[\]]*[)\]]\.?$/;
/** Bylines, credits, links, headers, heads of releases and chapters, pointers to figures, and "He said." */
const NOT_CONTENT = [
  /^(?:By|BY)\s+(?:(?:[A-Z][\w.'-]*,?|and|for)(?:\s+|$)){1,8}\.?$/,
  /^(?:\(c\)|©|copyright\b|c\.\d{4}\b|published\s*:|updated\s*:|photo(?:graph)?(?: by|\s*:))/i,
  /\b(?:all rights reserved|click here|scroll down for|contributed to this (?:report|story|article))\b/i,
  /^(?:From|To|Cc|Bcc|Subject|Date|Sent|Reply-To): |^On .{10,120} wrote:$/,
  /^(?:\S+ ){0,3}<?https?:\/\/\S+$/,
  /^(?:version |v)?\d+\.\d+\.\d+\b.{0,30}[\d)]$/i,
  /^(?:chapter|part|book) [\divxlc]+\.$/i,
  /^(?:Retrieved|Accessed)(?: on)? [^.]{0,20}\d{4}\.$/,
  /^\d{4}(?:-\d+)?: /,
  /^(?:Figure|Fig\.|Table) \d+\w? (?:shows|illustrates|depicts|lists|presents|summari[sz]es) (?!that\b)/,
  /^(?:\S+ ){1,3}(?:said|says|added|asked|replied) ?\.$/i,
];

/** A sentence of this many words is never too short, by default. */
const FULL_SENTENCE = 7;

/**
 * Finds the fragments, such as bylines and "He said." The thresholds are relative to the text, so
 * terse or unpunctuated writing keeps its sentences.
 */
export function* findFaults(topic: PreparedTopic, minWords?: number): Steps<(Fault | undefined)[]> {
  const counts = yield* wordCountSteps(topic);
  const traits = yield* mapInSteps(topic.sentences(), ({ text, speaker }, item) => {
    const words = speaker ? countWords(text) : counts[item];
    return {
      words,
      boilerplate:
        BRACKETED.test(text) ||
        CAPTION.test(text) ||
        (words < 25 && NOT_CONTENT.some((pattern) => pattern.test(text))),
      unmarked: !hasEndMark(text),
      lowerCase: OPENS_IN_LOWER_CASE.test(text),
      spoken: speaker !== undefined || LABEL.test(text),
      unbalanced: isUnbalanced(text),
    };
  });
  const median = Int32Array.from(traits, ({ words }) => words).sort()[traits.length >> 1];
  const shortest = minWords ?? Math.min(FULL_SENTENCE, median / 3);
  // Shares are of words, since headings and bylines are many but short.
  const total = traits.reduce((sum, { words }) => sum + words, 0);
  const [unmarked, lowerCase, spoken] = (['unmarked', 'lowerCase', 'spoken'] as const).map(
    (trait) =>
      traits.reduce((sum, one) => sum + (one[trait] && !one.boilerplate ? one.words : 0), 0) /
      total,
  );
  return traits.map((one) => {
    if (one.boilerplate) return 'boilerplate';
    // People leave the full stop and the capital out of a chat's turns.
    const isTurn = one.spoken && spoken > 0.5;
    const lacksMark = one.unmarked && unmarked < (one.words < FULL_SENTENCE ? 0.5 : 0.3);
    const lacksCapital = one.lowerCase && lowerCase < (isTurn ? 0.15 : 0.3);
    if ((lacksMark && !isTurn) || lacksCapital) return 'incomplete';
    if (one.unbalanced) return 'half a quotation';
    return one.words < shortest ? 'short' : undefined;
  });
}
