import type { Block, BlockKind, Document } from '@theta/core';
import { detectLanguage } from '../languages/detect.js';
import type { Language } from '../languages/language.js';
import { getLanguage } from '../languages/registry.js';
import { runSync, type Steps } from '../steps.js';
import { layoutBlocks } from './layout.js';
import { linesOf } from './lines.js';
import { blankMargins } from './margins.js';
import { refine } from './refine.js';

/**
 * Finds the headings, paragraphs, list items, code, tables, turns and other blocks of a plain text.
 * A block spans its marks, such as a bullet, a fence or a speaker's label.
 */
export function inferBlocks(text: string, options: { readonly language?: string } = {}): Block[] {
  const language = getLanguage(options.language ?? detectLanguage(text));
  return [...runSync(documentBlocks({ text }, blankMargins(text), language))];
}

/**
 * Refines a document's given blocks, or else inferred ones. `plain` is the text after
 * `blankMargins`.
 */
export function* documentBlocks(
  { text, title, blocks }: Omit<Document, 'id'>,
  plain: string,
  language: Language,
): Steps<readonly Block[]> {
  const found = areBlocks(blocks, text) ? blocks : yield* layoutBlocks(text, plain, language);
  return yield* refine(plain, found, title);
}

/** The blocks of a document in which each line is a sentence. */
export function* lineBlocks({ text, blocks }: Omit<Document, 'id'>): Steps<readonly Block[]> {
  if (areBlocks(blocks, text)) return blocks;
  return (yield* linesOf(text)).map(({ start, end }) => ({ kind: 'paragraph', start, end }));
}

const KINDS: ReadonlySet<BlockKind> = new Set([
  'heading',
  'paragraph',
  'item',
  'quote',
  'code',
  'table',
  'turn',
  'caption',
  'note',
  'reference',
  'boilerplate',
] as const);

/** A data set's `blocks` field can be anything, so blocks that do not fit the text are ignored. */
function areBlocks(blocks: unknown, text: string): blocks is readonly Block[] {
  if (!Array.isArray(blocks) || blocks.length === 0) return false;
  return blocks.every(
    (block, i) =>
      KINDS.has(block?.kind) &&
      Number.isInteger(block.start) &&
      Number.isInteger(block.end) &&
      block.start >= (blocks[i - 1]?.end ?? 0) &&
      block.start <= block.end &&
      block.end <= text.length &&
      typeof (block.speaker ?? '') === 'string',
  );
}
