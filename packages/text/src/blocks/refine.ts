import type { Block } from '@theta/core';

const CAPTION = /^(?:fig\.?|figure|table) ?\d+[:.] /i;
const KEYWORDS = /^(?:key ?words|index terms)\b/i;
const REFERENCES = /^[#\d. ]*(?:references|bibliography|works cited)\W*$/i;

/** Finds the paragraphs that are really headings, captions, keyword lines or references. */
export function refine(text: string, blocks: readonly Block[]): Block[] {
  const texts = blocks.map(({ start, end }) => text.slice(start, end));
  const isProse = (i: number): boolean => /[.!?。]\W{0,3}$/.test(texts[i]?.slice(-4) ?? '');
  let inReferences = false;
  return blocks.map((block, i): Block => {
    const line = texts[i];
    const isHeading =
      block.kind === 'heading' ||
      (block.kind === 'paragraph' &&
        line.length < 80 &&
        /^[^a-z].*[^\s.!?,;:。"'”’)]$/.test(line) &&
        [1, 2, 3].some((ahead) => isProse(i + ahead)));
    if (isHeading) {
      inReferences = REFERENCES.test(line);
      return { ...block, kind: 'heading' };
    }
    if (block.kind !== 'paragraph' && block.kind !== 'item') return block;
    if (inReferences) return { ...block, kind: 'reference' };
    if (CAPTION.test(line)) return { ...block, kind: 'caption' };
    return KEYWORDS.test(line) ? { ...block, kind: 'boilerplate' } : block;
  });
}
