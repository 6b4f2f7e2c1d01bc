import { availableParallelism } from 'node:os';
import { OptionError, type Topic } from '@theta/core';
import { placeOf } from '@theta/datasets';
import { fromFailure } from '@theta/kit/errors';
import { progressBar } from '@theta/kit/progress';
import { fail } from '@theta/kit/run';
import type { DatasetFlags } from '../options.js';
import { type JobFlags, type JobName, type JobResult, startJob } from './jobs.js';
import { type Done, onThreads } from './threads.js';

/** Threads are slow to start, so they are used only after this many milliseconds of work. */
const WARM_UP = 700;
/**
 * In milliseconds: the work in one batch, and the minimum time per topic for threads to be used.
 */
const [BATCH, WORTH_SENDING] = [40, 2];

/**
 * Runs a job on each topic, on `--threads` threads, and gives the results in the topics' order.
 * A topic that fails is named by its line; with `--keep-going` it is reported and skipped.
 */
export async function* mapTopics<Name extends JobName>(
  topics: AsyncIterable<Topic> | Iterable<Topic>,
  name: Name,
  flags: JobFlags<Name> & DatasetFlags,
  progress?: { logEvery: number },
): AsyncGenerator<{ topic: Topic; result: JobResult<Name> }> {
  const bar = progressBar('Topics done:', progress);
  let count = 0;
  try {
    for await (const [topic, outcome] of outcomes(topics, name, flags)) {
      if ('result' in outcome) {
        if (process.stdout.isTTY) bar.clear();
        yield { topic, result: outcome.result };
      } else {
        const error = fromFailure(outcome.failure, placeOf(topic));
        if (!flags.keepGoing || error instanceof OptionError) throw error;
        fail(error);
      }
      bar.update(++count, Array.isArray(topics) ? topics.length : undefined);
    }
  } finally {
    bar.clear();
  }
}

async function* outcomes<Name extends JobName>(
  topics: AsyncIterable<Topic> | Iterable<Topic>,
  name: Name,
  flags: JobFlags<Name> & DatasetFlags,
): AsyncGenerator<Done<JobResult<Name>>> {
  const work = await startJob(name, flags);
  const threads = flags.threads ?? availableParallelism();
  const rest =
    Symbol.asyncIterator in topics ? topics[Symbol.asyncIterator]() : topics[Symbol.iterator]();
  let [done, spent] = [0, 0];
  try {
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      const useThreads =
        done > 0 &&
        (flags.threads !== undefined || (spent > WARM_UP && spent / done > WORTH_SENDING));
      if (threads > 1 && useThreads) {
        const size = Math.min(500, Math.ceil((BATCH * done) / spent));
        return yield* onThreads(next.value, rest, { threads, size, workerData: { name, flags } });
      }
      const began = performance.now();
      const outcome = await work(next.value);
      spent += performance.now() - began;
      done++;
      yield [next.value, outcome];
    }
  } finally {
    await rest.return?.();
  }
}
