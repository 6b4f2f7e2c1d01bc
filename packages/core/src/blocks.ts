/** The kinds of block in a document. */
export type BlockKind =
  | 'heading'
  | 'paragraph'
  | 'item'
  | 'quote'
  | 'code'
  | 'table'
  | 'turn'
  | 'caption'
  | 'note'
  | 'reference'
  | 'boilerplate';

/** A part of a document's text. A document's blocks are in order and do not overlap. */
export interface Block {
  readonly kind: BlockKind;
  /** Offsets into the document's text, in UTF-16 code units. */
  readonly start: number;
  readonly end: number;
  /** The rank of a heading or the depth of a list item, from 1. */
  readonly level?: number;
  /** Who says or writes it. */
  readonly speaker?: string;
  /** The page on which it starts, from 1. */
  readonly page?: number;
  /** When it starts in a recording, in seconds. */
  readonly time?: number;
}

/** Whether a block is running text that a summary may draw on. */
export function isContent({ kind }: Pick<Block, 'kind'>): boolean {
  return kind === 'paragraph' || kind === 'item' || kind === 'quote' || kind === 'turn';
}
