import type { BlockKind } from '@theta/core';
import type { Span } from '../types.js';

/** A stretch of a chunk that is kept whole or not at all. A topic's parts are in the text's order. */
export interface Part extends Span {
  readonly chunk: number;
  /**
   * `content` is chosen for its own sake: a sentence, a table's row or a code block. The others come
   * along: a `heading`, a `marker` (a bullet, a speaker's name), and the `frame` that opens each
   * chunk, which has no text and stands for the chunk's title or label.
   */
  readonly role: 'frame' | 'marker' | 'heading' | 'content';
  /** The place and kind of its block. */
  readonly block: number;
  readonly kind: BlockKind;
  /** The parts that must be kept with it. */
  readonly needs: number[];
  /** What the θ reads of content: its text on one line, and for a row the table's header too. */
  readonly text: string;
  /** It is what is left of a sentence, whose start or end was cut off. */
  readonly lostStart?: boolean;
  readonly lostEnd?: boolean;
}

/** The places of the parts that are chosen for their own sake. */
export function contentOf(parts: readonly Part[]): number[] {
  return [...parts.keys()].filter((place) => parts[place].role === 'content');
}
