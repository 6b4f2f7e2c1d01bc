import { endsSentence } from '../strings.js';
import type { Line } from './lines.js';

const PAGE_NUMBER = /^[-– ]*(page )?(\d{1,4}|[ivx]{1,5})( ?(of|\/) ?\d+)?[-– ]*$/i;
/** The maximum lines in a header or footer. Pages that share more are copies of each other. */
const DEEPEST = 4;

/** Drops page numbers, and the top and bottom lines that repeat from page to page. */
export function withoutMargins(pages: readonly Line[][]): Line[][] {
  const edges = pages.map((lines) => {
    const sorted = lines.toSorted((a, b) => a.y - b.y);
    return [sorted.slice(0, DEEPEST + 1), sorted.slice(-DEEPEST - 1).reverse()];
  });
  const counts = new Map<string, number>();
  for (const [page, edge] of edges.entries()) {
    const keys = new Set(edge.flat().flatMap((line) => keysOf(line, page)));
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const few = Math.min(3, Math.max(2, pages.length));
  // Left and right pages may differ, and the first may have none.
  const many = Math.max(few, pages.length / 3);

  return pages.map((lines, page) => {
    const margins = edges[page].flatMap((inwards) => {
      const depth = inwards.findIndex((line) => {
        const isOutermost = line.y === inwards[0].y;
        if (isOutermost && PAGE_NUMBER.test(line.text)) return false;
        const needed = isOutermost && !endsSentence(line.text) ? few : many;
        return keysOf(line, page).every((key) => (counts.get(key) ?? 0) < needed);
      });
      if (depth >= 0) return inwards.slice(0, depth);
      return inwards.slice(0, 1).filter(({ text }) => !endsSentence(text));
    });
    return lines.filter((line) => !margins.includes(line));
  });
}

/**
 * Keys that identify a running head across pages: its text without digits, and the offset of its
 * number from the page's.
 */
function keysOf({ text, y }: Line, page: number): string[] {
  const numbers = text.match(/^\d{1,4}(?= )|(?<= )\d{1,4}$/g) ?? [];
  const constants = [text.replace(/\d+/g, '#'), ...numbers.map((number) => Number(number) - page)];
  return constants.map((constant) => `${Math.round(y)} ${constant}`);
}
