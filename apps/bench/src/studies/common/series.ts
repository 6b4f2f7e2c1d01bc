import { bootstrapMean } from '@theta/meta-eval';
import type { Estimate } from '../../results.js';

/** One value for each topic, with a gap where a topic has none. */
export type Series = readonly (number | undefined)[];

/** A series with a name. */
export interface Named {
  readonly name: string;
  readonly values: Series;
}

/** The values without the gaps. */
export function present<Value>(values: readonly (Value | undefined)[]): Value[] {
  return values.filter((value) => value !== undefined);
}

export function meanOf(series: Series): number | undefined {
  const values = present(series);
  return values.length > 0 ? values.reduce((a, b) => a + b) / values.length : undefined;
}

/** The mean and the standard deviation. */
export function momentsOf(values: readonly number[]): { mean: number; deviation: number } {
  const mean = meanOf(values) ?? 0;
  return { mean, deviation: Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) ?? 0) };
}

/** The mean with its bootstrap interval over topics. */
export function estimateOf(series: Series): Estimate | undefined {
  const values = present(series);
  if (values.length === 0) return undefined;
  const { mean, interval } = bootstrapMean(values);
  return { value: mean, ...interval };
}

/** Two series, topic by topic. */
export function combine(a: Series, b: Series, join: (a: number, b: number) => number): Series {
  return a.map((value, t) => {
    const other = b[t];
    return value === undefined || other === undefined ? undefined : join(value, other);
  });
}

/** Each topic's mean over several series, where all of them have a value. */
export function average(name: string, several: readonly Named[]): Named | undefined {
  if (several.length === 0) return undefined;
  const sums = several.map(({ values }) => values).reduce((a, b) => combine(a, b, (x, y) => x + y));
  return { name, values: sums.map((sum) => (sum === undefined ? sum : sum / several.length)) };
}

/** Those that have values, the highest mean first. */
export function ranked<Item>(items: readonly Item[], seriesOf: (item: Item) => Series): Item[] {
  return items
    .flatMap((item) => {
      const mean = meanOf(seriesOf(item));
      return mean === undefined ? [] : [{ item, mean }];
    })
    .sort((a, b) => b.mean - a.mean)
    .map(({ item }) => item);
}

/** The one with the highest mean. */
export function best(several: readonly Named[]): Named | undefined {
  return ranked(several, ({ values }) => values)[0];
}

/** Those with one of these names. */
export function only<Item extends { readonly name: string }>(
  items: readonly Item[],
  names: readonly string[],
): Item[] {
  return items.filter(({ name }) => names.includes(name));
}

/** The one with this name. */
export function named<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  return items.find((item) => item.name === name);
}

/** The same value on every topic, as a threshold to test against. */
export function constant(value: number, topics: readonly unknown[]): Named {
  return { name: String(value), values: topics.map(() => value) };
}
