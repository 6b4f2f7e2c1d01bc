import type { Block, Document } from '@theta/core';

/** The context passed to every format's reader. */
export interface Context {
  /** The file's name, for errors. */
  readonly place: string;
  /** Reports a guess, or a part that could not be read. */
  readonly warn: (message: string) => void;
}

/** A block that holds its own text, before the document's text is put together. */
export interface Passage extends Omit<Block, 'start' | 'end'> {
  readonly text: string;
}

/** What a reader finds in a file. */
export interface Content {
  /** Identifies the document, in a file that holds several. */
  readonly part?: string;
  readonly title?: string;
  readonly metadata?: Readonly<Record<string, unknown>>;
  readonly passages: readonly Passage[];
}

/** Joins passages with blank lines. The title is not repeated, unless it is all there is. */
export function assemble({ title, metadata = {}, passages }: Content): Omit<Document, 'id'> {
  const kept = passages.filter(({ text }) => text !== '');
  const titleAt = kept.findIndex(({ text }) => text === title);
  if (titleAt >= 0 && kept.length > 1) kept.splice(titleAt, 1);

  const blocks: Block[] = [];
  let text = '';
  for (const { kind, level, speaker, page, time, text: own } of kept) {
    if (text !== '') text += '\n\n';
    if (speaker && speaker !== blocks.at(-1)?.speaker) text += `${speaker}: `;
    const block: { -readonly [Key in keyof Block]: Block[Key] } = {
      kind,
      start: text.length,
      end: text.length + own.length,
    };
    if (level && (kind === 'heading' || kind === 'item')) block.level = level;
    if (speaker) block.speaker = speaker;
    if (page) block.page = page;
    if (time !== undefined) block.time = time;
    blocks.push(block);
    text += own;
  }
  const known = Object.entries(metadata).filter(([, value]) => value);
  return {
    ...(title && { title }),
    text,
    blocks,
    ...(known.length > 0 && { metadata: Object.fromEntries(known) }),
  };
}
