import { countWords } from '@theta/text/light';
import type { MetricOptions } from '../options.js';

/** How much of a text is read, in the units that `sizeOf` counts. */
export interface Limit {
  readonly most: number;
  readonly sizeOf: (line: string) => number;
}

/** The limit that the options set, if any. */
export function limitOf({ compat, limitWords, limitBytes }: MetricOptions): Limit | undefined {
  if (limitBytes !== undefined) {
    const encoder = new TextEncoder();
    return { most: limitBytes, sizeOf: (line) => encoder.encode(line).length };
  }
  if (limitWords === undefined) return undefined;
  return { most: limitWords, sizeOf: compat ? countAsciiWords : countWords };
}

/** As Perl's `split` counts them: white space that opens a line makes an empty first word. */
function countAsciiWords(line: string): number {
  const words = line.match(/[^ \t-\r]+/g)?.length ?? 0;
  return words > 0 && /^[ \t-\r]/.test(line) ? words + 1 : words;
}

/** Truncates a text to the limit. Line breaks do not count. */
export function cut(lines: readonly string[], { most, sizeOf }: Limit): readonly string[] {
  let room = most;
  for (let i = 0; i < lines.length; i++) {
    const size = sizeOf(lines[i]);
    if (size > room) return [...lines.slice(0, i), truncate(lines[i], room, sizeOf)];
    room -= size;
  }
  return lines;
}

/**
 * Reproduces a ROUGE-1.5.5 quirk: the byte limit is compared with each sentence, not with their
 * running total.
 */
export function cutEachAlone(lines: readonly string[], { most, sizeOf }: Limit): readonly string[] {
  const last = lines.findIndex((line) => sizeOf(line) >= most);
  return last < 0 ? lines : [...lines.slice(0, last), truncate(lines[last], most, sizeOf)];
}

function truncate(line: string, room: number, sizeOf: Limit['sizeOf']): string {
  let fits = 0;
  let tooLong = line.length + 1;
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >>> 1;
    if (sizeOf(line.slice(0, middle)) <= room) fits = middle;
    else tooLong = middle;
  }
  return line.slice(0, fits);
}
