import type { Block } from '@theta/core';
import type { Language } from '../languages/language.js';
import type { Steps } from '../steps.js';
import { type Line, linesOf } from './lines.js';
import { listMarker } from './markers.js';
import { markupAt, unmarkedKind } from './markup.js';
import { unwrap } from './unwrap.js';

/** A paragraph of more lines is split at the next sentence end, so that the work can pause. */
const LONGEST_PARAGRAPH = 5000;

/**
 * Finds the blocks of a plain text from its markup and line breaks. `text` is `document` after
 * `blankMargins`.
 */
export function* layoutBlocks(document: string, text: string, language: Language): Steps<Block[]> {
  const lines = yield* linesOf(text);
  const isQuoted = ({ start, indent }: Line): boolean =>
    indent > 0 && document[start - indent] === '>';
  const blocks: Block[] = [];
  const indents: number[] = [];
  for (let at = 0; at < lines.length; ) {
    const first = at;
    const quoted = isQuoted(lines[first]);
    const start = lines[first].start - (quoted ? lines[first].indent : 0);
    const marked = quoted ? undefined : markupAt(lines, at);
    if (marked) {
      const { next, ...kind } = marked;
      blocks.push({ ...kind, start, end: lines[next - 1].end });
      at = next;
      continue;
    }
    for (at++; at < lines.length && !lines[at].opens; at++) {
      if (isQuoted(lines[at]) !== quoted || (!quoted && markupAt(lines, at))) break;
      if (at - first >= LONGEST_PARAGRAPH && /[.!?]$/.test(lines[at - 1].text)) break;
    }
    const paragraph = lines.slice(first, at);
    const kind = quoted ? undefined : unmarkedKind(paragraph);
    if (kind) blocks.push({ kind, start, end: lines[at - 1].end });
    else for (const [line, end] of unwrap(paragraph, language)) blocks.push(textBlock(line, end));
    yield;
  }
  return blocks;

  function textBlock(line: Line, end: number): Block {
    const { start, indent } = line;
    if (isQuoted(line)) return { kind: 'quote', start: start - indent, end };
    const isItem = listMarker(line.text) !== '';
    while (indents.length > 0 && indents[indents.length - 1] >= indent) indents.pop();
    if (!isItem) return { kind: 'paragraph', start, end };
    return { kind: 'item', start, end, level: indents.push(indent) };
  }
}
