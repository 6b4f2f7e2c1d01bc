import type { Alignment } from '../alignment.js';

/** The first and the last of some words in a row. */
export type Stretch = readonly [first: number, last: number];

/**
 * Of `others` in the sources, the one that stands between the same words as this name or number
 * does in the summary, unless one of its `own` places nearly does so too.
 */
export function rivalOf(
  alignment: Alignment,
  [first, last]: Stretch,
  own: readonly Stretch[],
  others: readonly Stretch[],
): Stretch | undefined {
  const runs = ([from, to]: Stretch): number[] => [
    alignment.run(first, from, -1),
    alignment.run(last, to, 1),
  ];
  const fit = ([from, to]: Stretch): number =>
    alignment.side(first, from, -1) + alignment.side(last, to, 1);
  const longest = own
    .map(runs)
    .reduce((most, [before, after]) => Math.max(most, before + after), 0);
  const bestFit = own.map(fit).reduce((a, b) => Math.max(a, b), 1);
  const rivals = others.filter((other) => {
    const [before, after] = runs(other);
    const isEnclosed =
      (before > 0 || first === 0) && (after > 0 || last === alignment.words.length - 1);
    return (
      (isEnclosed || own.length === 0) && before + after >= longest + 2 && fit(other) > bestFit
    );
  });
  return rivals.sort((a, b) => fit(b) - fit(a))[0];
}
