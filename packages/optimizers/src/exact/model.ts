import type { Constraint, IntegerProgram, Pair, Variable } from '@theta/core';
import type { FeasibleSet } from '../search/feasible-set.js';
import { usefulItems } from './dominance.js';
import { type Concept, isMonotone, type Terms } from './terms.js';
import { type Sizes, wholeCosts } from './whole-costs.js';

/** Solvers' tolerances are absolute, so the largest weight and cost are brought to about this. */
const SCALE = 10_000;

type Entry = readonly [variable: number, coefficient: number];

/** The integer program of a problem. Its first variables say which of `items` are chosen. */
export class Model {
  readonly items: readonly number[];
  /** Whether only full selections solve it. If not, filling a solution never lowers its value. */
  readonly fills: boolean;
  readonly #variables: Variable[] = [];
  readonly #constraints: Constraint[] = [];
  readonly #columns: Map<number, number>;

  constructor(terms: Terms, feasible: FeasibleSet) {
    this.fills = feasible.fill && !isMonotone(terms);
    this.items = this.fills ? Array.from(feasible.candidates) : usefulItems(terms, feasible);
    this.#columns = new Map(
      this.items.map((item) => [item, this.#variable(terms.linear[item], 1, 'integer')]),
    );
    this.#addBudget(feasible);
    for (const concept of terms.concepts) this.#addConcept(concept);
    for (const pair of terms.pairs) this.#addPair(pair);
  }

  get size(): number {
    return this.#variables.length;
  }

  program(): IntegerProgram {
    const largest = this.#variables.reduce(
      (most, { weight }) => Math.max(most, Math.abs(weight)),
      0,
    );
    const scale = largest > 0 ? SCALE / largest : 1;
    return {
      variables: this.#variables.map((variable) => ({
        ...variable,
        weight: variable.weight * scale,
      })),
      constraints: [...this.#constraints],
    };
  }

  /** Rules out exactly this selection. */
  exclude(chosen: readonly number[]): void {
    const inside = new Set(chosen);
    const entries = this.items.map((item, column): Entry => [column, inside.has(item) ? 1 : -1]);
    this.#atMost(chosen.length - 1, entries);
  }

  #addBudget(feasible: FeasibleSet): void {
    const whole = wholeCosts(feasible, SCALE);
    const { costs, room }: Sizes = whole ?? {
      costs: feasible.costs.map((cost) => (cost / feasible.room) * SCALE),
      room: SCALE,
    };
    const spent = this.items.map((item, column): Entry => [column, costs[item]]);
    this.#atMost(room, spent);
    if (!this.fills) return;
    // An item may be left out only if what is spent leaves less than its cost.
    const used = this.#variable(0, room, 'continuous');
    this.#atMost(0, [[used, 1], ...negated(spent)]);
    for (const [column, cost] of spent) {
      const least = room - cost + (whole ? 1 : 0);
      this.#atMost(
        -least,
        negated([
          [used, 1],
          [column, least],
        ]),
      );
    }
  }

  /** Gillick and Favre (2009), with only the rows that the weight's sign calls for. */
  #addConcept({ weight, cap, holders, counts }: Concept): void {
    const held = holders.flatMap((item, i): Entry[] => {
      const column = this.#columns.get(item);
      return column === undefined ? [] : [[column, counts[i]]];
    });
    if (held.length === 0) return;
    const covered = this.#variable(weight, cap, 'implied');
    if (weight > 0) this.#atMost(0, [[covered, 1], ...negated(held)]);
    else if (cap === 1) for (const entry of held) this.#atMost(0, [entry, [covered, -1]]);
    else {
      // A penalty is paid for each occurrence, or else for the whole cap.
      const capped = this.#variable(0, 1, 'integer');
      const excess = held.reduce((sum, [, count]) => sum + count, -cap);
      this.#atMost(0, [
        [capped, cap],
        [covered, -1],
      ]);
      this.#atMost(0, [...held, [capped, -excess], [covered, -1]]);
    }
  }

  /** Peyrard's equations 4.11 to 4.15, with only the rows that the weight's sign calls for. */
  #addPair({ first, second, weight }: Pair): void {
    const a = this.#columns.get(first);
    const b = this.#columns.get(second);
    if (a === undefined || b === undefined) return;
    const both = this.#variable(weight, 1, 'continuous');
    if (weight < 0)
      this.#atMost(1, [
        [a, 1],
        [b, 1],
        [both, -1],
      ]);
    else
      for (const column of [a, b])
        this.#atMost(0, [
          [both, 1],
          [column, -1],
        ]);
  }

  #variable(weight: number, upper: number, kind: Variable['kind']): number {
    return this.#variables.push({ weight, upper, kind }) - 1;
  }

  #atMost(upper: number, entries: readonly Entry[]): void {
    const variables = entries.map(([variable]) => variable);
    const coefficients = entries.map(([, coefficient]) => coefficient);
    this.#constraints.push({ variables, coefficients, upper });
  }
}

function negated(entries: readonly Entry[]): Entry[] {
  return entries.map(([variable, coefficient]) => [variable, -coefficient]);
}
