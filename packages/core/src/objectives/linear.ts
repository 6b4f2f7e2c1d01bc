import type { Objective } from '../objective.js';

/** The sum of the selected items' weights, plus a constant. */
export function linearObjective(weights: ArrayLike<number>, constant = 0): Objective {
  return {
    evaluate: (selection) => selection.reduce((sum, item) => sum + weights[item], constant),
    start() {
      let value = constant;
      return {
        value: () => value,
        gain: (item) => weights[item],
        swapGain: (out, into) => weights[into] - weights[out],
        add(item) {
          value += weights[item];
        },
        remove(item) {
          value -= weights[item];
        },
      };
    },
    structure: () => ({ constant, linear: weights }),
    isCoverage: true,
    submodular: true,
  };
}
