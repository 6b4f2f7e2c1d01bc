// Longest common subsequences, 32 cells at a time (Crochemore et al., 2001; Hyyrö, 2004). A column
// of the usual table is a row of bits, with a 0 wherever the length grows by a reference token.
import { checkLimit } from '../limits.js';
import type { Stretches } from '../reading/text.js';
import { idRange, scratch } from './scratch.js';

/** By term id: a bit mask of its positions in the current block. All zero between uses. */
const borrowPlaces = /* @__PURE__ */ scratch();
const borrowCarries = /* @__PURE__ */ scratch();
const borrowTurns = /* @__PURE__ */ scratch();

/** The length of the longest common subsequence. */
export function lcsLength(reference: readonly number[], candidate: readonly number[]): number {
  checkLimit('lcsCells', reference.length * candidate.length);
  const places = borrowPlaces(idRange(reference, candidate));
  const carries = borrowCarries(candidate.length).fill(0, 0, candidate.length);
  let length = 0;
  for (let first = 0; first < reference.length; first += 32) {
    const last = Math.min(first + 32, reference.length);
    for (let i = first; i < last; i++) places[reference[i]] |= 1 << (i - first);
    let column = -1;
    for (let j = 0; j < candidate.length; j++) {
      column = advance(column, places[candidate[j]], carries, j);
    }
    for (let i = first; i < last; i++) places[reference[i]] = 0;
    for (let grown = ~column; grown !== 0; grown &= grown - 1) length++;
  }
  return length;
}

/** The positions in the reference that lie on an LCS of one of its sentences with a candidate's. */
export function unionLcs(reference: Stretches, candidate: Stretches): number[] {
  const [ours, theirs] = [reference.tokens, candidate.tokens];
  const width = theirs.length;
  checkLimit('lcsCells', ours.length * width);
  const places = borrowPlaces(idRange(ours, theirs));
  const carries = borrowCarries(width);
  const marks = new Array<number>(ours.length).fill(0);
  let start = 0;
  for (const end of reference.ends) {
    // A 1 wherever the traceback leaves its column: at a match, or where the length grows.
    const turns = borrowTurns(((end - start + 31) >> 5) * width);
    for (let first = start, row = 0; first < end; first += 32, row += width) {
      const last = Math.min(first + 32, end);
      for (let i = first; i < last; i++) places[ours[i]] |= 1 << (i - first);
      let j = 0;
      for (const stop of candidate.ends) {
        for (let column = -1; j < stop; j++) {
          if (row === 0) carries[j] = 0;
          const matches = places[theirs[j]];
          column = advance(column, matches, carries, j);
          turns[row + j] = matches | ~column;
        }
      }
      for (let i = first; i < last; i++) places[ours[i]] = 0;
    }

    // Traceback: prefer a match, else drop the reference's token unless that shortens the LCS.
    let from = 0;
    for (const stop of candidate.ends) {
      for (let i = end - start - 1, j = stop - 1; i >= 0 && j >= from; ) {
        const ahead = turns[(i >> 5) * width + j] << (31 - (i & 31));
        if (ahead === 0) i = (i & ~31) - 1;
        else {
          i -= Math.clz32(ahead);
          if (ours[start + i] === theirs[j--]) marks[start + i--] = 1;
        }
      }
      from = stop;
    }
    start = end;
  }
  return marks;
}

/** One block of the next column. The addition's carry waits in `carries` for the next block. */
function advance(column: number, matches: number, carries: Int32Array, j: number): number {
  const matched = column & matches;
  const sum = (column + matched + carries[j]) | 0;
  carries[j] = (matched | (column & ~sum)) >>> 31;
  return sum | (column & ~matches);
}
