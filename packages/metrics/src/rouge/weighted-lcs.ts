// Lin's weighted LCS (2004): a run of k consecutive matches scores k to the power `weight`.
import { checkLimit } from '../limits.js';
import type { Stretches } from '../reading/text.js';

const MATCH = 0;
const DROP_REFERENCE = 1;
const DROP_CANDIDATE = 2;

/** The score of the weighted LCS. Each cell's move is written to `moves`, if given. */
export function weightedLcs(
  reference: readonly number[],
  candidate: readonly number[],
  weight: number,
  moves?: Uint8Array,
): number {
  const width = candidate.length;
  checkLimit('weightedLcsCells', reference.length * width);
  const scores = new Array<number>(width + 1).fill(0);
  const runs = new Array<number>(width + 1).fill(0);
  for (let i = 0; i < reference.length; i++) {
    let diagonal = 0;
    let run = 0;
    for (let j = 0; j < width; j++) {
      const above = scores[j + 1];
      const runAbove = runs[j + 1];
      let move = MATCH;
      if (reference[i] === candidate[j]) {
        scores[j + 1] = diagonal + (run + 1) ** weight - run ** weight;
      } else if (above >= scores[j]) move = DROP_REFERENCE;
      else {
        scores[j + 1] = scores[j];
        move = DROP_CANDIDATE;
      }
      runs[j + 1] = move === MATCH ? run + 1 : 0;
      if (moves) moves[i * width + j] = move;
      diagonal = above;
      run = runAbove;
    }
  }
  return scores[width];
}

/** As `unionLcs`, for the weighted LCS. */
export function unionWeightedLcs(
  reference: Stretches,
  candidate: Stretches,
  weight: number,
): number[] {
  checkLimit('weightedLcsCells', reference.tokens.length * candidate.tokens.length);
  const theirs = listOf(candidate);
  const longest = theirs.reduce((most, { length }) => Math.max(most, length), 0);
  return listOf(reference).flatMap((ours) => {
    const marks = new Array<number>(ours.length).fill(0);
    const moves = new Uint8Array(ours.length * longest);
    for (const sentence of theirs) {
      weightedLcs(ours, sentence, weight, moves);
      for (let i = ours.length - 1, j = sentence.length - 1; i >= 0 && j >= 0; ) {
        const move = moves[i * sentence.length + j];
        if (move === MATCH) marks[i] = 1;
        if (move !== DROP_CANDIDATE) i--;
        if (move !== DROP_REFERENCE) j--;
      }
    }
    return marks;
  });
}

function listOf({ tokens, ends }: Stretches): number[][] {
  return ends.map((end, i) => tokens.slice(ends[i - 1] ?? 0, end));
}
