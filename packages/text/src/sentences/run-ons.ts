import type { Span } from '../span.js';
import { isUnspaced, segment } from '../tokens.js';

/** The maximum words in a sentence, with and without an end mark. */
const LONGEST = { punctuated: 200, unpunctuated: 50 };
/** The minimum and maximum words in a piece. */
const PIECE = { least: 12, most: 28 };
const CLAUSE_OPENER =
  /^(?:and|but|so|because|then|now|okay|well|which|when|while|whereas|although|if|i|we|und|aber|weil|mais|et|pero|porque)$/i;

/** Cuts a stretch that is too long to be a sentence, such as a transcript, into clauses. */
export function* cutRunOn(text: string): Generator<Span> {
  const punctuated = /[.!?…。！？]\W{0,4}$/.test(text.slice(-6));
  const longest = punctuated ? LONGEST.punctuated : LONGEST.unpunctuated;
  // A word and its space take two characters at least; in unspaced scripts, one.
  const mayBeLong = text.length > 2 * longest || (text.length > longest && isUnspaced(text));
  const stream = mayBeLong ? words(text) : undefined;
  const waiting: Span[] = [];
  let start = 0;
  for (const word of stream ?? []) {
    waiting.push(word);
    if (waiting.length <= (start === 0 ? longest : PIECE.most + PIECE.least)) continue;
    while (waiting.length > PIECE.most + PIECE.least) yield takePiece();
  }
  if (start > 0 && waiting.length > PIECE.most) yield takePiece();
  yield { start, end: text.length };

  function takePiece(): Span {
    const most = Math.min(PIECE.most, waiting.length - PIECE.least);
    let best = most;
    for (let at = most; at >= PIECE.least; at--) {
      if (breakStrength(text, waiting, at) > breakStrength(text, waiting, best)) best = at;
    }
    const piece = { start, end: waiting[best].start };
    start = piece.end;
    waiting.splice(0, best);
    return piece;
  }
}

/**
 * The strength of the break before a word, as a place to cut: 0 for none, up to 7 for a semicolon.
 */
export function breakStrength(text: string, all: readonly Span[], at: number): number {
  const [last, next] = [all[at - 1], all[at]];
  const gap = text.slice(last.end - 1, next.start);
  const opens = (word: Span): boolean => CLAUSE_OPENER.test(text.slice(word.start, word.end));
  if (/[;；]/.test(gap)) return 7;
  if (/[:：—–]/.test(gap)) return 5;
  if (/[（）︵︶]/.test(gap)) return 4;
  if (/[,，、،︑]/.test(gap)) return opens(next) ? 5 : 3;
  return Number(opens(next) && !opens(last)) + Number(gap.includes('\n'));
}

export function* words(text: string): Generator<Span> {
  // The segmenter is slow on long strings, so it gets short ones.
  for (const { 0: run, index } of text.matchAll(/\S{1,1000}/g)) {
    if (isUnspaced(run)) {
      for (const word of segment(run)) {
        yield { start: index + word.index, end: index + word.index + word.segment.length };
      }
    } else if (index === 0 || /\s/.test(text[index - 1])) {
      yield { start: index, end: index + run.length };
    }
  }
}
