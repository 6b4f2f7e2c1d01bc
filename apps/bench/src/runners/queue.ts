import { InputError } from '@theta/core';
import { note } from '@theta/kit/terminal';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Batch, Outcome } from '../tasks/task.js';
import { addressOf, connect, heartbeatKey, isAbandoned, QUEUE, workerCommandFor } from './redis.js';
import type { Runner } from './runner.js';

/** The maximum batches in flight: enough for hundreds of threads, and little memory for Redis. */
const CAPACITY = 512;
/** Milliseconds between two checks of the jobs, and the seconds that a heartbeat lasts. */
const [CHECK_INTERVAL, HEARTBEAT] = [1000, 8];
/** How many times a lost batch is sent before the run fails. */
const ATTEMPTS = 4;

/** The result of a job. A worker returns null if the job's run had no heartbeat. */
type JobResult = Outcome[] | Error | 'lost' | null;

/**
 * Runs batches on `theta-bench worker` processes. Redis keeps nothing that a run depends on: a job
 * that it loses is sent again. `plugins` are for the worker's command that the run prints.
 */
export async function queueRunner(url: string, plugins: readonly string[] = []): Promise<Runner> {
  const connection = await connect(url);
  const queue = new Queue<Batch>(QUEUE, {
    connection,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // Read from the start of the stream so as to miss nothing; other runs' events are ignored.
  const events = new QueueEvents(QUEUE, { connection, lastEventId: '0-0' });
  const waiting = new Map<string, (result: JobResult) => void>();
  events.on('completed', ({ jobId, returnvalue }) =>
    waiting.get(jobId)?.(returnvalue as unknown as JobResult),
  );
  events.on('failed', ({ jobId, failedReason }) => waiting.get(jobId)?.(new Error(failedReason)));

  let broken: InputError | undefined;
  function giveUp(reason: Error): InputError {
    broken ??= new InputError(`The queue failed (${reason.message.replace(/\.$/, '')}).`, {
      place: addressOf(url),
      cure: 'Finished work is kept: once Redis is available again, the same command resumes.',
    });
    for (const settle of waiting.values()) settle(broken);
    return broken;
  }
  connection.on('end', () => giveUp(new Error('the connection was lost')));
  queue.on('error', giveUp);
  events.on('error', giveUp);

  const run = crypto.randomUUID().replaceAll('-', '');
  let [sent, isClosed] = [0, false];
  let missing: string[] = [];
  /** A job that has just finished is missing too, so only one that is missing twice is lost. */
  async function check(): Promise<void> {
    if (isClosed) return;
    await connection.set(heartbeatKey(run), '', 'EX', HEARTBEAT);
    const now = await missingJobs(queue, connection, [...waiting.keys()]);
    for (const id of now) if (missing.includes(id)) waiting.get(id)?.('lost');
    missing = now;
    setTimeout(() => check().catch(giveUp), CHECK_INTERVAL).unref();
  }
  await Promise.all([check(), removeAbandonedJobs(queue, connection)]).catch(giveUp);

  const reminder = setTimeout(async () => {
    // Redis lists the clients of all its databases.
    const workers = await queue.getWorkers().catch(() => undefined);
    if (workers?.every(({ db }) => db !== undefined && Number(db) !== connection.options.db)) {
      note(`Waiting for workers. Start some with: ${workerCommandFor(url, plugins)}`);
    }
  }, 3000);

  async function send(batch: Batch): Promise<JobResult> {
    const jobId = `${run}-${sent++}`;
    const result = await new Promise<JobResult>((settle) => {
      waiting.set(jobId, settle);
      if (!isClosed) queue.add('batch', batch, { jobId }).catch(giveUp);
    });
    waiting.delete(jobId);
    // Remove the job, since Redis may have lost only part of its data.
    if (result === 'lost') await queue.remove(jobId).catch(giveUp);
    return result;
  }

  return {
    description: 'workers behind a Redis queue',
    workers: 1,
    capacity: CAPACITY,
    async run(batch) {
      for (let losses = 0; !broken && losses < ATTEMPTS; ) {
        const result = await send(batch);
        if (result instanceof Error) throw result;
        if (Array.isArray(result)) return result;
        if (result === 'lost') losses++;
        // The heartbeat was lost or late, and workers drop this run's jobs until it is back.
        else await connection.set(heartbeatKey(run), '', 'EX', HEARTBEAT).catch(giveUp);
      }
      throw giveUp(new Error('Redis keeps losing jobs, as it does when it is short of memory'));
    },
    async close() {
      isClosed = true;
      clearTimeout(reminder);
      if (connection.status === 'ready') {
        await connection.del(heartbeatKey(run)).catch(() => {});
        await removeAbandonedJobs(queue, connection).catch(() => {});
      }
      await Promise.allSettled([events.close(), queue.close()]);
      connection.disconnect();
    },
  };
}

/** The jobs that Redis has no data for, or that are neither waiting nor being worked on. */
async function missingJobs(
  queue: Queue,
  connection: Redis,
  ids: readonly string[],
): Promise<string[]> {
  const [listed, ...stored] = await Promise.all([
    queue.getRanges(['waiting', 'active'], 0, -1),
    ...ids.map((id) => connection.exists(queue.toKey(id))),
  ]);
  const known = new Set(listed);
  return ids.filter((id, i) => !stored[i] || !known.has(id));
}

/** Removes the waiting jobs of the runs that have no heartbeat. A running job removes itself. */
async function removeAbandonedJobs(queue: Queue, connection: Redis): Promise<void> {
  const ids = await queue.getRanges(['waiting'], 0, -1);
  await Promise.all(ids.map(async (id) => (await isAbandoned(connection, id)) && queue.remove(id)));
}
