import type { Coverage, Objective } from '../objective.js';
import { type CoverageIndex, CoverageState, indexCoverage } from './coverage-state.js';

/** The weight of the concepts covered, each up to its cap (Gillick and Favre, 2009). */
export function coverageObjective(coverage: Coverage): Objective {
  const { concepts, weights, caps } = coverage;
  let index: CoverageIndex | undefined;
  return {
    evaluate(selection) {
      const counts = new Map<number, number>();
      for (const concept of selection.flatMap((item) => Array.from(concepts[item]))) {
        counts.set(concept, (counts.get(concept) ?? 0) + 1);
      }
      let value = 0;
      for (const [concept, count] of counts) {
        value += weights[concept] * Math.min(count, caps?.[concept] ?? 1);
      }
      return value;
    },
    start() {
      index ??= indexCoverage(coverage);
      return new CoverageState(index);
    },
    structure: () => ({ coverage }),
    isCoverage: true,
    submodular: Array.prototype.every.call(weights, (weight: number) => weight >= 0),
  };
}
