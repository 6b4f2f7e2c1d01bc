import type { Content, Passage } from '../content.js';
import { endsSentence } from '../strings.js';
import { commonest } from './commonest.js';
import { classifier } from './kinds.js';
import type { Line } from './lines.js';
import { withoutMargins } from './margins.js';

const BULLET = /^[•◦▪■●‣\uf0a7\uf0b7] ?/;
const CONTENTS_LINE = /(\. ?){5}\d{1,4}$/;
const NUMBERED = /^(\d{1,3}[.)]|[-–*]) /;
const NOTE_OR_CAPTION = /^(\d{1,3} |[*†‡]|\p{Lu}\p{L}{2,10}\.? \d{1,3}[.:])/u;
const LOWER_CASE = /^\p{Ll}/u;
/** The most footnotes, rows and captions that may stand inside a paragraph. */
const LONGEST_INTERRUPTION = 20;

/** A PDF has only lines. This finds the paragraphs, by their gaps, type sizes and indents. */
export function layOut(pages: readonly Line[][]): Content {
  const lines = withoutMargins(pages.map((page) => page.filter(({ isTurned }) => !isTurned)))
    .flat()
    .filter(({ text }) => text !== '' && !CONTENTS_LINE.test(text));
  // The usual distance between lines, in type sizes. Short lines end paragraphs, so say nothing.
  const steps = lines
    .slice(1)
    .map((line, i) => ({ step: (lines[i].y - line.y) / line.size, line, above: lines[i] }));
  const wraps = steps.filter(
    ({ step, above }) => step > 0 && step < 3 && !endsSentence(above.text),
  );
  const pitch =
    commonest(
      wraps,
      ({ step }) => Math.round(step * 10) / 10,
      ({ line }) => line.text.length,
    ) || 1.2;

  const blocks: Line[][] = [];
  let block: Line[] = [];
  for (const [i, line] of lines.entries()) {
    if (i === 0 || startsParagraph(lines[i - 1], line, pitch)) {
      block = interrupted(blocks, lines[i - 1], line) ?? [];
      if (block.length === 0) blocks.push(block);
    }
    block.push(line);
  }

  const classify = classifier(lines);
  const passages = blocks.map((one): Passage => {
    const { kind, level } = BULLET.test(one[0].text)
      ? ({ kind: 'item', level: 1 } as const)
      : classify(one);
    const text = kind === 'code' ? one.map((line) => line.text).join('\n') : unwrap(one);
    return {
      kind,
      level,
      page: one[0].page,
      text: kind === 'heading' ? text.replaceAll('\n', '') : text,
    };
  });
  const turned = pages
    .flat()
    .filter(({ isTurned }) => isTurned)
    .map(({ text, page }): Passage => ({ kind: 'note', text, page }));
  const title = passages
    .slice(0, 5)
    .filter(({ level = 0, kind, text }) => kind === 'heading' && level < 4 && text.length > 3)
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0))[0];
  return { title: title?.text, passages: passages.concat(turned) };
}

function startsParagraph(above: Line, line: Line, pitch: number): boolean {
  const { size, text } = line;
  if (!isSameType(above, line) || BULLET.test(text) || line.note) return true;
  const step = (above.y - line.y) / size;
  const ended = endsSentence(above.text);
  if (step < 0) return ended; // A new page or column.
  if (step > 1.25 * pitch) return ended || !LOWER_CASE.test(text);
  const isRow = above.hasCells && line.hasCells;
  if ((isRow || stopsShort(above, line)) && !LOWER_CASE.test(text)) return true;
  if (NUMBERED.test(text)) return ended || NUMBERED.test(above.text);
  return ended && line.left > above.left + 0.8 * size;
}

/** Whether the line above was ended on purpose: the next word would easily have fitted on it. */
function stopsShort(above: Line, { text, left, right, size }: Line): boolean {
  const word = (text.search(/ |$/) + 2) * size * 0.7;
  if (Math.abs(above.left - left) < 1 && above.right + word < right) return true;
  return above.right - above.left < 0.6 * (right - left);
}

/** The paragraph that this line goes on with, if footnotes, a table or a figure broke it off. */
function interrupted(blocks: readonly Line[][], above: Line, line: Line): Line[] | undefined {
  for (const block of blocks.slice(-LONGEST_INTERRUPTION).reverse()) {
    if (block.at(-1) !== above && resumes(block, above, line)) return block;
    const [{ size, text, hasCells, note }] = block;
    if (!(size < 0.95 * line.size || hasCells || note || NOTE_OR_CAPTION.test(text))) break;
  }
  return undefined;
}

function resumes(block: readonly Line[], above: Line, line: Line): boolean {
  const last = block[block.length - 1];
  if (endsSentence(last.text) || !isSameType(last, line) || last.hasCells) return false;
  const [width, next] = [last.right - last.left, line.right - line.left];
  const isFull = width > 0.8 * Math.max(next, block[0].right - block[0].left);
  // The paragraph stood at the foot of its column, and this line stands higher in the next.
  if (!isFull || line.y <= last.y || last.text.length < 25) return false;
  if (LOWER_CASE.test(line.text)) return true;
  return (
    line.y > above.y && above.size < 0.95 * last.size && block.length > 1 && next > 0.8 * width
  );
}

function isSameType(one: Line, other: Line): boolean {
  return Math.abs(one.size - other.size) <= 0.1 * other.size;
}

/** A break inside a word stays, for the sentence splitter to tell whether its hyphen belongs. */
function unwrap(block: readonly Line[]): string {
  return block
    .map(({ text }) => text)
    .join('\n')
    .replace(/(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff])/g, '')
    .replace(/(?<!\S[-‐\u00ad])\n/g, ' ')
    .replace(/(?<!\p{L}{2}.)\n|\n(?!\p{Ll}{2})/gu, '')
    .replace(BULLET, '');
}
