import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort, scratch } from '@theta/testing';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { filesOf } from '../fixtures/index.js';
import { loadEmbed } from '../index.js';

const COMMIT = 'c0ffee'.padEnd(40, '0');
const files = filesOf('bert');
const weights = files['model.safetensors'];

afterEach(() => vi.unstubAllEnvs());

/** A hub with the one model a/tiny, and an empty cache. `faults` spoil downloads of the weights. */
async function startHub(faults = []) {
  const requests = [];
  const server = createServer(({ url, method, headers }, response) => {
    requests.push({ url, method, ...headers });
    if (headers.authorization === 'Bearer wrong') return response.writeHead(401).end();
    if (url.startsWith('/api/models/a/tiny/revision/')) {
      const siblings = Object.keys(files).map((rfilename) => ({ rfilename }));
      return response.end(JSON.stringify({ id: 'a/tiny', sha: COMMIT, siblings }));
    }
    const file = files[url.replace(`/a/tiny/resolve/${COMMIT}/`, '').replace('/store/', '')];
    if (!file) return response.writeHead(404).end();
    if (file === weights && !url.startsWith('/store/')) {
      const checksum = `"${createHash('sha256').update(file).digest('hex')}"`;
      const location = '/store/model.safetensors';
      return response.writeHead(302, { location, 'x-linked-etag': checksum }).end();
    }
    const fault = file === weights && faults.shift();
    const start = fault === 'no range' ? 0 : Number(/\d+/.exec(headers.range) ?? 0);
    const body = fault === 'garble' ? Buffer.from(file).reverse() : file.subarray(start);
    response.writeHead(fault === 'no range' ? 200 : 206, { 'content-length': body.length });
    if (fault !== 'break') return response.end(body);
    response.write(body.subarray(0, 5000));
    hub.breakOff = () => response.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv('HF_HUB_CACHE', scratch());
  vi.stubEnv('HF_HUB_OFFLINE', '');
  vi.stubEnv('HF_TOKEN', '');
  const hub = { requests, breakOff() {} };
  return hub;
}

const load = (options = {}) => loadEmbed({ model: 'a/tiny', threads: 1, ...options });

test('a download shows progress, and then the model needs no network', async () => {
  const { requests } = await startHub();
  const progress = [];
  const embed = await load({ onDownload: (step) => progress.push(step) });
  const [done, total] = [weights.length, weights.length];
  expect(progress.at(-1)).toEqual({ model: 'a/tiny', file: 'model.safetensors', done, total });
  expect(embed.id).toBe('embed|model:a/tiny|revision:c0ffee000000|precision:int8|layer:2');

  requests.length = 0;
  for (const model of ['a/tiny', `a/tiny@${COMMIT}`]) {
    expect(await (await load({ model }))(['The mill.'])).toEqual(await embed(['The mill.']));
  }
  expect(requests).toEqual([]);
});

test.each([[[]], [['no range']]])(
  'a broken download goes on where it stopped: %j',
  async (later) => {
    const hub = await startHub(['break', ...later]);
    const onDownload = ({ done }) => done === 5000 && hub.breakOff();
    await expect(load({ onDownload })).rejects.toThrow(/safetensors: The download broke off/);
    expect((await (await load())(['The mill.']))[0]).toHaveLength(16);
    expect(hub.requests.at(-1).range).toBe('bytes=5000-');
  },
);

test('a garbled download is thrown away', async () => {
  await startHub(['garble']);
  await expect(load()).rejects.toThrow(/does not match its checksum/);
  expect((await (await load())(['The mill.']))[0]).toHaveLength(16);
});

test('two downloads of one model at once both succeed', async () => {
  await startHub();
  const [first, second] = await Promise.all([load(), load()]);
  expect(await first(['The mill.'])).toEqual(await second(['The mill.']));
});

test('an unknown model, a refused key, a read-only cache and no network each say so', async () => {
  await startHub();
  await expect(load({ model: 'a/huge' })).rejects.toThrow(/"a\/huge".*no such model.*404/);
  await expect(load({ model: './no/folder' })).rejects.toThrow(/neither a folder nor/);
  vi.stubEnv('HF_TOKEN', 'wrong');
  await expect(load()).rejects.toThrow(/^(?!.*wrong).*401.*HF_TOKEN/);
  vi.stubEnv('HF_TOKEN', '');
  vi.stubEnv('HF_HUB_CACHE', join(scratch({ file: '' }), 'file'));
  await expect(load()).rejects.toThrow(/cannot be saved here.*HF_HOME/);
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${await freePort()}`);
  await expect(load()).rejects.toThrow(/not cached, and the hub cannot be reached/);
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  await expect(load()).rejects.toThrow(/HF_HUB_OFFLINE is set/);
});
