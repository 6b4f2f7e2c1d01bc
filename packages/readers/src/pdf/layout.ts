import { characters, commonest } from '../commonest.js';
import type { Content, Passage } from '../content.js';
import { classifier } from './kinds.js';
import type { Line } from './lines.js';
import { withoutMargins } from './margins.js';
import { BULLET, paragraphsOf } from './paragraphs.js';

const CONTENTS_LINE = /(\. ?){5}\d{1,4}$/;
const ITEM_NUMBER = /^(\d{1,3})[.)] /;

/** The passages and the title of a PDF, from the lines of its pages. */
export function layOut(pages: readonly Line[][]): Content {
  const lines = withoutMargins(pages.map((page) => page.filter(({ isTurned }) => !isTurned)))
    .flat()
    .filter(({ text }) => text !== '' && !CONTENTS_LINE.test(text));
  const classify = classifier(lines);
  const breaksWords = mayBreakWords(lines);
  const passages = paragraphsOf(lines)
    .map((block): Passage => {
      const { kind, level } = classify(block);
      const text = kind === 'code' ? block.map((line) => line.text).join('\n') : unwrap(block);
      return {
        kind,
        level,
        page: block[0].page,
        text:
          kind === 'heading' || (!breaksWords && kind !== 'code')
            ? text.replaceAll('\n', '')
            : text,
      };
    })
    .map(inContext);
  const turned = pages
    .flat()
    .filter(({ isTurned }) => isTurned)
    .map(({ text, page }): Passage => ({ kind: 'note', text, page }));
  const [title] = passages
    .slice(0, 5)
    .filter(({ level = 0, kind, text }) => kind === 'heading' && level < 6 && text.length > 3)
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  return { title: title?.text, passages: passages.concat(turned) };
}

/** A paragraph is an item if it is numbered in sequence, and a row if it stands between rows. */
function inContext(passage: Passage, i: number, all: readonly Passage[]): Passage {
  if (passage.kind !== 'paragraph') return passage;
  const numberOf = (one: Passage | undefined): number =>
    Number(ITEM_NUMBER.exec(one?.text ?? '')?.[1]);
  const number = numberOf(passage);
  if (numberOf(all[i - 1]) === number - 1 || numberOf(all[i + 1]) === number + 1) {
    return { ...passage, kind: 'item', level: 1, text: passage.text.replace(ITEM_NUMBER, '') };
  }
  const isRow =
    all[i - 1]?.kind === 'table' &&
    all[i + 1]?.kind === 'table' &&
    all[i - 1].page === all[i + 1].page &&
    passage.text.length < 250;
  return isRow ? { ...passage, kind: 'table' } : passage;
}

/**
 * Whether the document hyphenates words at line ends. Ragged text with few final hyphens does not.
 */
function mayBreakWords(lines: readonly Line[]): boolean {
  const edge = commonest(lines, ({ right }) => Math.round(right), characters);
  const share = (test: (line: Line) => boolean): number => lines.filter(test).length / lines.length;
  return (
    share(({ text }) => text.endsWith('-')) > 0.02 ||
    share(({ right }) => Math.round(right) === edge) > 0.2
  );
}

/**
 * Joins lines. A break after a hyphen is kept, so the sentence splitter can decide about the
 * hyphen.
 */
function unwrap(block: readonly Line[]): string {
  return block
    .map(({ text }) => text)
    .join('\n')
    .replace(/(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])/g, '')
    .replace(/(?<!\S[-‐\u00ad])\n/g, ' ')
    .replace(/(?<!\p{L}{2}.)\n|\n(?!\p{Ll}{2})/gu, '')
    .replace(BULLET, '');
}
