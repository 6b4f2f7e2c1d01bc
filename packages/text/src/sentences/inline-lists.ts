import { listMarker } from '../blocks/markers.js';
import type { Language } from '../languages/language.js';
import type { Span } from '../span.js';

/** A bullet, or a number or letter before a capital. In lower case, the items are one sentence. */
const MARKER =
  /(?<=^|\s)(?:[•‣◦▪●■]\s*|\(?(\d{1,2}|[a-h])(?:\.\)?|\))\s+(?=["“]?[^\s\da-zß-ÿа-я]))/g;
const MAY_HOLD_LIST = /[•‣◦▪●■]|[\s(][2-9b-h][.)]/;

/** Cuts a list that was run into one line into its items. Their markers are left out. */
export function inlineItems(block: string, language: Language): Span[] {
  const items: Span[] = [];
  let start = listMarker(block.slice(0, 24)).length;
  if (MAY_HOLD_LIST.test(block)) {
    for (const marker of listMarkers(block, language)) {
      if (marker.start > start) items.push({ start, end: marker.start });
      start = Math.max(start, marker.end);
    }
  }
  items.push({ start, end: block.length });
  return items;
}

/** Bullets, and numbers that count up from the block's start, a colon or a sentence's end. */
function listMarkers(block: string, { stopwords }: Language): Span[] {
  const lists: Span[][] = [];
  const bullets: Span[] = [];
  let expected = Number.NaN;
  for (const { 0: found, 1: count, index } of block.matchAll(MARKER)) {
    const marker = { start: index, end: index + found.length };
    if (count === undefined) {
      bullets.push(marker);
      continue;
    }
    const before = block.slice(Math.max(0, index - 20), index).trimEnd();
    const value = /\d/.test(count) ? Number(count) : count.charCodeAt(0);
    // The numbers in "in section 2. The" and "am 2. Mai" are not list markers.
    const word = /\S*$/.exec(before)?.[0].toLowerCase() ?? '';
    const isInSentence =
      NAMES_A_NUMBER.test(word) ||
      word.endsWith(',') ||
      (stopwords.has(word) && word.length < 4 && !/^(?:it|up|off|out|me|us)$/.test(word));
    if (isInSentence || (/^\d+\.\s/.test(found) && !listMarker(block.slice(index, index + 24))))
      continue;
    if (value === expected && index - (lists.at(-1)?.at(-1)?.end ?? 0) < LONGEST_ITEM)
      lists.at(-1)?.push(marker);
    else if (index === 0 || (/^[1a]$/.test(count) && /[:.!?]$/.test(before))) lists.push([marker]);
    else continue;
    expected = value + 1;
  }
  return [bullets, ...lists]
    .filter((list) => list.length > 1)
    .flat()
    .sort((a, b) => a.start - b.start);
}

const LONGEST_ITEM = 600;
const NAMES_A_NUMBER =
  /^\(?(?:fig\.?|figure|table|section|chapter|step|page|version|article|equation|no\.|p\.|and|or)$/;
