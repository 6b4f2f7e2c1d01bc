/**
 * Long work as a generator that yields wherever it may pause. One definition then serves both
 * `runSync` and `runAsync`.
 * @internal
 */
export type Steps<Result> = Generator<void, Result, void>;

/** The milliseconds of work between two pauses. */
const SLICE = 12;

/** Does the work without a pause. @internal */
export function runSync<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Does the work, and lets the event loop run in between. Rejects once aborted. @internal */
export async function runAsync<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let resumed = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - resumed < SLICE) continue;
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    resumed = performance.now();
  }
}

/** `items.map(work)`, in steps. @internal */
export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (let i = 0; i < items.length; i++) {
    results.push(work(items[i], i));
    if (i % 64 === 63) yield;
  }
  return results;
}
