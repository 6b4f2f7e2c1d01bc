import type { Solver } from '@theta/core';
import type { Search } from '../search/search.js';
import type { Model } from './model.js';

/** Offers the model's optimum, or the best that the solver finds in `most` milliseconds. */
export async function prove(
  search: Search,
  model: Model,
  solver: Solver,
  most = Infinity,
): Promise<void> {
  const { current, stopping, options } = search;
  const deadline = stopping.milliseconds + Math.min(most, stopping.millisecondsLeft);
  for (;;) {
    await stopping.pause();
    const timeLimit = deadline - stopping.milliseconds;
    if (timeLimit <= 0 || options.signal?.aborted) return;
    const { status, values } = await solver.solve(model.program(), { timeLimit });
    await stopping.pause();
    if (!values) return;
    const chosen = model.items.filter((_, column) => values[column] > 0.5);
    current.set(chosen);
    if (current.room >= 0 && (current.full || !model.fills)) {
      search.complete();
      search.proved = status === 'optimal';
      return;
    }
    // The solver's tolerance let through a selection that is just over the budget, or not quite full.
    model.exclude(chosen);
  }
}
