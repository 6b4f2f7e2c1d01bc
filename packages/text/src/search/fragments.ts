import type { PreparedTopic } from '@theta/core';
import { LABEL } from '../blocks/unwrap.js';
import { wordCountsOf } from './budget.js';

const ENDS_WITH_MARK = /[.!?…。！？．।؟۔։።][\s"'”’»«“‘)\]」』）\d[]{0,8}$/;
const OPENS_IN_LOWER_CASE = /^["'`“‘(]*[a-z]+\b(?![A-Z])/;
const BRACKETED = /^[([][^()[\]]*[)\]]\.?$/;
/** Bylines, credits, links, headers, heads of releases, chapters and years, and bare attributions. */
const NOT_CONTENT = [
  /^(?:By|BY)\s+(?:(?:[A-Z][\w.'-]*,?|and|for)(?:\s+|$)){1,8}\.?$/,
  /^(?:\(c\)|©|copyright\b|c\.\d{4}\b|published\s*:|updated\s*:|photo(?:graph)?(?: by|\s*:))/i,
  /\b(?:all rights reserved|click here|scroll down for|contributed to this (?:report|story|article))\b/i,
  /^(?:From|To|Cc|Bcc|Subject|Date|Sent|Reply-To): |^On .{10,120} wrote:$/,
  /^(?:\S+ ){0,3}<?https?:\/\/\S+$/,
  /^(?:version |v)?\d+\.\d+\.\d+\b.{0,30}[\d)]$/i,
  /^(?:chapter|part|book) [\divxlc]+\.$/i,
  /^\d{4}(?:-\d+)?: /,
  /^(?:\S+ ){1,3}(?:said|says|added|asked|replied) ?\.$/i,
];

/** The words that a sentence needs, at most, not to count as a fragment. */
const FULL_SENTENCE = 7;

/**
 * Which sentences would not read well alone: bylines, headings and "He said."
 * A text is held to its own habits, so terse or unpunctuated writing keeps its sentences.
 */
export function findFragments(topic: PreparedTopic, minWords?: number): boolean[] {
  const texts = topic.sentences().map(({ text }) => text);
  const lengths = wordCountsOf(topic);
  const median = Int32Array.from(lengths).sort()[lengths.length >> 1];
  const shortest = minWords ?? Math.min(FULL_SENTENCE, median / 3);
  const unmarked = texts.map((text) => !ENDS_WITH_MARK.test(text.slice(-12)));
  const boilerplate = texts.map(
    (text, i) =>
      BRACKETED.test(text) ||
      (lengths[i] < 25 && NOT_CONTENT.some((pattern) => pattern.test(text))),
  );
  const lowerCase = texts.map((text) => OPENS_IN_LOWER_CASE.test(text));
  // Weighed in words, since headings and bylines are many but short.
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const share = (habit: readonly boolean[]): number =>
    lengths.reduce((sum, length, i) => sum + (habit[i] && !boilerplate[i] ? length : 0), 0) / total;
  const [withoutMarks, withoutCapitals] = [share(unmarked), share(lowerCase)];
  // Where marks are only the rule by a little, a line without one must be short to be a heading.
  const lacksMark = (i: number): boolean =>
    unmarked[i] && withoutMarks < (lengths[i] < FULL_SENTENCE ? 0.5 : 0.3);
  const inTurns = share(texts.map((text) => LABEL.test(text))) > 0.5;
  return texts.map(
    (text, i) =>
      lengths[i] < shortest ||
      (lacksMark(i) && !('speaker' in topic.sentences()[i]) && !(inTurns && LABEL.test(text))) ||
      (lowerCase[i] && withoutCapitals < 0.3) ||
      boilerplate[i],
  );
}

/** Whether a sentence holds half a quotation or bracket. */
export function isUnbalanced(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (!/["`'‘’“”„«»()「」]/.test(text)) return false;
  return (
    isHalfInSingleQuotes(text) ||
    count(/``|''|[“”„«»「」]|(?<!\d)"|"(?=[.,]?$)/g) % 2 === 1 ||
    count(/\(/g) !== count(/(?<![:;]-?)\)/g)
  );
}

/** Single quotes double as apostrophes, so only their plainest uses count. */
function isHalfInSingleQuotes(text: string): boolean {
  if (/^['‘`] ?\w/.test(text) && !/^'(?:\d|tis\b|twas\b)/i.test(text))
    return !/.['’‘](?!\w)/.test(text);
  return (
    /[.,!?](?:['’](?=\s|$)| ['’] )/.test(text) &&
    !/[\s(:]['‘‚`](?!'|s |re |ve |ll |[dm] ) ?[^\s`]/.test(text)
  );
}
