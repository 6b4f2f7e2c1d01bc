import { isContent } from '@theta/core';
import { hasEndMark } from './lines.js';
import type { PendingBlock } from './pending-block.js';

const NUMBERING = /^(?:\d{1,2}(?:\.\d{1,2}){0,4}\.?|[A-Z](?:\.\d{1,2})+\.?|[IVX]{1,5}\.)\s+(?=\D)/;
/**
 * Signs that a line is a statement, not a heading: a verb, a pronoun, a "field: value" colon, a
 * symbol.
 */
const STATEMENT =
  /\b(?:is|are|was|were|has|have|had|will|can|[Yy]ou|[Ii]|[Ww]e|my|it|not|ist|sind|hat)\b|n't|: [^A-Z]|[.!?] .*[a-z]|[$€£%=@]|:\/\//;
/** A word and four more in lower case: above a list, such a line is a lead-in, not a heading. */
const LEAD_IN = /^\S+(?: [a-z\d]\S*){4}/;
/** A longer run of heading-like lines is a list. */
const MOST_IN_A_ROW = 3;

/** Marks the short lines without an end mark that stand before running text. */
export function markHeadings(blocks: readonly PendingBlock[]): void {
  const punctuated = isPunctuated(blocks);
  for (let at = 0; at < blocks.length; at++) {
    let next = at;
    while (next < blocks.length && looksLikeHeading(blocks, next)) next++;
    const [run, body] = [blocks.slice(at, next), blocks[next]];
    // In a text with few full stops, a line without one is a heading only if a list follows.
    if (
      run.length > 0 &&
      body &&
      (punctuated ? isBody(body, blocks[next - 1]) : body.kind === 'item')
    ) {
      const isList =
        !punctuated || run.length > MOST_IN_A_ROW || blocks[at - 1]?.text.endsWith(':');
      for (const current of isList ? run.slice(-1) : run) {
        const number = NUMBERING.exec(current.text)?.[0];
        if (isList && !number && body.kind !== 'item') continue;
        current.kind = 'heading';
        current.level = number?.match(/\w+/g)?.length;
      }
    }
    at = next;
  }
}

/** Whether most of the text outside lists is in full sentences. */
function isPunctuated(blocks: readonly PendingBlock[]): boolean {
  let balance = 0;
  for (const current of blocks) {
    if (isContent(current) && current.kind !== 'item')
      balance += (isProse(current.text) ? 1 : -1) * current.text.length;
  }
  return balance >= 0;
}

function isBody({ kind, text }: PendingBlock, heading: PendingBlock): boolean {
  if (kind !== 'paragraph') return kind !== 'boilerplate';
  return text.length > heading.text.length || isProse(text);
}

function isProse(text: string): boolean {
  return text.length > 200 || hasEndMark(text) || text.endsWith(':');
}

function looksLikeHeading(blocks: readonly PendingBlock[], at: number): boolean {
  const { kind, text, block } = blocks[at];
  if (text.length > 90 || block.time !== undefined) return false;
  // "2. Method" is a heading between paragraphs, and an item between items.
  const isLoneItem =
    kind === 'item' &&
    NUMBERING.test(text) &&
    blocks[at - 1]?.kind !== 'item' &&
    blocks[at + 1]?.kind !== 'item';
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
  if (title === text && blocks[at + 1]?.kind === 'item' && LEAD_IN.test(title)) return false;
  return title.length < text.length ? words <= 12 : words <= 10 && !STATEMENT.test(title);
}
