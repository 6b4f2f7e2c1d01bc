import type { Span } from '../span.js';
import { endsSentence } from './boundary.js';
import type { Context } from './context.js';
import { isGlued, opensQuotation } from './glued.js';

/** Marks that end a sentence with no space after them. */
const WIDE_MARKS = '。！？｡।॥။።፧។';
const MARKS = `.!?…‼⁇⁈⁉؟۔։\u037e．${WIDE_MARKS}`;
const CLOSERS = `"'”’)\\]」』）》】`;
/** "[3]", "[4, 7]", "[a]", "[citation needed]", "(12)" and "¹²". */
const CITATION =
  '\\[(?:[\\d,–\\- ]{1,16}|[a-z]|\\^\\w{1,12}|(?:note|nb) \\d+|[a-z]+ needed)\\]|\\([\\d,–-]{1,12}\\)|[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,˒⁻]*';
/** Footnote numbers as they appear in text from a PDF: "… the corpus.1,2 This is …". */
const FOOTNOTE =
  '(?<=(?:[a-zß-ÿ]{3}|[A-Z]{3}|[)%\\]])[.?!]["”’]?)\\d{1,3}(?:[,–-] ?\\d{1,3}){0,8}(?=\\s+["“]?[A-ZÀ-Þ])';
/** Greek's question mark is typed as a semicolon, and Armenian's full stop as a colon. */
const TYPED_MARK = '(?<=[ά-ώ]{2});|(?<=[ա-և][»)]?):';
/**
 * Thai has no end mark: a space ends a sentence, unless an era abbreviation (พ.ศ., ค.ศ.) follows.
 */
const THAI_SPACE = '(?<=[\u0e01-\u0e5b])(?= +[\u0e01-\u0e44])(?! +[พค]\\.ศ)';
/** Marks with their closing quotes; German ones close with « and “. */
const STOP = new RegExp(
  `([${WIDE_MARKS}]+)[${CLOSERS}]*(?:${CITATION})*|(\\.(?: \\.){2,3}|[${MARKS}]+|${TYPED_MARK})[${CLOSERS}»«“‘›‹]*(?:\\*{1,2}(?=\\s))?(?:(?: (?=\\[\\d[^\\]]{0,15}\\] [A-Z]))?(?:${CITATION})|${FOOTNOTE}){0,12}|${THAI_SPACE}`,
  'g',
);
/** Closing marks that stand apart, as in French and in pre-tokenized text. */
const LOOSE_CLOSER = /^[ \u00a0\u202f](?:''|['"”’»)\]]|-rrb-)(?=\s|$)/i;
/** The attribution after a quotation: "(Harker 12)", or a dash and a name at the block's end. */
const SOURCE = /^\s*(?:[([][^()[\]]{2,60}[^.!?()[\]][)\]]|(?:[—–]|--) ?(?:[A-Z][^\s,]*,? ?){1,5}$)/;
/** Thai also puts spaces between phrases, so its sentences are taken to be at least this long. */
const THAI_SENTENCE = 25;

/** Cuts one block at its sentence-ending marks. */
export function* cutAtStops(block: string, context: Context): Generator<Span> {
  let start = 0;
  // `matchAll` would copy the long pattern for every block.
  for (let from = 0; from < block.length; ) {
    STOP.lastIndex = from;
    const match = STOP.exec(block);
    if (!match) break;
    const end = sentenceEnd(block, start, match, context);
    from = Math.max(end ?? 0, match.index + (match[0].length || 1));
    if (end === undefined) continue;
    yield { start, end };
    start = end;
  }
  yield { start, end: block.length };
}

/** Where the sentence that began at `start` ends, if this stop ends it. */
function sentenceEnd(
  block: string,
  start: number,
  match: RegExpExecArray,
  context: Context,
): number | undefined {
  const { 0: found, 1: wide, 2: marks, index } = match;
  let end = pastLooseClosers(block, start, index + found.length);
  if (!wide && !marks) return end - start >= THAI_SENTENCE ? end : undefined;
  // The caller always ends the last sentence at the end of the block.
  if (end === block.length) return undefined;
  const before = block.slice(Math.max(start, index - 40), index);
  let after = block.slice(end, end + 80);
  if (wide || /^[\u3040-\u9fff]/.test(after)) {
    const inTitle = before.lastIndexOf('《') > before.lastIndexOf('》');
    const isQuoted = found !== (wide ?? marks) && /^[とっ]/.test(after);
    return inTitle || isQuoted || (!wide && !/[!?．]/.test(marks)) ? undefined : end;
  }

  const closed = end > index + marks.length;
  const source = SOURCE.exec(after)?.[0];
  // Without a quotation, only a name and a number in round brackets are a source.
  if (source && (closed ? /["'”’»]/.test(block[end - 1]) : /^\s*\(.*[a-z].* \d/.test(source))) {
    if (/^[.,;:]/.test(after.slice(source.length))) return undefined;
    if (closed) end += source.length;
    after = block.slice(end, end + 80);
  }
  if (after === '') return undefined;
  if (!/^\s/.test(after)) {
    if (!isGlued(before, after, context)) return undefined;
    if (closed && opensQuotation(block, end - 1)) end--;
  }
  const opening = block.slice(start, start + 12);
  const isShort = index - start <= before.length;
  const stop = { opening, before, isShort, marks, closed, after: after.trimStart() };
  return endsSentence(stop, context) ? end : undefined;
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
