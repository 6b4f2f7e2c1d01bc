import {
  type BoundScorer,
  type Objective,
  type ObjectiveState,
  type Scorer,
  startState,
  sumObjective,
} from '@theta/core';
import { composite } from '../combinators/composite.js';
import { type Predictor, predictor, type Regression } from './regression.js';

/** A regression on other scorers. A linear one keeps their structure, so `ilp` can solve it. */
export function regressionScorer(regression: Regression, features: readonly Scorer[]): Scorer {
  const predict = predictor(regression);
  const combine = (parts: readonly Objective[]): Objective => {
    if (regression.kind !== 'linear') return functionObjective(parts, predict);
    const terms = parts.map((objective, j) => ({ objective, weight: regression.weights[j] }));
    return sumObjective(terms, regression.intercept);
  };
  return {
    name: regression.kind,
    ...composite(features, predict),
    bind(topic): BoundScorer {
      const parts = features.map((feature) => feature.bind(topic));
      return {
        ...combine(parts),
        score: (text, summary) => predict(parts.map((part) => part.score(text, summary))),
      };
    },
  };
}

/** Any function of other objectives' values. */
function functionObjective(parts: readonly Objective[], predict: Predictor): Objective {
  return {
    evaluate: (selection) => predict(parts.map((part) => part.evaluate(selection))),
    start: () => functionState(parts.map(startState), predict),
  };
}

/** Prices a move by asking each part what its value would become. */
function functionState(states: readonly ObjectiveState[], predict: Predictor): ObjectiveState {
  const values = new Float64Array(states.length);
  const moved = new Float64Array(states.length);
  let known: number | undefined;
  const value = (): number => {
    if (known !== undefined) return known;
    for (let j = 0; j < states.length; j++) values[j] = states[j].value();
    known = predict(values);
    return known;
  };
  const swapGain = (out: number, into: number): number => {
    const before = value();
    for (let j = 0; j < states.length; j++) {
      moved[j] = values[j] + (states[j].swapGain?.(out, into) ?? NaN);
    }
    return predict(moved) - before;
  };
  return {
    value,
    gain(item) {
      const before = value();
      for (let j = 0; j < states.length; j++) moved[j] = values[j] + states[j].gain(item);
      return predict(moved) - before;
    },
    swapGain: states.every((state) => state.swapGain) ? swapGain : undefined,
    add(item) {
      for (const state of states) state.add(item);
      known = undefined;
    },
    remove(item) {
      for (const state of states) state.remove(item);
      known = undefined;
    },
  };
}
