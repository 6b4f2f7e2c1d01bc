import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  bench,
  benchPath,
  describeWith,
  examplePath,
  freePort,
  loadTopics,
  readResults,
  scratch,
  start,
  startBench,
} from '@theta/testing';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';

// These start whole runs, which a busy machine slows many times over.
vi.setConfig({ testTimeout: 300_000 });

const topics = loadTopics(examplePath).slice(0, 2);
const PASSWORD = 'sesame-42';

// With GATE set, the scorer says so in that file and then stands still, in the midst of a task.
const plugin = `import { writeFileSync } from 'node:fs';
import { fromFunction } from '@theta/scoring';
export const words = fromFunction((text, topic) => {
  if (process.env.GATE && topic.id === '${topics[1].id}') {
    writeFileSync(process.env.GATE, '');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  return new Set(text.split(/\\s+/)).size;
}, { name: 'words' });`;

function setUp() {
  const data = topics.map((topic) => JSON.stringify(topic)).join('\n');
  const folder = scratch({
    'data.jsonl': data,
    'mine.mjs': plugin,
    'other.mjs': `${plugin}\n// 2`,
  });
  const [out, gate, mine, other] = ['out', 'gate', 'mine.mjs', 'other.mjs'].map((name) =>
    join(folder, name),
  );
  const args = [
    'run',
    'importance',
    'systems',
    '--dataset',
    join(folder, 'data.jsonl'),
    '--plugin',
    mine,
    '--out',
    out,
  ];
  return { out, gate, mine, other, args };
}

const until = (condition) => expect.poll(condition, { timeout: 90_000 }).toBeTruthy();
const logsIn = (out) => readdirSync(join(out, 'tasks')).map((name) => join(out, 'tasks', name));

function findingsIn(out) {
  const { run, ...findings } = readResults(out);
  return findings;
}

let reference: ReturnType<typeof findingsIn>;
async function onOneThread() {
  if (reference) return reference;
  const { args, out } = setUp();
  expect((await bench([...args, '--threads', '1'])).status).toBe(0);
  reference = findingsIn(out);
  expect(reference.sections.map(({ status }) => status)).toEqual(['done', 'done']);
  return reference;
}

test('a run that is killed resumes past a half-written result, and finds the same', async () => {
  const { args, out, gate } = setUp();
  const first = startBench([...args, '--threads', '1'], { GATE: gate });
  await until(() => existsSync(gate) && logsIn(out).some((log) => statSync(log).size > 1000));
  first.child.kill('SIGKILL');
  await first.ended;
  expect((await bench(['report', out])).stderr).toContain('Its run has not finished.');
  appendFileSync(logsIn(out)[0], '{"key":"0123');

  const { status, stderr } = await bench([...args, '--threads', '2']);
  expect([status, stderr]).toEqual([0, expect.stringContaining('half-written')]);
  const { computed, reused } = readResults(out).run.tasks;
  expect(Math.min(computed, reused)).toBeGreaterThan(0);
  expect(findingsIn(out)).toEqual(await onOneThread());
});

test('a full disk stops the run with a message, and loses no finished work', async () => {
  const { args, out } = setUp();
  const limited = ['-c', 'ulimit -f 40 && exec "$@"', 'sh', process.execPath, benchPath, ...args];
  const { status, stderr } = await start('sh', limited).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining('A result could not be stored')]);
  expect((await bench(args)).status).toBe(0);
  expect(readResults(out).run.tasks.reused).toBeGreaterThan(0);
  expect(findingsIn(out)).toEqual(await onOneThread());
});

test.each(['closed', 'silent'])(
  'a Redis port that is %s is reported, without the password',
  async (kind) => {
    const port = await freePort();
    if (kind === 'silent') {
      const server = createServer((socket) => socket.resume()).listen(port, '127.0.0.1');
      onTestFinished(() => void server.close());
      await once(server, 'listening');
    }
    const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    const { status, stderr } = await bench([...setUp().args, '--queue', url]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining(`127.0.0.1:${port}: Redis cannot be reached`),
    ]);
    expect(stderr).not.toContain(PASSWORD);
  },
);

