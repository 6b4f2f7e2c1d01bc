import type { Block, PreparedTopic } from '@theta/core';
import { blocksOf, oncePerTopic } from '@theta/text/light';
import { tokensOf } from './tokens.js';

/** A run of sentences under one title, about as long as a paragraph or a retrieved chunk. */
export interface Passage {
  /** Places in `topic.sentences()`; `end` is past the last. */
  readonly start: number;
  readonly end: number;
  /** Its document's title and the headings above it, outermost first. */
  readonly titles: readonly string[];
}

/** A passage ends with its paragraph once it has `least` words, and anywhere at `most`. */
const WORDS = { least: 50, most: 300 };
/** The rank of a heading that has none: below all of Markdown's. */
const LOWEST_LEVEL = 7;

/** @internal For each block, the place of the heading that it stands under, or -1. */
export function parentHeadings(blocks: readonly Block[]): number[] {
  const levelOf = (block: number): number => blocks[block].level ?? LOWEST_LEVEL;
  const open: number[] = [];
  return blocks.map(({ kind }, block) => {
    if (kind !== 'heading') return open.at(-1) ?? -1;
    while (open.length > 0 && levelOf(open[open.length - 1]) >= levelOf(block)) open.pop();
    open.push(block);
    return open.at(-2) ?? -1;
  });
}

/** Groups a topic's sentences, so that a chunk, a section and a stretch of talk all look alike. */
export function passagesOf(topic: PreparedTopic): readonly Passage[] {
  return oncePerTopic(topic, 'passages', () => {
    const sentences = topic.sentences();
    const words = tokensOf(topic).sentences;
    const parents = blocksOf(topic).map(parentHeadings);
    const passages: { start: number; end: number; titles: string[] }[] = [];
    let length = 0;
    sentences.forEach(({ document, block = 0 }, item) => {
      const { document: lastDocument, block: lastBlock = 0 } = sentences[item - 1] ?? {};
      const continues =
        document === lastDocument &&
        parents[document][block] === parents[document][lastBlock] &&
        length < (block === lastBlock ? WORDS.most : WORDS.least);
      if (!continues) {
        const titles = titlesOf(topic, document, block, parents[document]);
        passages.push({ start: item, end: item, titles });
        length = 0;
      }
      passages[passages.length - 1].end++;
      length += words[item].length;
    });
    return passages;
  });
}

function titlesOf(
  topic: PreparedTopic,
  document: number,
  block: number,
  parents: readonly number[],
): string[] {
  const { title, text } = topic.documents[document];
  const titles: string[] = [];
  for (let heading = parents[block] ?? -1; heading >= 0; heading = parents[heading]) {
    const { start, end } = blocksOf(topic)[document][heading];
    titles.unshift(text.slice(start, end).replace(/^#+\s*/, ''));
  }
  return title && title !== titles[0] ? [title, ...titles] : titles;
}
