import { InputError } from '../errors.js';
import type { Objective, ObjectiveState } from '../objective.js';

/** The objective's own incremental state, or one that works through `evaluate`. */
export function startState(objective: Objective): ObjectiveState {
  return objective.start?.() ?? plainState(objective);
}

function plainState(objective: Objective): ObjectiveState {
  let selection: number[] = [];
  let known: number | undefined;
  const value = (): number => (known ??= objective.evaluate(selection));
  const without = (item: number): number[] => selection.filter((other) => other !== item);
  return {
    value,
    gain: (item) => objective.evaluate([...selection, item]) - value(),
    swapGain: (out, into) => objective.evaluate([...without(out), into]) - value(),
    add(item) {
      selection = [...selection, item];
      known = undefined;
    },
    remove(item) {
      selection = without(item);
      known = undefined;
    },
  };
}

/** For testing an objective: each incremental answer is compared with the plain definition. */
export function checked(objective: Objective): Objective {
  const start = (): ObjectiveState => {
    const fast = startState(objective);
    const plain = plainState(objective);
    const compare = (move: string, got: number, expected: number): number => {
      const scale = Math.max(1, Math.abs(expected), Math.abs(plain.value()));
      if (Math.abs(got - expected) <= 1e-8 * scale) return got;
      throw new InputError(`The state gives ${got}, but evaluate gives ${expected}.`, {
        place: move,
        cure: 'Make the incremental state agree with evaluate.',
      });
    };
    const change = (move: 'add' | 'remove', item: number): void => {
      fast[move](item);
      plain[move](item);
      compare(`value after ${move}(${item})`, fast.value(), plain.value());
    };
    const swapGain = (out: number, into: number): number => {
      const [got, expected] = [fast, plain].map((state) => state.swapGain?.(out, into) ?? NaN);
      return compare(`swapGain(${out}, ${into})`, got, expected);
    };
    return {
      value: () => compare('value()', fast.value(), plain.value()),
      gain: (item) => compare(`gain(${item})`, fast.gain(item), plain.gain(item)),
      swapGain: fast.swapGain && swapGain,
      add: (item) => change('add', item),
      remove: (item) => change('remove', item),
    };
  };
  return {
    evaluate: (selection) => objective.evaluate(selection),
    start,
    structure: objective.structure?.bind(objective),
    isCoverage: objective.isCoverage,
    submodular: objective.submodular,
  };
}
