import type { Block, BlockKind } from '@theta/core';

/** A block with its text, while its kind is being decided. */
export interface PendingBlock {
  readonly block: Block;
  readonly text: string;
  kind: BlockKind;
  level?: number;
}
