import { Piscina } from 'piscina';
import type { Environment } from '../tasks/environment.js';
import { Executor } from '../tasks/executor.js';
import { type Batch, namedScorerOf, type Outcome, type Task } from '../tasks/task.js';
import type { Runner } from './runner.js';

/** Searches make much short-lived garbage. With Node's 48 MB it is collected far more often. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

/**
 * Runs batches on threads, which load the same plugins as this process. With `pinned`, each thread
 * is a separate worker, so that a topic's tasks can go to the same thread; else the threads count
 * as one worker.
 */
export function threadRunner(
  threads: number,
  environment: Environment,
  { pinned = true } = {},
): Runner {
  const pools: Piscina[] = [];
  const plugins = environment.plugins.map(({ file }) => file);
  const executor = new Executor(environment);
  let mainThread: Promise<Outcome[]> = Promise.resolve([]);
  /** One batch at a time, so that the scorer's own limit on parallel calls holds. */
  const runOnMainThread = (batch: Batch): Promise<Outcome[]> => {
    mainThread = mainThread.then(() => executor.run(batch));
    return mainThread;
  };
  return {
    description: `${threads} ${threads === 1 ? 'thread' : 'threads'}`,
    workers: pinned ? threads : 1,
    capacity: pinned ? 2 : 2 * threads,
    async run(batch, worker) {
      pools[worker] ??= startPool(pinned ? 1 : threads, plugins);
      const isMain = (task: Task): boolean => namedScorerOf(task)?.mainThread === true;
      const [here, there] = [
        batch.tasks.filter(isMain),
        batch.tasks.filter((task) => !isMain(task)),
      ];
      const [ofMain, ofPool]: Outcome[][] = await Promise.all([
        here.length > 0 ? runOnMainThread({ ...batch, tasks: here }) : [],
        there.length > 0 ? pools[worker].run({ ...batch, tasks: there }) : [],
      ]);
      return batch.tasks.map((task) => (isMain(task) ? ofMain : ofPool).shift() as Outcome);
    },
    async close() {
      await Promise.all(pools.map((pool) => pool.destroy()));
    },
  };
}

function startPool(threads: number, plugins: readonly string[]): Piscina {
  const filename = new URL('./worker.js', import.meta.url).href;
  const size = { minThreads: threads, maxThreads: threads };
  const pool = new Piscina({ filename, workerData: { plugins }, resourceLimits, ...size });
  // A thread that dies between batches is replaced, and no task is lost.
  return pool.on('error', () => {});
}
