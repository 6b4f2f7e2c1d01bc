import type { Span } from '../types.js';

/** A longer record is mostly prose, and is better cut by sentence. */
const LONGEST_RECORD = 1500;

/** The members of the array, or else the object, that makes up most of a JSON text, if it is one. */
export function jsonRecords(text: string): Span[] | undefined {
  if (!/^\s*[[{]/.test(text) || !isJson(text)) return undefined;
  let best: Span[] | undefined;
  /** For each open bracket, the offsets of it and of its commas. */
  const open: number[][] = [];
  for (let at = 0, inString = false; at < text.length; at++) {
    const mark = text[at];
    if (inString && mark === '\\') at++;
    else if (mark === '"') inString = !inString;
    else if (inString) continue;
    else if (mark === '[' || mark === '{') open.push([at]);
    else if (mark === ',') open[open.length - 1].push(at);
    else if (mark === ']' || mark === '}') {
      const cuts = open.pop() ?? [];
      if (cuts.length < 2 || at - cuts[0] < text.length / 2) continue;
      const members = cuts.map((cut, i) => trimmed(text, cut + 1, cuts[i + 1] ?? at));
      const areShort = members.every(({ start, end }) => end - start <= LONGEST_RECORD);
      if (areShort && (mark === ']' || !best)) best = members;
    }
  }
  return best;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function trimmed(text: string, start: number, end: number): Span {
  const record = text.slice(start, end);
  return { start: end - record.trimStart().length, end: start + record.trimEnd().length };
}
