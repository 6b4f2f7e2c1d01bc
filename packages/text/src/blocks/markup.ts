import type { Block } from '@theta/core';
import type { Line } from './lines.js';

/** A block that marks or layout make plain, and the place of the line after it. */
export interface Marked extends Pick<Block, 'kind' | 'level'> {
  readonly next: number;
}

const FENCE = /^(`{3,})[^`]*$|^(~{3,})[\w ]*$/;
const RULE = /^([-=_*~#+])(?: ?\1){2,}$/;

/** The heading, code, table or rule that starts at a line, if one does. */
export function markupAt(lines: readonly Line[], at: number): Marked | undefined {
  const { text, opens } = lines[at];
  const until = (ends: (line: Line) => boolean): number => {
    let next = at + 1;
    while (next < lines.length && !ends(lines[next])) next++;
    return next;
  };
  const fence = FENCE.exec(text);
  if (fence?.[1]) {
    const close = until((line) => line.text.startsWith(fence[1]));
    return { kind: 'code', next: Math.min(close + 1, lines.length) };
  }
  if (RULE.test(text)) return { kind: 'boilerplate', next: at + 1 };
  const hashes = /^(#{1,6})\s/.exec(text);
  if (hashes) return { kind: 'heading', level: hashes[1].length, next: at + 1 };
  const below = lines[at + 1];
  if (!below || below.opens) return undefined;
  if (opens && text.length < 100 && /^(?:={3,}|-{3,})$/.test(below.text) && !/[.,]$/.test(text)) {
    return { kind: 'heading', level: below.text[0] === '=' ? 1 : 2, next: at + 2 };
  }
  if (text[0] === '|' && below.text[0] === '|') {
    return { kind: 'table', next: until((line) => line.opens || line.text[0] !== '|') };
  }
  return undefined;
}
