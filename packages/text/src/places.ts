import type { Block, PreparedTopic, Sentence } from '@theta/core';
import { blocksOf } from './reading.js';
import { bodyOf } from './sentences/split.js';
import { oncePerTopic } from './terms/memo.js';

/** Where a sentence stands in its document's structure, as far as that is known. */
export interface Place extends Pick<Block, 'speaker' | 'page' | 'time'> {
  /** The nearest heading above it. */
  readonly section?: string;
}

/** A sentence's section, and the speaker, page and time of its block. */
export function placeOf(topic: PreparedTopic, { document, block = -1 }: Sentence): Place {
  const blocks = blocksOf(topic)[document];
  const sections = oncePerTopic(topic, `sections of ${document}`, () =>
    sectionsOf(topic.documents[document].text, blocks),
  );
  const { speaker, page, time } = blocks[block] ?? {};
  const place = Object.entries({ section: sections[block], speaker, page, time });
  return Object.fromEntries(place.filter(([, value]) => value !== undefined));
}

function sectionsOf(text: string, blocks: readonly Block[]): (string | undefined)[] {
  let section: string | undefined;
  return blocks.map((block, i) => {
    if (block.kind !== 'heading') return section;
    const { start, end } = bodyOf(text, block, i);
    section = text.slice(start, end).replace(/\s+/g, ' ');
    return section;
  });
}
