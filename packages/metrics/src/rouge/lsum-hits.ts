import type { Objective, ObjectiveState, Selection } from '@theta/core';
import type { Stretches, Text } from '../reading/text.js';
import { unionLcs } from './lcs.js';
import { summaryLcsOverlap } from './overlaps.js';
import { idRange } from './scratch.js';

/**
 * ROUGE-Lsum's hits in one reference, updated as sentences are added and removed. A sentence marks
 * the same reference tokens whatever else is chosen, so its LCS is found once. A term's hits are
 * its marked tokens, or its count in the summary if that is lower. A lone sentence is read by
 * `extract`, which may split it further.
 */
export function lsumHits(
  reference: Text,
  sentences: readonly Stretches[],
  extract: (items: Selection) => Text,
): Objective {
  const target = reference.sentences();
  const range = idRange(target.tokens);
  const marks: number[][] = [];
  const marksOf = (item: number): number[] =>
    (marks[item] ??= unionLcs(target, sentences[item]).flatMap((mark, at) => (mark ? at : [])));
  const evaluate = (items: Selection): number => summaryLcsOverlap(reference, extract(items)).hits;
  const lone: number[] = [];
  const hitsAlone = (item: number): number => (lone[item] ??= evaluate([item]));

  const start = (): ObjectiveState => {
    const markCounts = new Int32Array(target.tokens.length);
    const marked = new Int32Array(range);
    const available = new Int32Array(range);
    let [hits, size, itemSum] = [0, 0, 0];
    const change = (counts: Int32Array, term: number, by: number): void => {
      hits -= Math.min(marked[term], available[term]);
      counts[term] += by;
      hits += Math.min(marked[term], available[term]);
    };
    const shift = (item: number, by: 1 | -1): void => {
      size += by;
      itemSum += by * item;
      for (const term of sentences[item].tokens) if (term < range) change(available, term, by);
      for (const at of marksOf(item)) {
        markCounts[at] += by;
        if (markCounts[at] === Math.max(by, 0)) change(marked, target.tokens[at], by);
      }
    };
    const value = (): number => (size === 1 ? hitsAlone(itemSum) : hits);
    const gain = (item: number): number => {
      const before = value();
      shift(item, 1);
      const after = value();
      shift(item, -1);
      return after - before;
    };
    return {
      value,
      gain,
      swapGain(out, into) {
        shift(out, -1);
        const difference = gain(into) - gain(out);
        shift(out, 1);
        return difference;
      },
      add: (item) => shift(item, 1),
      remove: (item) => shift(item, -1),
    };
  };
  return { evaluate, start };
}
