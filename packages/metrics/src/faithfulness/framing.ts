import type { TextSpan } from '@theta/core';
import type { Sources } from './sources.js';
import { englishThesaurus } from './thesaurus.js';
import type { Word } from './words.js';

/** The sentences with which a chat model opens and closes its answer. */
const CHAT = [
  /^(sure|certainly|of course|absolutely|okay)( thing)?[!.]$/i,
  /^((sure|certainly|of course), )?(here|below)(['’]s| is| are) .{0,40}\b(summary|overview|recap|points|takeaways)\b.{0,120}:\W*$/i,
  /^(i )?hope (this|that) (summary )?(helps|is helpful|is useful)\b/i,
  /^(if you.{1,80}, )?(please |just )?(let me know|feel free to (ask|let me))\b/i,
  /^would you like (me|a|more)\b.*\?$/i,
];
/** Words of headings that are too rare for the thesaurus. "TL;DR" is two words. */
const HEADING_KEYS = new Set(['tl', 'dr', 'tldr', 'takeawai', 'overview', 'recap']);
/** What a model says of its answer's length, as in "in 3 bullet points". */
const UNIT = /^[- ](?:key |main |short )?(?:bullet|point|sentence|word|paragraph|takeaway)/i;
/** A label is this many words at most. A longer one is a claim. */
const LABEL_WORDS = 3;

/**
 * A sentence's words without those that only frame an English summary: a chat model's opening and
 * closing, and the common words of a short heading or label that the sources lack.
 */
export function withoutFraming(
  summary: string,
  sentence: TextSpan,
  words: readonly Word[],
  sources: Sources,
): readonly Word[] {
  if (sources.analyzer.language.code !== 'en') return words;
  const { text } = sentence;
  const isAbsent = ({ key }: Word): boolean => !sources.places.has(key);
  if (CHAT.some((pattern) => pattern.test(text))) {
    // A name or a number that the sources lack is a claim wherever it stands.
    const isFact = ({ kind, end }: Word): boolean =>
      kind === 'name' || (kind === 'number' && !UNIT.test(text.slice(end)));
    return words.filter((word) => isFact(word) && isAbsent(word));
  }
  const length = labelLength(summary, sentence);
  const label = words.filter(({ end }) => end <= length);
  if (label.length > LABEL_WORDS) return words;
  const isCommon = ({ key, kind }: Word): boolean =>
    kind === 'function' || HEADING_KEYS.has(key) || englishThesaurus().knows(key);
  const framing = label.filter((word) => isAbsent(word) && isCommon(word));
  return words.filter((word) => !framing.includes(word));
}

/** How much of a sentence is a Markdown heading, a line in bold, or a label before a colon. */
function labelLength(summary: string, { text, start }: TextSpan): number {
  if (summary.endsWith('# ', start) || /^\*\*[^*]+\*\*$/.test(text)) return text.length;
  return /^[^:]{1,60}:(?=\*\*|(?<=\*\*:)| [A-Z\d]|$)/.exec(text)?.[0].length ?? 0;
}
