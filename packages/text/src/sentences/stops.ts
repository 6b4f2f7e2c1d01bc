import type { Language } from '../languages/language.js';
import type { Span } from '../span.js';
import { fold } from '../tokens.js';

/** Decides whether an abbreviation ends its sentence, given the words around the full stop. */
export type Judge = (before: string, after: string, language: Language) => boolean;

/** A capital on a function word ("… in the U.S. The plan …") shows a new sentence. */
export const byFunctionWord: Judge = (_before, after, { stopwords }) => {
  const word = /^["'`“‘„«»(]*([^\s.,'’]+)(.?)/.exec(after);
  return word !== null && word[2] !== '.' && isUpper(word[1][0]) && stopwords.has(fold(word[1]));
};

/** Marks that end a sentence with no space after them. */
const WIDE_MARKS = '。！？｡।॥။።፧។';
const MARKS = `.!?…‼⁇⁈⁉؟۔։\u037e．${WIDE_MARKS}`;
const CLOSERS = `"'”’)\\]」』）》】`;
/** A footnote's number, as text from a PDF has it: "… the corpus.1 This is …". */
const FOOTNOTE = '\\d{1,2}(?<=[a-z]{4}\\.\\d+)(?= [A-Z][a-z])';
/** Greek's question mark is typed as a semicolon. */
const GREEK_QUESTION = '(?<=[ά-ώ]{2});';
/** Thai has no mark: a space ends a sentence, unless a year's era follows. */
const THAI_SPACE = '(?<=[\u0e01-\u0e5b])(?= +[\u0e01-\u0e44])(?! +[พค]\\.ศ)';
/** Marks with their closing quotes; German ones close with « and “. */
const STOP = new RegExp(
  `([${WIDE_MARKS}]+)[${CLOSERS}]*|([${MARKS}]+|${GREEK_QUESTION})[${CLOSERS}»«“‘›‹]*(?:\\[\\d{1,3}\\]|${FOOTNOTE})*|${THAI_SPACE}`,
  'g',
);
/** Closing marks that stand apart, as in French and in pre-tokenized text. */
const LOOSE_CLOSER = /^[ \u00a0\u202f](?:''|['"”’»)\]]|-rrb-)(?=\s|$)/i;
/** Thai also puts spaces between phrases, so its sentences are taken to be at least this long. */
const THAI_SENTENCE = 25;

/** In Thai, a full stop only ever shortens a word. */
const THAI_ABBREVIATION = /[\u0e01-\u0e5b]$/;
/** The next word's case shows after a dialogue's dash, or the Dutch "'s" of "'s Avonds". */
const LEAD_IN = /^(?:[—–]|['’][st][ -])/;
/** The article of "l'art. 5" and "dell'on. Neri". */
const ELIDED = /^[a-z]{1,5}['’](?=..)/i;
const WORD_BEFORE = /(?<=([^\s(["'`“‘„«»/-]*))/y;

/** Cuts one block at its sentence-ending marks. */
export function* cutAtStops(block: string, language: Language, judge: Judge): Generator<Span> {
  let start = 0;
  for (const match of block.matchAll(STOP)) {
    if (match.index < start) continue;
    const [found, wide, marks] = match;
    const end = pastLooseClosers(block, start, match.index + found.length);
    const after = block.slice(end, end + 60);
    let ends: boolean;
    if (wide) ends = found === wide || !/^[とっ]/.test(after);
    else if (!marks) ends = end - start >= THAI_SENTENCE;
    else if (!/^\s/.test(after)) ends = /^[\u3040-\u9fff]/.test(after) && /[!?．]/.test(marks);
    else {
      const before = block.slice(Math.max(start, match.index - 40), match.index);
      const opening = block.slice(start, start + 12);
      const closed = end > match.index + marks.length;
      ends = endsSentence(
        { opening, before, marks, closed, after: after.trimStart() },
        language,
        judge,
      );
    }
    if (!ends) continue;
    yield { start, end };
    start = end;
  }
  yield { start, end: block.length };
}

function pastLooseClosers(block: string, start: number, from: number): number {
  let end = from;
  for (let i = 0; i < 3; i++) {
    const closer = LOOSE_CLOSER.exec(block.slice(end, end + 8))?.[0];
    if (!closer) break;
    // A straight quote closes only what this sentence opened.
    const sentence = block.slice(Math.max(start, end - 1000), end);
    if (closer.endsWith('"') && sentence.split('"').length % 2 === 1) break;
    end += closer.length;
  }
  return end;
}

interface Stop {
  /** The first characters of the sentence so far. */
  readonly opening: string;
  readonly before: string;
  readonly marks: string;
  /** Closing quotes or brackets follow the marks. */
  readonly closed: boolean;
  readonly after: string;
}

function endsSentence(stop: Stop, language: Language, judge: Judge): boolean {
  const { opening, before, marks, closed, after } = stop;
  if (/^[,;:.]/.test(after)) return false;
  const isEnglish = language.code === 'en';
  const lowerNext = isLower(firstLetter(isEnglish ? after : after.replace(LEAD_IN, '')));
  if (lowerNext) {
    // Lower case opens a sentence only for a writer who opened this one so too.
    const afterQuestion = closed && marks !== '.';
    const tokenized = before.endsWith(' ') && marks === '.' && !before.endsWith('. ');
    if (afterQuestion || /^(?:\.\.|…)/.test(marks)) return false;
    if (!tokenized && !isLower(firstLetter(opening))) return false;
  }
  if (marks !== '.' || (closed && !lowerNext)) return true;

  const written = lastWord(before);
  const word = (isEnglish ? written : written.replace(ELIDED, '')).toLowerCase();
  if (THAI_ABBREVIATION.test(word)) return false;
  if (language.titles.has(word))
    return word.length > 2 && byFunctionWord(before, after, language) && isName(before);
  if (/^\d/.test(after) && /^(?:nos?|art|sec|mar)$/.test(word)) return false;
  const initials = /^(?:[^\d.]{1,2}\.)*[^\d.]$/.test(word) && word !== word.toUpperCase();
  if (initials && word.length === 1) return byFunctionWord(before, after, language);
  const ordinal = language.ordinals && /^\d{1,3}$|^\d\d?\.\d\d?$/.test(word);
  if (!initials && !ordinal && !language.abbreviations.has(word)) return true;
  // Outside English and German capitals are rare, so one after "etc." or "руб." is sign enough.
  const isSure =
    !/^(?:en|de)$/.test(language.code) && word.length > 2 && language.abbreviations.has(written);
  return isUpper(firstLetter(after)) && (isSure || judge(`${before}.`, after, language));
}

/** Read backwards from the end, which spares a try at every place. */
function lastWord(text: string): string {
  WORD_BEFORE.lastIndex = text.length;
  return WORD_BEFORE.exec(text)?.[1] ?? '';
}

/** A title that follows a capitalized word may be a surname, as in "Hun Sen." */
function isName(before: string): boolean {
  return /[A-Z]\w+\s+[A-Z]\w+$/.test(before);
}

function firstLetter(text: string): string {
  return /[^\s"'`“‘„«»([¿¡]/.exec(text)?.[0] ?? '';
}

function isLower(letter: string): boolean {
  return letter !== letter.toUpperCase();
}

function isUpper(letter: string): boolean {
  return letter !== letter.toLowerCase();
}
