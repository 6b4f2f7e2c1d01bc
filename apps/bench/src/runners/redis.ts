import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, OptionError } from '@theta/core';
import { Redis } from 'ioredis';

/** The BullMQ queue that all runs and workers on a server share. */
export const QUEUE = 'theta-bench';

const TIMEOUT = 5000;

/** The key that a run renews while it lives. The ids of its jobs start with `run` and a hyphen. */
export function heartbeatKey(run: string): string {
  return `${QUEUE}:run:${run}`;
}

/** Whether the run that a job belongs to has stopped. */
export async function isAbandoned(connection: Redis, jobId: string): Promise<boolean> {
  return (await connection.exists(heartbeatKey(jobId.split('-')[0]))) === 0;
}

/** The command that starts a worker for this run, with a placeholder for the password. */
export function workerCommandFor(url: string, plugins: readonly string[]): string {
  const { username, password, searchParams } = new URL(url);
  const login = password || searchParams.has('password') ? `${username}:PASSWORD@` : '';
  const address = addressOf(url).replace('//', () => `//${login}`);
  const words = ['--queue', address, ...plugins.flatMap((file) => ['--plugin', file])];
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return `theta-bench worker ${words.map(quote).join(' ')}`;
}

/** A server's address and database, without the user and the password, fit for messages. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const database = parsed?.pathname.slice(1) || parsed?.searchParams.get('db') || '';
  if (parsed?.host && /^rediss?:$/.test(parsed.protocol) && /^\d*$/.test(database)) {
    return `${parsed.protocol}//${parsed.host}${database && `/${database}`}`;
  }
  throw new OptionError('--queue is not a Redis address.', {
    cure: 'Write it as redis://host:port, or redis://:password@host:port/0 with the password URL-encoded.',
  });
}

/** Connects within seconds or throws. With `reconnect`, a connection lost later is made again. */
export async function connect(url: string, { reconnect = false } = {}): Promise<Redis> {
  const place = addressOf(url);
  let connected = false;
  let reason = 'no answer';
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (reconnect && connected ? 1000 : null),
  });
  redis.on('error', (error: NodeJS.ErrnoException) => {
    reason = error.code ?? error.message;
  });
  // ioredis would go on in database 0 if the server lacks the one that is asked for.
  const ready = redis
    .connect()
    .then(() => (redis.options.db ? redis.select(redis.options.db) : undefined))
    .then(
      () => true,
      () => false,
    );
  connected = await Promise.race([ready, sleep(TIMEOUT, false, { ref: false })]);
  if (connected) return redis;
  redis.disconnect();
  throw new InputError(`Redis cannot be reached (${reason}).`, {
    place,
    cure: 'Check that it is running, and check the address, the database and the password.',
  });
}
