import { mayBeAbbreviation } from '../languages/abbreviations.js';
import type { Language } from '../languages/language.js';
import { fold } from '../tokens.js';
import type { Context } from './context.js';

/** A sentence-ending mark and the text around it. */
export interface Stop {
  /** The first and the last characters of the sentence so far. */
  readonly opening: string;
  readonly before: string;
  /** `before` is all of the sentence so far. */
  readonly isShort: boolean;
  readonly marks: string;
  /** Closing quotes or brackets follow the marks. */
  readonly closed: boolean;
  readonly after: string;
}

/**
 * Skipped before testing the next word's case: a dialogue dash, or the Dutch "'s" of "'s Avonds".
 */
const LEAD_IN = /^(?:[—–]|['’][st][ -])/;
/** The article of "l'art. 5" and "dell'on. Neri". */
const ELIDED = /^[a-z]{1,5}['’](?=..)/i;
const WORD_BEFORE = /(?<=([^\s(["'`“‘„«»/-]*))/y;
/** Words that are abbreviations only before a number. */
const BEFORE_NUMBER =
  /^(?:nos?|arts?|secs?|sect|mar|refs?|tab|eqs|eqn|paras?|chap|ver|ex|ca|op|ext|tel)$/;
/** Phrases such as "At 5 a.m." and "In the U.S.", which are too short to be a sentence. */
const OPENING_PHRASE = /^(?:At|By|In|On|Around|After|Before|From|Until|Since)(?: \S+){1,3}$/;
/** English words that often open a sentence and are no function words. */
const ADVERB =
  /^(?:Later|Indeed|Meanwhile|Instead|Moreover|Furthermore|Nevertheless|Otherwise|Today|Yesterday|Here|Despite|Unlike|According|Several|Nobody|Nothing|Everyone|Perhaps|Please|Whoever|(?:Last|Next|One|Two|Three) [a-z]+|[A-Z][a-z]{3,}ly(?<!Italy|ily|embly|Kelly)(?=,))\b/;

/** Whether a mark with a space or a new word after it ends its sentence. */
export function endsSentence(stop: Stop, context: Context): boolean {
  const { opening, before, marks, closed, after } = stop;
  const { language } = context;
  if (/^[,;:.]/.test(after)) return false;
  const isEllipsis = /^(?:\. ?\.|…)/.test(marks);
  const lowerNext = isLower(
    firstLetter(language.code === 'en' ? after : after.replace(LEAD_IN, '')),
  );
  if (lowerNext) {
    // A lower-case word starts a sentence only if the current sentence also started in lower case.
    const afterQuestion = closed && marks !== '.';
    const tokenized = before.endsWith(' ') && marks === '.' && !before.endsWith('. ');
    if (afterQuestion || isEllipsis) return false;
    if (!tokenized && !isLower(firstLetter(opening))) return false;
  }
  if (isEllipsis) return ellipsisEnds(stop, language);
  if (marks === '!' && before.endsWith('Yahoo')) return opensSentence(after, language);
  return marks !== '.' || (closed && !lowerNext) || fullStopEnds(stop, context);
}

/**
 * Whether an ellipsis ends its sentence: only between a complete sentence and the start of another.
 */
function ellipsisEnds({ before, marks, closed, after }: Stop, { stopwords }: Language): boolean {
  const words = before.trimEnd();
  if (/[[(]$/.test(words)) return /[.!?] ?[[(]$/.test(words);
  if (closed || /[.!?]$/.test(words) || marks.replaceAll(' ', '').length === 4) return true;
  const last = lastWord(words);
  const isOpen =
    words === '' ||
    words.endsWith(',') ||
    (stopwords.has(last) &&
      last.length <= 4 &&
      !/^(?:it|me|you|him|her|us|them|so|now|too|up|out|this|here)$/.test(last));
  // "I" is always capitalized, so after a spaced ellipsis it does not signal a new sentence.
  const isApart = words !== before || marks.includes(' ');
  return !isOpen && !(isApart && /^(?:I\b|\d)/.test(after));
}

function fullStopEnds({ before, isShort, after }: Stop, context: Context): boolean {
  const { language, isOrdinaryWord } = context;
  const { code } = language;
  const written = lastWord(before);
  const word = (code === 'en' ? written : written.replace(ELIDED, '')).toLowerCase();
  // In Thai, a full stop only marks an abbreviation.
  if (/[\u0e01-\u0e5b]$/.test(word)) return false;
  if (language.titles.has(word))
    return word.length > 2 && opensSentence(after, language) && isSurname(before);
  if (/^\d/.test(after) && BEFORE_NUMBER.test(word)) return false;

  const isInitials = /^(?:[^\d.]{1,2}\.)*[^\d.]$/.test(word) && word !== word.toUpperCase();
  const isOrdinal = language.ordinals && /^(?:\d{1,3}|\d\d?\.\d\d?|[IVX]{2,5})$/.test(written);
  const isKnown = language.abbreviations.has(word);
  if (
    !isInitials &&
    !isOrdinal &&
    !isKnown &&
    !(mayBeAbbreviation(written, code) && !isOrdinaryWord(word))
  )
    return true;
  if (/^[([]/.test(after) && (word === 'al' || !/^.[A-Z][a-z]* [a-z]/.test(after))) return false;
  if (isShort && OPENING_PHRASE.test(before)) return false;
  if (opensSentence(after, language)) return true;
  if (!isUpper(firstLetter(after)) || (isInitials && word.length === 1)) return false;
  if (code === 'en') return isKnown && endsEnglish(before, word, after);
  // Capitals are rare outside English and German, so one after "etc." or "руб." starts a sentence.
  if (code !== 'de' && word.length > 2 && language.abbreviations.has(written)) return true;
  return !isOrdinal && isOrdinaryWord(/[^\s,;:.]*/.exec(after)?.[0] ?? '');
}

/**
 * Whether an English abbreviation before a capital ends the sentence. It does for "etc.", for a
 * state after its town, and before a quotation.
 */
function endsEnglish(before: string, word: string, after: string): boolean {
  if (word === 'etc' || /^(?:``|["“])/.test(after)) return true;
  const isState =
    /[a-z], [A-Z][a-z]+$/.test(before) && !/^(?:inc|ltd|co|corp|jr|sr|esq|dept|univ)$/.test(word);
  return isState && !/^\w+(?:\.|day\b)/.test(after);
}

/** A capital on a function word ("… in the U.S. The plan …") shows a new sentence. */
export function opensSentence(after: string, { code, stopwords }: Language): boolean {
  const match = /^["'`“‘„«»(¿¡]*([^\s.,'’]+)(.?)/.exec(after);
  if (!match || !isUpper(match[1][0])) return false;
  const [, word, next] = match;
  if (next === '.') return /^M(?:r|rs|s)$/.test(word);
  // "US" and "IT" are names, unless all is in capitals.
  if (/^[A-Z]{2}/.test(word) && /[a-z\d]/.test(after.slice(0, 20))) return false;
  return stopwords.has(fold(word)) || (code === 'en' && ADVERB.test(after));
}

/** Uses a lookbehind from the end, which avoids trying a match at every position. */
function lastWord(text: string): string {
  WORD_BEFORE.lastIndex = text.length;
  return WORD_BEFORE.exec(text)?.[1] ?? '';
}

/** A title that follows a capitalized word may be a surname, as in "Hun Sen." */
function isSurname(before: string): boolean {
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
