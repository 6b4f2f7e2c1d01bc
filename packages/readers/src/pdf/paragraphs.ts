import { characters, commonest } from '../commonest.js';
import { endsSentence } from '../strings.js';
import type { Line } from './lines.js';

/** Symbol fonts give private characters for their bullets. */
export const BULLET: RegExp = /^[•◦▪■●○‣➢✓\p{Co}] ?/u;
const NUMBERED = /^(\d{1,3}[.)]|\(?[a-z]\)|[-–*o]) /;
const NOTE = /^(\d{1,3} |[*†‡])/;
const CAPTION =
  /^(Fig|Tab|Abb|Alg|List|Cuadro|Chart|Exhibit)\p{L}*\.? ?\d{1,3}(:|\. ?\p{Lu}| [|–—])/u;
const LOWER_CASE = /^\p{Ll}/u;
/** The maximum number of footnotes, rows and captions that may interrupt a paragraph. */
const LONGEST_INTERRUPTION = 100;

/** A PDF has only lines. This groups them into paragraphs, by their gaps, type sizes and indents. */
export function paragraphsOf(lines: readonly Line[]): Line[][] {
  const pitch = usualPitch(lines);
  const blocks: Line[][] = [];
  let block: Line[] = [];
  for (const [i, line] of lines.entries()) {
    if (i === 0 || startsParagraph(lines, i, pitch)) {
      block = interrupted(blocks, lines[i - 1], line) ?? [];
      if (block.length === 0) blocks.push(block);
    }
    block.push(line);
  }
  return blocks;
}

/** The usual distance between the lines of a paragraph, in type sizes. */
function usualPitch(lines: readonly Line[]): number {
  const wraps = lines.slice(1).flatMap(({ y, size, text }, i) => {
    const step = Math.round((10 * (lines[i].y - y)) / size) / 10;
    return step > 0 && step < 3 && !endsSentence(lines[i].text) ? { step, text } : [];
  });
  return commonest(wraps, ({ step }) => step, characters) ?? 1.2;
}

function startsParagraph(lines: readonly Line[], i: number, pitch: number): boolean {
  const [above, line] = [lines[i - 1], lines[i]];
  const { size, text } = line;
  if (!isSameType(above, line) || BULLET.test(text) || line.note) return true;
  const step = (above.y - line.y) / size;
  const ended = endsSentence(above.text);
  if (step < 0) return ended || opensWithFigure(above, line); // A new page or column.
  if (step > 1.25 * pitch)
    return ended || line.isMonospace !== above.isMonospace || !LOWER_CASE.test(text);
  const isRow = above.hasCells && line.hasCells;
  if ((isRow || stopsShort(lines, i)) && !LOWER_CASE.test(text)) return true;
  // The items of a list, whose bullets may be drawings.
  if (/(:|;( and| or)?)$/.test(above.text.slice(-5)) && stopsShort(lines, i, 0.1)) return true;
  if (NUMBERED.test(text)) return ended || NUMBERED.test(above.text) || stopsShort(lines, i);
  return ended && line.left > above.left + 0.8 * size;
}

/** Whether a column starts with a table, a listing or a label, and not with the rest of a sentence. */
function opensWithFigure(above: Line, line: Line): boolean {
  if (line.hasCells || line.isMonospace !== above.isMonospace || CAPTION.test(line.text))
    return true;
  if ((line.font !== above.font || above.text.length < 25) && /^[\p{Lu}\d]/u.test(line.text))
    return true;
  return (
    line.text.length < above.text.length / 3 &&
    /^[\p{Lu}\d]/u.test(line.text) &&
    !/[.!?]/.test(line.text)
  );
}

/** Whether the line above was ended on purpose: the next word would easily have fitted on it. */
function stopsShort(lines: readonly Line[], i: number, share = 0.25): boolean {
  const [above, { text, left, right, size }] = [lines[i - 1], lines[i]];
  const word = (text.search(/ |$/) + 2) * size * 0.7;
  if (Math.abs(above.left - left) < 1 && above.right + word < right) return true;
  if (above.right - above.left < 0.6 * (right - left)) return !/^[!-~]{25}/.test(text);
  // Between two short lines the column's edge shows nearby, unless a picture has made it narrower.
  const isNarrow = [lines[i - 2], lines[i]].some(
    (one) => one && /[^.!?:;]$/.test(one.text) && Math.abs(one.right - above.right) < word,
  );
  const nearby = lines
    .slice(Math.max(0, i - 5), i + 4)
    .filter(
      (one) =>
        one.page === above.page &&
        isSameType(one, above) &&
        Math.abs(one.left - above.left) < 4 * size,
    );
  return (
    !isNarrow &&
    nearby.some((one) => above.right + word < one.right - share * (one.right - one.left))
  );
}

/** The paragraph that this line continues, if footnotes, a table or a figure interrupted it. */
function interrupted(blocks: readonly Line[][], above: Line, line: Line): Line[] | undefined {
  for (const block of blocks.slice(-LONGEST_INTERRUPTION).reverse()) {
    if (block.at(-1) !== above && resumes(block, above, line)) return block;
    const [{ size, text, hasCells, note, isMonospace }] = block;
    const isOtherType = size < 0.95 * line.size || (isMonospace && !line.isMonospace);
    const isLabel = block.length === 1 && text.length < 20 && !endsSentence(text);
    if (!(isOtherType || isLabel || hasCells || note || NOTE.test(text) || CAPTION.test(text)))
      break;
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
