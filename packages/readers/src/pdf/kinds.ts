import type { Block } from '@theta/core';
import { characters, commonest } from '../commonest.js';
import { endsSentence, lengthOf } from '../strings.js';
import type { Line } from './lines.js';
import { BULLET } from './paragraphs.js';

/** Returns a classifier for blocks of lines, which compares their font with the body text's. */
export function classifier(
  lines: readonly Line[],
): (block: readonly Line[]) => Pick<Block, 'kind' | 'level'> {
  const sizeOf = ({ size }: Line): number => Math.round(size * 10) / 10;
  const size = commonest(lines, sizeOf, characters) ?? 0;
  const font = commonest(lines, (line) => line.font, characters);
  const isTyped = commonest(lines, ({ isMonospace }) => isMonospace, characters);
  const larger = [...new Set(lines.filter(({ text }) => text.length > 3).map(sizeOf))]
    .filter((one) => one > 1.05 * size)
    .sort((a, b) => b - a);
  const bodyOfPage = new Map<number, Line[]>();
  for (const line of lines) {
    if (line.size < 0.95 * size || line.size > 1.05 * size || line.text.length < 30) continue;
    bodyOfPage.get(line.page)?.push(line) ?? bodyOfPage.set(line.page, [line]);
  }

  const isInColumns = columnFinder(lines);

  /**
   * Small type is a footnote only below the body of its column, unlike an abstract or a quotation.
   */
  function isFootnote({ page, left, right, y }: Line): boolean {
    const column =
      bodyOfPage
        .get(page)
        ?.slice(-200)
        .filter((line) => line.left < right && line.right > left) ?? [];
    return column.length > 2 && y < 250 && column.every((line) => line.y > y);
  }

  return (block) => {
    const [first] = block;
    const isSentence = endsSentence(block[block.length - 1].text);
    const length = lengthOf(block);
    if (BULLET.test(first.text)) return { kind: 'item', level: 1 };
    const isLarge = first.size > (first.font === font || isSentence ? 1.15 : 1.05) * size;
    if (isLarge && length < (isSentence ? 100 : 250)) {
      const rank = larger.indexOf(sizeOf(first));
      return { kind: 'heading', level: rank < 0 ? 6 : Math.min(rank + 1, 5) };
    }
    if (!isTyped && block.every(({ isMonospace }) => isMonospace)) return { kind: 'code' };
    if (!isSentence && block.filter(({ hasCells }) => hasCells).length > block.length / 2)
      return { kind: 'table' };
    if (block.some(isInColumns)) return { kind: 'table' };
    if (first.size < 0.93 * size ? first.note || isFootnote(first) : first.note && first.y < 150)
      return { kind: 'note' };
    // The labels of a figure.
    if (first.size < 0.85 * size && !isSentence && length < 60 * block.length)
      return { kind: 'caption' };
    return { kind: 'paragraph' };
  };
}

/** Tells whether a line has a cell that starts where others on its page do. */
function columnFinder(lines: readonly Line[]): (line: Line) => boolean {
  const heights = new Map<string, number[]>();
  for (const { page, stops, y } of lines) {
    for (const x of stops) heights.get(`${page} ${x}`)?.push(y) ?? heights.set(`${page} ${x}`, [y]);
  }
  function isInColumns({ page, stops, left, y, size }: Line): boolean {
    const rowsAt = (x: number): number[] => heights.get(`${page} ${x}`) ?? [];
    if (stops.some((x) => rowsAt(x).length >= 3)) return true;
    // A cell that wraps has lines that start at its column.
    const rows = rowsAt(Math.round(left));
    return rows.length >= 3 && y < rows[0] && y > rows[rows.length - 1] - 3 * size;
  }
  // A script or a form may be laid out in columns all through, and is still prose.
  const wide = lines.filter(({ text }) => text.length > 40);
  return wide.filter(isInColumns).length < wide.length / 5 ? isInColumns : () => false;
}
