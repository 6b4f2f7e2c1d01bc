import type { Block, PreparedTopic } from '@theta/core';
import { blocksOf } from '@theta/text/light';
import { column, type Features, mean } from './table.js';

/** The part of a document under one heading, or before the first. */
export interface Section {
  readonly heading: string;
  /** 1 in an abstract or an introduction, 2 in a conclusion, else 0. */
  readonly role: number;
}

const OPENING = /^\W*[\d.\s]*(?:abstract|introduction|overview|(?:executive )?summary$|tl;?dr)/i;
const CLOSING = /\b(?:conclu\w+|summary|takeaways?|discussion and future)\b/i;

/** Each sentence's section. Sentences of one section share the object. */
export function sectionsOf(topic: PreparedTopic): Section[] {
  const byBlock = blocksOf(topic).map((blocks, document) => {
    let section: Section = { heading: '', role: 0 };
    return blocks.map(({ kind, start, end }) => {
      if (kind !== 'heading') return section;
      const heading = topic.documents[document].text.slice(start, end);
      section = { heading, role: OPENING.test(heading) ? 1 : CLOSING.test(heading) ? 2 : 0 };
      return section;
    });
  });
  const none: Section = { heading: '', role: 0 };
  return topic.sentences().map(({ document, block = 0 }) => byBlock[document][block] ?? none);
}

/** Where each sentence stands among the documents, sections, blocks and speakers. */
export function structureFeatures(
  topic: PreparedTopic,
  sections: readonly Section[],
  lengths: readonly number[],
): Features {
  const sentences = topic.sentences();
  const blocks = blocksOf(topic);
  const size = sentences.length;
  const blockAt = (item: number): Block | undefined =>
    blocks[sentences[item].document][sentences[item].block ?? 0];
  const inDocument = runsOf(size, (item) => sentences[item].document);
  const inSection = runsOf(size, (item) => sections[item]);
  const inBlock = runsOf(size, blockAt);
  const spoken = new Map<string | undefined, number>();
  sentences.forEach(({ speaker }, item) => {
    spoken.set(speaker, (spoken.get(speaker) ?? 0) + lengths[item]);
  });
  const words = mean(lengths) * size || 1;
  const isTurn = column(size, (item) => sentences[item].speaker !== undefined);
  return {
    index: inDocument.before,
    fromEnd: inDocument.after,
    depth: column(size, (item) => {
      const before = inDocument.before[item];
      return before / (before + 1 + inDocument.after[item]);
    }),
    documentOrder: column(size, (item) => sentences[item].document / topic.documents.length),
    inSection: inSection.before,
    sectionRole: column(size, (item) => sections[item].role),
    inBlock: inBlock.before,
    restOfBlock: inBlock.after,
    isItem: column(size, (item) => blockAt(item)?.kind === 'item'),
    speakerShare: column(
      size,
      (item) => (isTurn[item] * (spoken.get(sentences[item].speaker) ?? 0)) / words,
    ),
    turnShare: mean(isTurn),
    headings: new Set(sections.map(({ heading }) => heading)).size - 1,
  };
}

/** For each row, how many rows before and after it have the same key without a break. */
function runsOf(
  size: number,
  keyAt: (row: number) => unknown,
): { before: Float32Array; after: Float32Array } {
  const [before, after] = [new Float32Array(size), new Float32Array(size)];
  for (let row = 1; row < size; row++) {
    if (keyAt(row) === keyAt(row - 1)) before[row] = before[row - 1] + 1;
  }
  for (let row = size - 2; row >= 0; row--) {
    if (before[row + 1] > 0) after[row] = after[row + 1] + 1;
  }
  return { before, after };
}
