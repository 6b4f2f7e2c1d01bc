import type { Alignment } from '../alignment.js';
import type { Sources } from '../sources.js';

/** Words that share this many first letters are taken for forms of one word. */
const PREFIX = 5;
const prefixes = new WeakMap<Sources, Set<string>>();

/** Whether the sources have another form of word `i`, or it is part of one of their words. */
export function hasForm({ words, sources }: Alignment, i: number): boolean {
  const { key } = words[i];
  // A segmenter may cut the same characters otherwise in another context.
  if (key > '\u0e00') return sources.passages.some(({ text }) => text.includes(key));
  let known = prefixes.get(sources);
  if (!known) {
    known = new Set(Array.from(sources.places.keys(), (other) => other.slice(0, PREFIX)));
    prefixes.set(sources, known);
  }
  const compounds = [`${words[i - 1]?.key}${key}`, `${key}${words[i + 1]?.key}`];
  return (
    known.has(key.slice(0, PREFIX)) || compounds.some((compound) => sources.places.has(compound))
  );
}
