import { isContent } from '@theta/core';
import type { Draft } from './draft.js';
import { hasEndMark } from './lines.js';

const NUMBERING = /^(?:\d{1,2}(?:\.\d{1,2}){0,4}\.?|[A-Z](?:\.\d{1,2})+\.?|[IVX]{1,5}\.)\s+(?=\D)/;
/** Words that make a line a statement, and a field's colon before a value. */
const STATEMENT =
  /\b(?:is|are|was|were|has|have|had|will|can|[Yy]ou|[Ii]|[Ww]e|my|it|not|ist|sind|hat)\b|n't|: [^A-Z]|[.!?] .*[a-z]|[$€£%=@]|:\/\//;
/** Above a list, five words in lower case are a sentence that leads into it. */
const LEAD_IN = /^\S+(?: [a-z\d]\S*){4}/;
/** More heading-like lines in a row are a list. */
const MOST_IN_A_ROW = 3;

/** Marks the short lines without an end mark that stand before running text. */
export function markHeadings(drafts: readonly Draft[]): void {
  const punctuated = isPunctuated(drafts);
  for (let at = 0; at < drafts.length; at++) {
    let next = at;
    while (next < drafts.length && looksLikeHeading(drafts, next)) next++;
    const [run, body] = [drafts.slice(at, next), drafts[next]];
    // Where full stops are rare, the lack of one shows a heading only above a list.
    if (
      run.length > 0 &&
      body &&
      (punctuated ? isBody(body, drafts[next - 1]) : body.kind === 'item')
    ) {
      const isList =
        !punctuated || run.length > MOST_IN_A_ROW || drafts[at - 1]?.text.endsWith(':');
      for (const draft of isList ? run.slice(-1) : run) {
        const number = NUMBERING.exec(draft.text)?.[0];
        if (isList && !number && body.kind !== 'item') continue;
        draft.kind = 'heading';
        draft.level = number?.match(/\w+/g)?.length;
      }
    }
    at = next;
  }
}

/** Whether most of the text outside lists is in full sentences. */
function isPunctuated(drafts: readonly Draft[]): boolean {
  let balance = 0;
  for (const draft of drafts) {
    if (isContent(draft) && draft.kind !== 'item')
      balance += (isProse(draft.text) ? 1 : -1) * draft.text.length;
  }
  return balance >= 0;
}

function isBody({ kind, text }: Draft, heading: Draft): boolean {
  if (kind !== 'paragraph') return kind !== 'boilerplate';
  return text.length > heading.text.length || isProse(text);
}

function isProse(text: string): boolean {
  return text.length > 200 || hasEndMark(text) || text.endsWith(':');
}

function looksLikeHeading(drafts: readonly Draft[], at: number): boolean {
  const { kind, text, block } = drafts[at];
  if (text.length > 90 || block.time !== undefined) return false;
  // "2. Method" is a heading between paragraphs, and an item between items.
  const isLoneItem =
    kind === 'item' &&
    NUMBERING.test(text) &&
    drafts[at - 1]?.kind !== 'item' &&
    drafts[at + 1]?.kind !== 'item';
  if (kind !== 'paragraph' && !isLoneItem) return false;
  const title = text.replace(NUMBERING, '').replace(/^[*_]+|[*_]+$/g, '');
  if (
    title === '' ||
    hasEndMark(title) ||
    /[,;:，：、—–"”-]$/.test(title) ||
    /^["“'`(（︵\d]|\d:\d\d/.test(title)
  )
    return false;
  if (title[0] !== title[0].toUpperCase() || /^[\u0e00-\u0eff]/.test(title)) return false;
  if (/[\u3040-\u9fff]/.test(title)) return title.length <= 24 && !/[，。：]/.test(title);
  // A letter or two is a label in a figure.
  if (title.length < 3) return false;
  const words = title.split(/\s+/).length;
  if (title === text && drafts[at + 1]?.kind === 'item' && LEAD_IN.test(title)) return false;
  return title.length < text.length ? words <= 12 : words <= 10 && !STATEMENT.test(title);
}
