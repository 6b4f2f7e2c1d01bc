// What each thread of the pool runs.
import { toFailure } from '@theta/kit/errors';
import { workerData } from 'piscina';
import { Environment } from './tasks/environment.js';
import { Executor } from './tasks/executor.js';
import type { Batch, Outcome } from './tasks/task.js';

// A plugin may load on the main thread but fail here. Every task then fails with that error.
const executor = await Environment.load(workerData.plugins).then(
  (environment) => new Executor(environment),
  toFailure,
);

export default async function runBatch(batch: Batch): Promise<Outcome[]> {
  if (executor instanceof Executor) return executor.run(batch);
  return batch.tasks.map(() => ({ failure: executor }));
}
