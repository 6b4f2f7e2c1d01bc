import type { Topic } from '@theta/core';
import { iteratorOf, type Topics } from './topics.js';

const LATE = Symbol('late');

/**
 * Groups a stream into lists of at least `size` summaries. A list ends early when the next topic
 * takes longer than `maxWait` milliseconds, or fails to be read.
 */
export async function* windowsOf(
  topics: Topics,
  size: number,
  maxWait?: number,
): AsyncGenerator<Topic[]> {
  const rest = iteratorOf(topics);
  let window: Topic[] = [];
  let count = 0;
  try {
    while (true) {
      const reading = Promise.resolve(rest.next());
      const settled = reading.catch(() => undefined);
      const limited = maxWait !== undefined && window.length > 0;
      const early = await (limited ? within(maxWait, settled) : settled);
      if (window.length > 0 && (early === LATE || !early || early.done)) {
        yield window;
        [window, count] = [[], 0];
      }
      const next = early && early !== LATE ? early : await reading;
      if (next.done) return;
      window.push(next.value);
      count += next.value.summaries?.length || 1;
      if (count < size) continue;
      yield window;
      [window, count] = [[], 0];
    }
  } finally {
    // Not awaited: a stream that is waiting for input closes only once that has come.
    Promise.resolve(rest.return?.()).catch(() => {});
  }
}

function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | typeof LATE> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<typeof LATE>((resolve) => {
    timer = setTimeout(resolve, milliseconds, LATE);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
