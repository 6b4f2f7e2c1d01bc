import { type Objective, type ObjectiveState, startState } from '@theta/core';
import type { FeasibleSet } from './feasible-set.js';
import type { StoppingCriterion } from './stopping-criterion.js';
import { NONE, Subset } from './subset.js';
import { notFinite } from './values.js';

/**
 * The subset that a search works on, with its value. The objective's state is updated only when a
 * value is asked for, so a move that is undone, or an item that leaves and returns, costs nothing.
 */
export class CurrentSelection extends Subset {
  readonly #state: ObjectiveState;
  /** 1 for the candidates that the state holds. */
  readonly #held: Uint8Array;
  /** The items that changed since the state was last updated, each once. */
  readonly #pending: Int32Array;
  readonly #isPending: Uint8Array;
  #pendingCount = 0;
  /** The items that came or went since `mark`, in order. */
  readonly #journal: number[] = [];
  #changes = NONE;

  constructor(
    feasible: FeasibleSet,
    objective: Objective,
    private readonly stopping: StoppingCriterion,
  ) {
    super(feasible);
    this.#state = startState(objective);
    this.#held = new Uint8Array(feasible.costs.length);
    this.#pending = new Int32Array(feasible.costs.length);
    this.#isPending = new Uint8Array(feasible.costs.length);
    for (const item of feasible.pinned) this.#state.add(item);
  }

  override add(item: number): void {
    super.add(item);
    this.#touch(item);
  }

  override remove(item: number): void {
    super.remove(item);
    this.#touch(item);
  }

  override swap(out: number, into: number): void {
    this.#changes = NONE;
    super.swap(out, into);
  }

  override set(items: ArrayLike<number>): void {
    this.#changes = NONE;
    super.set(items);
  }

  /** Begins a move of `add`s and `remove`s, which `undo` takes back. */
  mark(): void {
    this.#changes = 0;
  }

  undo(): void {
    const changes = this.#changes;
    this.#changes = NONE;
    for (let i = changes - 1; i >= 0; i--) {
      const item = this.#journal[i];
      if (this.has(item)) this.remove(item);
      else this.add(item);
    }
  }

  /** The objective's value here. One evaluation. */
  evaluate(): number {
    this.stopping.spent++;
    return this.value();
  }

  /** As `evaluate`, but not counted: the search has evaluated its parts through `gain`. */
  value(): number {
    this.#sync();
    const value = this.#state.value();
    if (Number.isFinite(value)) return value;
    throw notFinite(value, this.feasible.selection(this.items()));
  }

  /** What adding `item` would add to the value. One evaluation. */
  gain(item: number): number {
    this.stopping.spent++;
    if (this.#pendingCount > 0) this.#sync();
    const gain = this.#state.gain(item);
    if (Number.isFinite(gain)) return gain;
    this.value(); // The fault may lie with the selection as it stands.
    throw notFinite(gain, this.feasible.selection([...this.items(), item]));
  }

  /** What trading `out` for `into` would add to `value`, the present one. One evaluation. */
  swapGain(out: number, into: number, value: number): number {
    if (this.#pendingCount > 0) this.#sync();
    const gain = this.#state.swapGain?.(out, into) ?? NaN;
    if (Number.isFinite(gain)) {
      this.stopping.spent++;
      return gain;
    }
    this.swap(out, into);
    const swapped = this.evaluate();
    this.swap(into, out);
    return swapped - value;
  }

  #touch(item: number): void {
    if (this.#changes !== NONE) this.#journal[this.#changes++] = item;
    if (this.#isPending[item]) return;
    this.#isPending[item] = 1;
    this.#pending[this.#pendingCount++] = item;
  }

  /** Brings the state up to date, removals first so that it never passes the budget. */
  #sync(): void {
    const held = this.#held;
    for (let i = 0; i < this.#pendingCount; i++) {
      const item = this.#pending[i];
      if (!held[item] || this.has(item)) continue;
      held[item] = 0;
      this.#state.remove(item);
    }
    for (let i = 0; i < this.#pendingCount; i++) {
      const item = this.#pending[i];
      this.#isPending[item] = 0;
      if (held[item] || !this.has(item)) continue;
      held[item] = 1;
      this.#state.add(item);
    }
    this.#pendingCount = 0;
  }
}
