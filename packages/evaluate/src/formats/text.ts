import { eastAsianWidth } from 'get-east-asian-width';

/** Rows of cells. The first is the header. */
export type Grid = readonly (readonly string[])[];

/**
 * A table for a terminal, aligned by display width: text to the left, and numbers to the right.
 * @internal
 */
export function alignColumns(grid: Grid): string {
  const { lines } = pad(grid.map((row) => row.map(oneLine)));
  return lines.map((cells) => cells.join('  ').trimEnd()).join('\n');
}

/** Each cell padded to its column's width, and which columns hold numbers. */
export function pad(grid: Grid): { lines: string[][]; numeric: boolean[] } {
  const columns = grid[0].map((_, c) => grid.map((row) => row[c] ?? ''));
  const widths = columns.map((cells) => cells.reduce((most, it) => Math.max(most, widthOf(it)), 0));
  const numeric = columns.map(
    (cells, c) =>
      c > 0 && cells.slice(1).every((cell) => /^(?:[-+<[*]*\s?\.?\d|[-–]?$)/.test(cell)),
  );
  const lines = grid.map((_, r) =>
    columns.map((cells, c) => {
      const space = ' '.repeat(widths[c] - widthOf(cells[r]));
      return numeric[c] ? space + cells[r] : cells[r] + space;
    }),
  );
  return { lines, numeric };
}

/** The text with a space for each line break, tab or other control character. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

let segmenter: Intl.Segmenter | undefined;

/** The display width of a text: 2 for a wide character or an emoji, 0 for a combining mark. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter();
  let width = 0;
  for (const { segment } of segmenter.segment(text)) {
    if (/^[\p{Mn}\p{Me}\p{Cf}]+$/u.test(segment)) continue;
    const isEmoji = /\p{Emoji_Presentation}|\uFE0F/u.test(segment);
    width += isEmoji ? 2 : eastAsianWidth(segment.codePointAt(0) ?? 0);
  }
  return width;
}
