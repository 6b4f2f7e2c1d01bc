import type { Language } from '../languages/language.js';
import { fold } from '../tokens.js';
import type { Line } from './lines.js';
import { listMarker } from './markers.js';
import { CAPTION } from './wording.js';

/** A line that starts with the last word of a sentence is a continuation, even if capitalized. */
const LAST_WORD = /^[^\s.]{4,}\.(?:\s|$)/;
/** A time, a nickname or a field's name, such as "Subject: ", at the head of a line. */
export const LABEL: RegExp =
  /^(?:\[?(?:[\d./-]{6,10},? )?\d\d?:\d\d|<[^\s<>]{1,30}> |(?:[A-Z][\w.'-]{0,20} ){0,2}[^\s:]{1,25}: )/;
const END_MARK = /[.!?]["'”’»«“)]?$/;

/**
 * Joins a paragraph's lines, except at breaks that line wrapping cannot explain. Yields the first
 * line and the end offset of each joined run.
 */
export function* unwrap(spans: readonly Line[], language: Language): Generator<[Line, number]> {
  if (spans.length === 1) return yield [spans[0], spans[0].end];
  const lines = spans.map(({ text }) => text);
  const lowerCase = lines.map((line) => line[0] !== line[0].toUpperCase());
  const wrapped = lowerCase.includes(true, 1);
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const unpunctuated = wrapped ? 0 : lines.filter((line) => !/[.!?。！？]/.test(line)).length;
  const isList = unpunctuated >= Math.min(3, lines.length) && /^[\0-\u052f]/.test(lines[0]);
  // Wrapped text has a ragged edge, so only a line well short of it was broken on purpose.
  const width = wrapped ? 0.6 * longest : longest;

  const labelled = LABEL.test(lines[0]) ? lines.map((line) => LABEL.test(line)) : [];
  const inTurns = labelled.filter(Boolean).length >= Math.max(2, lines.length / 3);
  const ends = END_MARK.test(lines[lines.length - 1].slice(-2));
  const prose = ends && !lowerCase[0] && lines.length < 20;
  const lineByLine = wrapped && !prose && !inTurns && isRagged(lines, lowerCase, language);
  // German capitalizes nouns, so only a capitalized function word shows a new sentence.
  const opensOnNoun = (line: string): boolean =>
    language.code === 'de' && ends && !language.stopwords.has(fold(line.split(' ', 1)[0]));

  // A heading, a caption or a keyword line can follow a last line that happens to be full.
  const standsAlone = (i: number): boolean =>
    CAPTION.test(lines[i]) ||
    (lines[i].length < width && !lowerCase[i + 1] && !/[.!?,]/.test(lines[i].slice(-3)) && wrapped);

  let inItem = listMarker(lines[0]) !== '';
  let first = spans[0];
  for (let i = 1; i < lines.length; i++) {
    const [line, next] = [lines[i - 1], lines[i]];
    const short = line.length + 1 + wordLength(next) <= width;
    const closed = inItem || short || !wrapped || /[.:!?]$/.test(line);
    const item: boolean = closed && listMarker(next) !== '';
    const continued =
      lowerCase[i] ||
      continuesOnNextLine(line, language) ||
      LAST_WORD.test(next) ||
      (line.length > 0.5 * longest && opensOnNoun(next));
    const ended =
      (inTurns && labelled[i]) ||
      line === '--' ||
      (lineByLine && !line.endsWith(',')) ||
      (!continued && (isList || short || (END_MARK.test(line.slice(-2)) && standsAlone(i))));
    if (item || ended) {
      yield [first, spans[i - 1].end];
      first = spans[i];
      inItem = item;
    }
  }
  yield [first, spans[spans.length - 1].end];
}

/**
 * Whether the line breaks are deliberate rather than wraps, as between lower-case reviews: the
 * lines vary in length, and seldom end in a word like "the".
 */
function isRagged(
  lines: readonly string[],
  lowerCase: readonly boolean[],
  language: Language,
): boolean {
  const broken = lines.filter((line, i) => lowerCase[i + 1] && !END_MARK.test(line.slice(-2)));
  const lengths = broken.map((line) => line.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(0.9 * lengths.length)];
  const short = lengths.filter((length) => length < 0.7 * width);
  if (short.length < Math.max(2, 0.5 * broken.length)) return false;
  return (
    broken.filter((line) => continuesOnNextLine(line, language)).length <= 0.25 * broken.length
  );
}

/** Unspaced scripts wrap anywhere, so one of their characters counts as a short word. */
function wordLength(line: string): number {
  return /^[\u0e00-\u0eff\u3000-\u9fff]/.test(line) ? 4 : line.search(/\s|$/);
}

/** Whether a line ends in a comma, a function word or a title, and so continues on the next. */
function continuesOnNextLine(line: string, { stopwords, titles }: Language): boolean {
  const word = line.slice(line.lastIndexOf(' ') + 1);
  if (word.endsWith('.')) return /^\D\.$/.test(word) || titles.has(word.slice(0, -1).toLowerCase());
  return /[,，、(-]$/.test(word) || (word.length <= 4 && stopwords.has(word));
}
