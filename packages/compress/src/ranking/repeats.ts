import type { Part } from '../parts/part.js';
import type { Chunk } from '../types.js';

/** Shorter texts, such as "Yes.", mean something else each time. */
const SHORTEST = 20;

/**
 * Moves to the end what repeats a pinned chunk or an earlier part under the same title and heading.
 * Where chunks overlap, a sentence that one of them cuts off gives its place to the whole sentence.
 */
export function repeatsLast(
  order: readonly number[],
  parts: readonly Part[],
  chunks: readonly Chunk[],
): number[] {
  const pinned = chunks.flatMap(({ pinned, text }) => (pinned ? text : [])).join('\n');
  const completions = completionsOf(parts);
  const seen = new Set<string>();
  const [fresh, repeats]: number[][] = [[], []];
  for (const own of order) {
    const place = completions.get(own) ?? own;
    const { text, chunk, needs } = parts[place];
    const key = [chunks[chunk].title, ...needs.map((need) => parts[need].text), text].join('\n');
    const isRepeat = text.length >= SHORTEST && (seen.has(key) || pinned.includes(text));
    seen.add(key);
    (isRepeat ? repeats : fresh).push(place);
    if (place !== own) repeats.push(own);
  }
  return [...fresh, ...repeats];
}

/** For each chunk's first and last part, a longer part that ends or begins with it. */
function completionsOf(parts: readonly Part[]): Map<number, number> {
  const [byHead, byTail] = [new Map<string, number>(), new Map<string, number>()];
  const keepLongest = (index: Map<string, number>, key: string, place: number): void => {
    const known = index.get(key);
    if (known === undefined || parts[known].text.length < parts[place].text.length)
      index.set(key, place);
  };
  parts.forEach(({ role, text }, place) => {
    if (role !== 'content' || text.length <= SHORTEST) return;
    keepLongest(byHead, text.slice(0, SHORTEST), place);
    keepLongest(byTail, text.slice(-SHORTEST), place);
  });
  const completions = new Map<number, number>();
  parts.forEach(({ text, chunk }, place) => {
    const isFirst = parts[place - 1]?.role === 'frame' && !/^[A-Z]/.test(text);
    const isLast = parts[place + 1]?.chunk !== chunk && !/[.!?。]$/.test(text);
    const other = isLast
      ? byHead.get(text.slice(0, SHORTEST))
      : isFirst && byTail.get(text.slice(-SHORTEST));
    if (other && parts[other].text.length > text.length && parts[other].text.includes(text)) {
      completions.set(place, other);
    }
  });
  return completions;
}
