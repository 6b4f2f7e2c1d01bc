import type { Block } from '@theta/core';
import { mapInSteps, type Steps } from '../steps.js';
import type { Draft } from './draft.js';
import { markHeadings } from './headings.js';
import { markMail } from './mail.js';
import { markSections } from './sections.js';
import { markTurns } from './turns.js';
import { kindByWording } from './wording.js';

/**
 * Finds by their wording the paragraphs that are really turns, headings, captions, references or
 * boilerplate. A reader's blocks and a plain text's both pass through here.
 */
export function* refine(
  text: string,
  given: readonly Block[],
  title?: string,
): Steps<readonly Block[]> {
  const blocks = yield* markTurns(text, given);
  const drafts = yield* mapInSteps(blocks, (block): Draft => {
    const own = text.slice(block.start, block.end).trim();
    const mayChange = block.kind === 'paragraph' || block.kind === 'item';
    return {
      block,
      text: own,
      kind: (mayChange && kindByWording(own)) || block.kind,
      level: block.level,
    };
  });
  if (drafts.length > 1) {
    // What someone says in a dialogue is no greeting or signature of a mail.
    if (!drafts.some(({ kind }) => kind === 'turn')) markMail(drafts, title);
    yield;
    markHeadings(drafts);
    yield;
    markSections(drafts);
  }
  return yield* mapInSteps(drafts, ({ block, kind, level }) => {
    if (kind === block.kind) return block;
    const { level: _, ...rest } = block;
    return kind === 'heading' && level ? { ...rest, kind, level } : { ...rest, kind };
  });
}
