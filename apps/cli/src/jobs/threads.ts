import type { Topic } from '@theta/core';
import type { Outcome } from './jobs.js';

/** A topic with its result or failure. */
export type Done<Result> = readonly [Topic, Outcome<Result>];

/** Sends topics to a pool of threads, `size` at a time and only a few batches ahead of the output. */
export async function* onThreads<Result>(
  first: Topic,
  rest: AsyncIterator<Topic> | Iterator<Topic>,
  { threads, size, workerData }: { threads: number; size: number; workerData: unknown },
): AsyncGenerator<Done<Result>> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Piscina({ filename, workerData, minThreads: threads, maxThreads: threads });
  const pending: Promise<Done<Result>[]>[] = [];
  const enqueue = (work: Promise<Done<Result>[]>): void => {
    // Batches are awaited in order, so an early rejection must not count as unhandled.
    work.catch(() => {});
    pending.push(work);
  };
  const send = async (batch: Topic[]): Promise<Done<Result>[]> => {
    const outcomes: Outcome<Result>[] = await pool.run(batch);
    return outcomes.map((outcome, i) => [batch[i], outcome]);
  };
  try {
    const batch = [first];
    while (true) {
      const reading = Promise.resolve(rest.next());
      const next = await reading.catch(() => undefined);
      if (!next || next.done || batch.length === size) enqueue(send(batch.splice(0)));
      // A read error is queued in order too, so the output is the same for any number of threads.
      if (!next) enqueue(reading.then(() => []));
      if (!next || next.done) break;
      batch.push(next.value);
      if (pending.length > 4 * threads) yield* await (pending.shift() ?? []);
    }
    for (const work of pending) yield* await work;
  } finally {
    await pool.destroy();
  }
}
