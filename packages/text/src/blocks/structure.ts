import { type Block, type Document, isContent } from '@theta/core';
import { detectLanguage } from '../languages/detect.js';
import type { Language } from '../languages/language.js';
import { getLanguage } from '../languages/registry.js';
import { layoutBlocks } from './infer.js';
import { linesOf } from './lines.js';
import { refine } from './refine.js';

/** Finds the headings, paragraphs, lists, code, tables, turns and other blocks of a plain text. */
export function inferBlocks(text: string, options: { readonly language?: string } = {}): Block[] {
  return refine(text, layoutBlocks(text, getLanguage(options.language ?? detectLanguage(text))));
}

/** A document's own blocks, refined, or else those of its text. */
export function documentBlocks(
  { text, blocks }: Pick<Document, 'text' | 'blocks'>,
  language: Language,
  sentencePerLine = false,
): readonly Block[] {
  if (sentencePerLine && !fits(blocks, text)) {
    return linesOf(text).map(({ start, end }) => ({ kind: 'paragraph', start, end }));
  }
  const found = fits(blocks, text) ? blocks : layoutBlocks(text, language);
  const refined = refine(text, found);
  return refined.some(isContent) ? refined : found;
}

/** Data sets made before there were blocks may hold anything under that name. */
function fits(blocks: unknown, text: string): blocks is readonly Block[] {
  if (!Array.isArray(blocks) || blocks.length === 0) return false;
  return blocks.every(
    (block, i) =>
      KINDS.has(block?.kind) &&
      Number.isInteger(block.start) &&
      Number.isInteger(block.end) &&
      block.start >= (blocks[i - 1]?.end ?? 0) &&
      block.start <= block.end &&
      block.end <= text.length,
  );
}

const KINDS = new Set(
  'heading paragraph item quote code table turn caption note reference boilerplate'.split(' '),
);
