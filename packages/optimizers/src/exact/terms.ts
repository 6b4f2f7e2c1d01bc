import { type Coverage, InputError, type Pair } from '@theta/core';
import type { FeasibleSet } from '../search/feasible-set.js';
import type { Search } from '../search/search.js';

/** It earns `weight` × min(`cap`, the summed `counts` of its chosen `holders`). */
export interface Concept {
  readonly weight: number;
  readonly cap: number;
  readonly holders: readonly number[];
  readonly counts: readonly number[];
}

/** An objective over the candidates, up to a constant, in as few terms as say the same. */
export interface Terms {
  /** By item. */
  readonly linear: Float64Array;
  readonly pairs: readonly Pair[];
  readonly concepts: readonly Concept[];
}

/**
 * Presolves the objective's structure. Terms that no valid selection earns are dropped, equal ones are merged,
 * and those that depend on one candidate alone become its linear weight.
 */
export function termsOf({ objective, feasible }: Search): Terms {
  const structure = objective.structure?.() ?? {};
  const linear = new Float64Array(feasible.costs.length);
  for (const item of feasible.candidates) linear[item] = structure.linear?.[item] ?? 0;
  const pairs = reducePairs(structure.pairwise ?? [], feasible, linear);
  const concepts = structure.coverage ? reduceConcepts(structure.coverage, feasible, linear) : [];
  if (!linear.every(Number.isFinite) || ![pairs, concepts].flat().every(hasFiniteWeight)) {
    throw new InputError("The objective's structure has a weight that is not a finite number.", {
      cure: 'Give every item, pair and concept a finite weight.',
    });
  }
  return { linear, pairs, concepts };
}

function hasFiniteWeight({ weight }: Pair | Concept): boolean {
  return Number.isFinite(weight);
}

function reducePairs(pairs: readonly Pair[], feasible: FeasibleSet, linear: Float64Array): Pair[] {
  const { costs, room } = feasible;
  const pinned = new Set(feasible.pinned);
  const open = new Set(feasible.candidates);
  const merged = new Map<number, Pair>();
  for (const { first, second, weight } of pairs) {
    if (open.has(first) && (first === second || pinned.has(second))) linear[first] += weight;
    else if (open.has(second) && pinned.has(first)) linear[second] += weight;
    else if (open.has(first) && open.has(second) && costs[first] + costs[second] <= room) {
      const key = Math.min(first, second) * costs.length + Math.max(first, second);
      merged.set(key, { first, second, weight: weight + (merged.get(key)?.weight ?? 0) });
    }
  }
  return [...merged.values()].filter(({ weight }) => weight !== 0);
}

function reduceConcepts(
  coverage: Coverage,
  feasible: FeasibleSet,
  linear: Float64Array,
): Concept[] {
  const { weights } = coverage;
  const idsOf = (item: number): number[] => Array.from(coverage.concepts[item] ?? []);
  const caps = Array.from(weights, (_, id) => coverage.caps?.[id] ?? 1);
  for (const id of feasible.pinned.flatMap(idsOf)) caps[id]--;

  const found = new Map<number, { holders: number[]; counts: number[] }>();
  for (const item of feasible.candidates) {
    for (const id of idsOf(item)) {
      if (weights[id] === 0 || caps[id] <= 0) continue;
      const { holders, counts } = found.get(id) ?? { holders: [], counts: [] };
      if (holders.length === 0) found.set(id, { holders, counts });
      if (holders.at(-1) !== item) counts[holders.push(item) - 1] = 1;
      else if (counts[counts.length - 1] < caps[id]) counts[counts.length - 1]++;
    }
  }

  const merged = new Map<string, Concept>();
  for (const [id, { holders, counts }] of found) {
    if (counts.reduce((sum, count) => sum + count, 0) <= caps[id]) {
      for (const [i, item] of holders.entries()) linear[item] += weights[id] * counts[i];
      continue;
    }
    const key = `${caps[id]} ${holders} ${counts}`;
    const weight = weights[id] + (merged.get(key)?.weight ?? 0);
    merged.set(key, { weight, cap: caps[id], holders, counts });
  }
  return [...merged.values()].filter(({ weight }) => weight !== 0);
}

/** Whether no item can ever lower the value. */
export function isMonotone({ linear, pairs, concepts }: Terms): boolean {
  const gains = ({ weight }: Pair | Concept): boolean => weight > 0;
  return linear.every((weight) => weight >= 0) && pairs.every(gains) && concepts.every(gains);
}
