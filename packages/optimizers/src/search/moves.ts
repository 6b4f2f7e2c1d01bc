import type { Random } from '@theta/core';
import { NONE, type Subset } from './subset.js';

/** Adds random candidates until none fits, or `most` of them (Peyrard's Algorithm 1). */
export function grow(subset: Subset, random: Random, most = Infinity): void {
  for (let added = 0; added < most && !subset.full; added++) subset.add(subset.draw(random));
}

/** Becomes a random valid selection: a full one, or half the time without `fill`, part of one. */
export function sample(subset: Subset, random: Random): void {
  subset.set([]);
  grow(subset, random);
  if (!subset.feasible.fill && random.next() < 0.5)
    drop(subset, random, random.int(subset.size + 1));
}

/** Removes `count` random items, or all if there are fewer. */
export function drop(subset: Subset, random: Random, count: number): void {
  for (let i = 0; i < count && subset.size > 0; i++) {
    subset.remove(subset.at(random.int(subset.size)));
  }
}

/**
 * Steps to a neighbour (Algorithm 2): an item leaves and the room is filled again. At times more
 * leave, or long items could never replace short ones. Without `fill` it may also shrink or grow.
 */
export function mutate(subset: Subset, random: Random): void {
  const roll = subset.feasible.fill ? 1 : random.next();
  if (roll < 0.1 && subset.size > 0) drop(subset, random, 1);
  else if (roll < 0.3 && !subset.full) grow(subset, random, 1);
  else exchange(subset, random);
}

function exchange(subset: Subset, random: Random): void {
  do drop(subset, random, 1);
  while (subset.size > 0 && random.next() < 0.2);
  // One item that takes up the room is likelier to be good than several that all must be.
  const filling =
    random.next() < 0.7 ? subset.draw(random, subset.room, subset.room - subset.leastCost) : NONE;
  if (filling !== NONE) subset.add(filling);
  grow(subset, random, subset.feasible.fill ? Infinity : 1 + random.int(2));
}

/** Becomes a random valid selection from the items of two parents (Algorithm 3). */
export function cross(subset: Subset, random: Random, first: Int32Array, second: Int32Array): void {
  const pool = new Int32Array(first.length + second.length);
  pool.set(first);
  pool.set(second, first.length);
  subset.set([]);
  subset.pack(random.shuffle(pool));
  if (subset.feasible.fill) grow(subset, random);
  else drop(subset, random, subset.size - Math.max(first.length, second.length) - 1);
}
