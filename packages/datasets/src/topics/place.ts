import { InputError, type Topic } from '@theta/core';
import type { StreamOptions } from '../options.js';

const places = new WeakMap<Topic, string>();

/** The origin of a topic returned by a reader: `file:line`, or a folder. Undefined for a copy. */
export function placeOf(topic: Topic): string | undefined {
  return places.get(topic);
}

/** Notes where a topic came from, and returns it. */
export function placed(topic: Topic, place: string): Topic {
  places.set(topic, place);
  return topic;
}

/** Hands a bad topic's error to `onError` if there is one; else throws it. */
export function report(error: unknown, { onError }: StreamOptions): void {
  if (!onError || !(error instanceof InputError)) throw error;
  onError(error);
}
