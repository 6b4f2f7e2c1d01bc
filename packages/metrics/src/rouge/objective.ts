import {
  type Coverage,
  coverageObjective,
  type Objective,
  type Selection,
  startState,
  sumObjective,
} from '@theta/core';
import { type GramCounts, UNKNOWN } from '../grams.js';
import type { Stretches, Text } from '../reading/text.js';
import { lsumHits } from './lsum-hits.js';
import { type Measure, meritOf, ratio } from './overlap.js';

/** References that are scored as one: all of them, or each alone. */
interface Pool {
  readonly hits: Objective;
  readonly total: number;
  readonly references: number;
}

/** ROUGE over the grams that lie within the selected sentences. Pooled recall is a coverage. */
export function gramObjective(
  references: GramCounts,
  sentences: readonly Stretches[],
  measure: Measure,
  bestBy: Measure | undefined,
): Objective {
  const { counts, totals } = references;
  const grams = sentences.map(references.find);
  const total = totals.reduce((sum, each) => sum + each, 0);
  if (isCoverage(measure, bestBy, counts.length)) {
    return coverageObjective(hitCoverage(counts, grams, 1 / total));
  }
  const pool = (members: GramCounts['counts'], size: number): Pool => ({
    hits: coverageObjective(hitCoverage(members, grams, 1)),
    total: size,
    references: members.length,
  });
  const pools = bestBy ? counts.map((own, r) => pool([own], totals[r])) : [pool(counts, total)];
  const sizes = grams.map(({ length }) => length);
  return ratioObjective(pools, sizes, measure, bestBy ?? measure);
}

/** ROUGE-Lsum with an incremental state. `extract` reads a selection as a summary. */
export function lsumObjective(
  references: readonly Text[],
  sentences: readonly Stretches[],
  extract: (items: Selection) => Text,
  measure: Measure,
  bestBy: Measure | undefined,
): Objective {
  const pool = (members: readonly Text[]): Pool => ({
    hits: sumObjective(
      members.map((member) => ({ objective: lsumHits(member, sentences, extract), weight: 1 })),
    ),
    total: members.reduce((sum, { tokens }) => sum + tokens.length, 0),
    references: members.length,
  });
  const pools = bestBy ? references.map((reference) => pool([reference])) : [pool(references)];
  const sizes = sentences.map(({ tokens }) => tokens.length);
  return ratioObjective(pools, sizes, measure, bestBy ?? measure);
}

/** Whether the score is a weighted count of hits, which an ILP can maximize. */
export function isCoverage(measure: Measure, by: Measure | undefined, references: number): boolean {
  return measure === 'recall' && (by === undefined || references === 1);
}

/** A gram is one concept for each distinct count that references have of it, capped there. */
function hitCoverage(
  counts: GramCounts['counts'],
  sentences: readonly (readonly number[])[],
  unit: number,
): Coverage {
  const weights: number[] = [];
  const caps: number[] = [];
  const conceptsOf = counts[0].map((_, gram) => {
    const own = counts.map((reference) => reference[gram]).filter((count) => count > 0);
    return [...new Set(own)].map((cap) => {
      weights.push(unit * own.filter((count) => count === cap).length);
      return caps.push(cap) - 1;
    });
  });
  const concepts = sentences.map((grams) =>
    grams.flatMap((gram) => (gram === UNKNOWN ? [] : conceptsOf[gram])),
  );
  return { concepts, weights, caps };
}

function ratioObjective(
  pools: readonly Pool[],
  sizes: readonly number[],
  measure: Measure,
  bestBy: Measure,
): Objective {
  /** Each pool's hits, filled in before `valueAt` is called. */
  const hits = new Float64Array(pools.length);
  const valueAt = (size: number): number => {
    let top = -1;
    let value = 0;
    for (let p = 0; p < pools.length; p++) {
      const { total, references } = pools[p];
      const rank = meritOf(bestBy, hits[p], total, size * references);
      if (rank <= top) continue;
      top = rank;
      value = ratio(measure, hits[p], total, size * references);
    }
    return value;
  };
  return {
    evaluate(selection) {
      for (let p = 0; p < pools.length; p++) hits[p] = pools[p].hits.evaluate(selection);
      return valueAt(selection.reduce((sum, item) => sum + sizes[item], 0));
    },
    start() {
      const states = pools.map((pool) => startState(pool.hits));
      let size = 0;
      let value = 0;
      const move = (step: 'add' | 'remove', item: number): void => {
        size += step === 'add' ? sizes[item] : -sizes[item];
        for (let p = 0; p < states.length; p++) {
          states[p][step](item);
          hits[p] = states[p].value();
        }
        value = valueAt(size);
      };
      return {
        value: () => value,
        gain(item) {
          for (let p = 0; p < states.length; p++)
            hits[p] = states[p].value() + states[p].gain(item);
          return valueAt(size + sizes[item]) - value;
        },
        swapGain(out, into) {
          for (let p = 0; p < states.length; p++) {
            hits[p] = states[p].value() + (states[p].swapGain?.(out, into) ?? NaN);
          }
          return valueAt(size - sizes[out] + sizes[into]) - value;
        },
        add: (item) => move('add', item),
        remove: (item) => move('remove', item),
      };
    },
  };
}
