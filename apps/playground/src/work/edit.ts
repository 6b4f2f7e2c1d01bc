import type { Block } from '@theta/core';
import type { Source } from './work.js';

/**
 * A document after an edit. Block offsets are shifted. If nearly all the text is replaced, the
 * title is dropped.
 */
export function edited(source: Source, text: string): Source {
  const old = source.text;
  const shorter = Math.min(old.length, text.length);
  let [prefix, suffix] = [0, 0];
  while (prefix < shorter && old[prefix] === text[prefix]) prefix++;
  while (prefix + suffix < shorter && old.at(-1 - suffix) === text.at(-1 - suffix)) suffix++;
  if (source.origin && prefix + suffix < Math.min(20, old.length / 2)) return { text };
  const blocks =
    source.blocks && moved(source.blocks, prefix, old.length - suffix, text.length - old.length);
  return { ...source, text, blocks };
}

/** The blocks that the edit from `start` to `end` touches become one, so that no new text is left out. */
function moved(blocks: readonly Block[], start: number, end: number, growth: number): Block[] {
  const touched = blocks.filter((block) => block.end >= start && block.start <= end);
  const joined: Block = {
    ...touched[0],
    kind: touched.length === 1 ? touched[0].kind : 'paragraph',
    start: Math.min(start, touched[0]?.start ?? start),
    end: Math.max(end, touched.at(-1)?.end ?? end) + growth,
  };
  return [
    ...blocks.filter((block) => block.end < start),
    ...(joined.end > joined.start ? [joined] : []),
    ...blocks
      .filter((block) => block.start > end)
      .map((block) => ({ ...block, start: block.start + growth, end: block.end + growth })),
  ];
}
