import type { Block } from '@theta/core';
import { mapInSteps, type Steps } from '../steps.js';
import { markHeadings } from './headings.js';
import { markMail } from './mail.js';
import type { PendingBlock } from './pending-block.js';
import { markSections } from './sections.js';
import { markTurns } from './turns.js';
import { kindByWording } from './wording.js';

/**
 * Reclassifies paragraphs as turns, headings, captions, references or boilerplate by their wording.
 * It runs on both a reader's blocks and inferred ones.
 */
export function* refine(
  text: string,
  given: readonly Block[],
  title?: string,
): Steps<readonly Block[]> {
  const blocks = yield* markTurns(text, given);
  const pending = yield* mapInSteps(blocks, (block): PendingBlock => {
    const own = text.slice(block.start, block.end).trim();
    const mayChange = block.kind === 'paragraph' || block.kind === 'item';
    return {
      block,
      text: own,
      kind: (mayChange && kindByWording(own)) || block.kind,
      level: block.level,
    };
  });
  if (pending.length > 1) {
    // Skipped for a dialogue, whose greetings would be mistaken for those of an e-mail.
    if (!pending.some(({ kind }) => kind === 'turn')) markMail(pending, title);
    yield;
    markHeadings(pending);
    yield;
    markSections(pending);
  }
  return yield* mapInSteps(pending, ({ block, kind, level }) => {
    if (kind === block.kind) return block;
    const { level: _, ...rest } = block;
    return kind === 'heading' && level ? { ...rest, kind, level } : { ...rest, kind };
  });
}