describeWith('redis-server', 'through Redis', () => {
  async function startRedis() {
    const port = String(await freePort());
    const settings = ['--bind', '127.0.0.1', '--port', port, '--requirepass', PASSWORD];
    const server = start('redis-server', [...settings, '--save', '', '--dir', scratch()]);
    await until(() => server.output.stdout.includes('Ready to accept'));
    return { server, url: `redis://:${PASSWORD}@127.0.0.1:${port}` };
  }

  async function startWorker(url, file, env) {
    const worker = startBench(['worker', '--queue', url, '--plugin', file, '--threads', '1'], env);
    await until(() => worker.output.stderr.includes('Working for'));
    return worker;
  }

  test('two workers find the same as one thread, and the password is written nowhere', async () => {
    const { args, out, mine } = setUp();
    const { url } = await startRedis();
    const workers = await Promise.all([startWorker(url, mine), startWorker(url, mine)]);
    const run = await bench([...args, '--queue', url]);
    expect(run.status, run.stderr).toBe(0);
    expect(findingsIn(out)).toEqual(await onOneThread());
    const written = [run, workers.map(({ output }) => output), readResults(out)];
    expect(JSON.stringify(written)).not.toContain(PASSWORD);
  });

  test('the tasks of a worker that is killed go to another', async () => {
    const { args, out, mine, gate } = setUp();
    const { url } = await startRedis();
    const doomed = await startWorker(url, mine, { GATE: gate });
    const run = bench(args, { THETA_QUEUE: url });
    await until(() => existsSync(gate));
    doomed.child.kill('SIGKILL');
    await startWorker(url, mine);
    expect((await run).status).toBe(0);
    expect(findingsIn(out)).toEqual(await onOneThread());
  });

  test('a worker refuses the tasks of a plugin that differs from its own', async () => {
    const { args, out, other } = setUp();
    const { url } = await startRedis();
    await startWorker(url, other);
    const { status, stderr } = await bench([...args.toSpliced(2, 1), '--queue', url]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('a different plugin for "words"'),
    ]);
    expect(readResults(out).failures.map(({ task }) => task)).toEqual([
      'score with words (plugin)',
    ]);
  });

  test('a run waits for workers, and ends with a message when Redis goes away', async () => {
    const { server, url } = await startRedis();
    const run = startBench([...setUp().args, '--queue', url]);
    await until(() => run.output.stderr.includes('Waiting for workers'));
    server.child.kill('SIGKILL');
    const { status, stderr } = await run.ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining('The queue failed')]);
  });

  /** A client of the test's own, and the ids of the jobs that the server holds. */
  function inspect(url) {
    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    return { redis, jobs: () => redis.keys('bull:theta-bench:*-*[0-9]') };
  }

  test("the printed worker command has the run's database and plugins, and works", async () => {
    const { args, out, mine } = setUp();
    const { url } = await startRedis();
    // A worker in another database is of no use to the run.
    await startWorker(url, mine);
    const run = startBench([...args, '--queue', `${url}/3`]);
    await until(() => /Waiting for workers.*\n/.test(run.output.stderr));
    const command = /theta-bench (worker .*)/.exec(run.output.stderr)[1];
    startBench([...command.replace('PASSWORD', PASSWORD).split(' '), '--threads', '1']);
    expect((await run.ended).status).toBe(0);
    expect(findingsIn(out)).toEqual(await onOneThread());
    const { status, stderr } = await bench(['worker', '--queue', `${url}/99`]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('/99: Redis cannot be reached')]);
  });

  test('jobs that Redis loses on a live connection are sent again', async () => {
    const { args, out, mine } = setUp();
    const { url } = await startRedis();
    const { redis, jobs } = inspect(url);
    const run = startBench([...args, '--queue', url]);
    const waiting = () => until(async () => (await redis.llen('bull:theta-bench:wait')) > 1);
    await waiting();
    await redis.flushdb();
    await waiting();
    // As when keys are evicted: first the list without its jobs, then a job without its list.
    await redis.del('bull:theta-bench:wait');
    await waiting();
    await redis.del(`bull:theta-bench:${await redis.lindex('bull:theta-bench:wait', 0)}`);
    await startWorker(url, mine);
    expect((await run.ended).status, run.output.stderr).toBe(0);
    expect(findingsIn(out)).toEqual(await onOneThread());
    expect(await jobs()).toEqual([]);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
    'a run that gets %s leaves no job',
    async (signal) => {
      const { args, mine, gate } = setUp();
      const { url } = await startRedis();
      const { redis, jobs } = inspect(url);
      const run = startBench([...args, '--queue', url]);
      await until(async () => (await jobs()).length > 1);
      run.child.kill(signal);
      await run.ended;
      expect(run.child.signalCode).toBe(signal);
      if (signal === 'SIGKILL') {
        // It cannot clean up, so workers drop its jobs once its heartbeat has run out.
        await until(async () => (await redis.keys('theta-bench:run:*')).length === 0);
        await startWorker(url, mine, { GATE: gate });
        await until(async () => (await jobs()).length === 0);
      }
      expect([await jobs(), existsSync(gate)]).toEqual([[], false]);
    },
  );

  test('a wrong password is reported and not repeated', async () => {
    const { url } = await startRedis();
    const { status, stderr } = await bench(['worker', '--queue', url.replace(PASSWORD, 'guess-7')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('WRONGPASS')]);
    expect(stderr).not.toContain('guess-7');
  });
});
