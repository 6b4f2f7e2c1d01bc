import { availableParallelism } from 'node:os';
import { note } from '@theta/kit/terminal';
import { type Job, Worker } from 'bullmq';
import { addressOf, connect, isAbandoned, QUEUE } from '../runners/redis.js';
import { threadRunner } from '../runners/threads.js';
import { Environment } from '../tasks/environment.js';
import type { Batch, Outcome } from '../tasks/task.js';

interface WorkerFlags {
  readonly queue: string;
  readonly plugin?: readonly string[];
  readonly threads?: number;
}

/** A batch whose worker has been silent for this many milliseconds goes to another. */
const LOCK = 6000;

export async function worker(flags: WorkerFlags): Promise<void> {
  const { threads = availableParallelism() } = flags;
  const address = addressOf(flags.queue);
  const environment = await Environment.load(flags.plugin);
  const connection = await connect(flags.queue, { reconnect: true });
  // Tasks run on threads, which leaves this one free to renew its locks.
  const runner = threadRunner(threads, environment, { pinned: false });
  const work = async ({ id = '', data }: Job<Batch>): Promise<Outcome[] | null> =>
    !data.tasks || (await isAbandoned(connection, id)) ? null : runner.run(data, 0);
  const consumer = new Worker(QUEUE, work, {
    connection,
    concurrency: runner.capacity,
    lockDuration: LOCK,
    stalledInterval: LOCK / 4,
    maxStalledCount: 3,
  });
  let connected = true;
  connection.on('close', () => {
    if (connected) note(`Lost ${address}. Trying again every second.`);
    connected = false;
  });
  connection.on('ready', () => {
    connected = true;
    note(`Back on ${address}.`);
  });
  consumer.on('error', (error) => connected && note(`warning: ${error.message}`));
  await consumer.waitUntilReady();
  note(`Working for ${address} on ${runner.description}. Ctrl-C stops.`);
}
