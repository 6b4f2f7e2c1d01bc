import { checkNumber, type Problem, type SearchOptions, type SearchResult } from '@theta/core';
import { run } from '../search/run.js';
import type { Scored, Search } from '../search/search.js';
import { beats } from '../search/values.js';
import { extendGreedily, greedyEvaluations } from './greedy-m.js';

/** The options of `beam`. */
export interface BeamOptions extends SearchOptions {
  /** How many partial selections each step keeps. Default 10. */
  readonly width?: number;
}

const WIDTH = 10;

/**
 * Beam search (Peyrard's Algorithm 9): each step replaces the beam with its best distinct
 * extensions by one item. If its evaluations run short, it completes its best one greedily.
 */
export async function beam(problem: Problem, options: BeamOptions = {}): Promise<SearchResult> {
  const width = checkNumber('width', options.width ?? WIDTH, { min: 1, integer: true });
  return run(problem, options, {
    name: 'beam',
    settings: { width },
    explore: (search) => beamSearch(search, width),
  });
}

/** Grows the beam until nothing fits any of its selections. */
async function beamSearch(search: Search, width: number): Promise<void> {
  const { current, stopping } = search;
  current.set(search.start ?? []);
  let kept: Scored[] = [{ items: current.items(), value: current.value() }];
  const steps = async (): Promise<void> => {
    while (kept.length > 0) {
      const next = await extensions(search, kept, width);
      if (!next) return;
      kept = next;
    }
  };
  const { evaluations } = search.options;
  const most = greedyEvaluations(search);
  await stopping.stage(evaluations ? 0.75 * evaluations : Math.ceil(width / 4) * most, steps);
  if (kept.length === 0) return;
  await stopping.stage(evaluations ? evaluations - stopping.spent : most, () =>
    extendGreedily(search, kept[0].items),
  );
}

/** The best distinct selections with one more item, or undefined if the evaluations ran out. */
async function extensions(
  search: Search,
  parents: readonly Scored[],
  width: number,
): Promise<Scored[] | undefined> {
  const { current, feasible, stopping } = search;
  const best: (Scored & { key: string })[] = [];
  for (const parent of parents) {
    current.set(parent.items);
    const whole = await stopping.each(feasible.candidates, (item) => {
      if (!current.fits(item)) return;
      const value = parent.value + current.gain(item);
      current.add(item);
      search.offer(value);
      if (!current.full && (best.length < width || beats(value, best[width - 1].value))) {
        const items = current.items().sort();
        const key = items.join();
        if (best.every((other) => other.key !== key)) {
          const place = best.findLastIndex((other) => !beats(value, other.value)) + 1;
          best.splice(place, 0, { items, value, key });
          best.length = Math.min(best.length, width);
        }
      }
      current.remove(item);
    });
    if (!whole) return undefined;
  }
  return best;
}
