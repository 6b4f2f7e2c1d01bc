import type { Coverage, Objective, ObjectiveState, Pair, Structure } from '../objective.js';
import { startState } from './state.js';

/** An objective and its weight in a sum. */
export interface WeightedObjective {
  readonly objective: Objective;
  readonly weight: number;
}

/** A weighted sum of objectives. It keeps the structure and submodularity that they all have. */
export function sumObjective(terms: readonly WeightedObjective[], constant = 0): Objective {
  const parts = terms.filter(({ weight }) => weight !== 0);
  const structured = parts.every(({ objective }) => objective.structure);
  return {
    evaluate: (selection) =>
      parts.reduce((sum, part) => sum + part.weight * part.objective.evaluate(selection), constant),
    start: () => sumState(parts, constant),
    structure: structured ? () => sumStructure(parts, constant) : undefined,
    isCoverage: parts.every(({ objective }) => objective.isCoverage),
    submodular: parts.every(({ objective, weight }) => objective.submodular && weight > 0),
  };
}

function sumState(parts: readonly WeightedObjective[], constant: number): ObjectiveState {
  const states = parts.map(({ objective }) => startState(objective));
  const weights = parts.map(({ weight }) => weight);
  const swapGain = (out: number, into: number): number => {
    let sum = 0;
    for (let i = 0; i < states.length; i++) {
      sum += weights[i] * (states[i].swapGain?.(out, into) ?? NaN);
    }
    return sum;
  };
  return {
    value() {
      let sum = constant;
      for (let i = 0; i < states.length; i++) sum += weights[i] * states[i].value();
      return sum;
    },
    gain(item) {
      let sum = 0;
      for (let i = 0; i < states.length; i++) sum += weights[i] * states[i].gain(item);
      return sum;
    },
    swapGain: states.every((state) => state.swapGain) ? swapGain : undefined,
    add(item) {
      for (const state of states) state.add(item);
    },
    remove(item) {
      for (const state of states) state.remove(item);
    },
  };
}

function sumStructure(parts: readonly WeightedObjective[], offset: number): Structure {
  let constant = offset;
  const linear: number[] = [];
  const pairwise: Pair[] = [];
  const coverages: Coverage[] = [];
  for (const { objective, weight } of parts) {
    const part = objective.structure?.() ?? {};
    constant += weight * (part.constant ?? 0);
    Array.from(part.linear ?? []).forEach((own, item) => {
      linear[item] = (linear[item] ?? 0) + weight * own;
    });
    for (const pair of part.pairwise ?? [])
      pairwise.push({ ...pair, weight: weight * pair.weight });
    if (!part.coverage?.weights.length) continue;
    const weights = new Float64Array(part.coverage.weights).map((own) => weight * own);
    coverages.push({ ...part.coverage, weights });
  }
  return {
    constant,
    linear: linear.length > 0 ? linear : undefined,
    pairwise: pairwise.length > 0 ? pairwise : undefined,
    coverage: coverages.length > 0 ? coverages.reduce(joinCoverages) : undefined,
  };
}

/** Concatenates two coverages, numbering the concepts of the second after those of the first. */
function joinCoverages(first: Coverage, second: Coverage): Coverage {
  const capsOf = ({ weights, caps }: Coverage): number[] =>
    Array.from(weights, (_, id) => caps?.[id] ?? 1);
  const length = Math.max(first.concepts.length, second.concepts.length);
  return {
    concepts: Array.from({ length }, (_, item) => [
      ...Array.from(first.concepts[item] ?? []),
      ...Array.from(second.concepts[item] ?? [], (id) => first.weights.length + id),
    ]),
    weights: [...Array.from(first.weights), ...Array.from(second.weights)],
    caps: [...capsOf(first), ...capsOf(second)],
  };
}
