import type { Block } from '@theta/core';
import type { Language } from '../languages/language.js';
import { type Line, linesOf } from './lines.js';
import { blankMargins } from './margins.js';
import { listMarker } from './markers.js';
import { markupAt } from './markup.js';
import { findTurns } from './turns.js';
import { unwrap } from './unwrap.js';

/** The blocks that a plain text's layout shows: its marks, labels and line breaks. */
export function layoutBlocks(document: string, language: Language): Block[] {
  const text = blankMargins(document);
  const lines = linesOf(text);
  const turns = findTurns(lines);
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; ) {
    const { start } = lines[at];
    const marked = markupAt(lines, at);
    if (marked) {
      const { next, ...kind } = marked;
      blocks.push({ ...kind, start, end: lines[next - 1].end });
      at = next;
      continue;
    }
    const first = at++;
    const goesOn = (line: Line): boolean => !line.opens && !turns.has(line) && !markupAt(lines, at);
    while (at < lines.length && goesOn(lines[at])) at++;
    const label = turns.get(lines[first]);
    if (label) {
      const { length: _, ...who } = label;
      blocks.push({ kind: 'turn', start, end: lines[at - 1].end, ...who });
      continue;
    }
    for (const span of unwrap(text, lines.slice(first, at), language)) {
      const isItem = listMarker(text.slice(span.start, span.start + 20)) !== '';
      blocks.push({ kind: isItem ? 'item' : 'paragraph', start: span.start, end: span.end });
    }
  }
  return blocks;
}
