import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { constants, type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@theta/core';
import { hubHeaders, refusal } from './hub.js';

/** Bytes so far, and in all if the hub says. */
type OnBytes = (done: number, total?: number) => void;

/** Milliseconds without a byte after which a download counts as broken. */
const STALL = 20_000;

/**
 * Downloads a file to `path`, which exists only once the file is whole. An interrupted download
 * goes on from where it stopped.
 */
export async function download(
  url: string,
  path: string,
  place: string,
  onBytes: OnBytes,
): Promise<void> {
  const partial = `${path}.incomplete`;
  const file = await openPartial(partial);
  try {
    const checksum = await checksumOf(url);
    await fetchRest(url, file, place, onBytes).finally(() => file.close());
    if (checksum && checksum !== (await sha256(partial))) {
      await rm(partial, { force: true });
      const cure = 'Run again to download it afresh.';
      throw new InputError('The download does not match its checksum.', { place, cure });
    }
    await rename(partial, path);
  } catch (cause) {
    await file.close();
    // Another process has finished the same download.
    if (existsSync(path)) return;
    if (cause instanceof InputError) throw cause;
    const full = (cause as NodeJS.ErrnoException).code === 'ENOSPC';
    throw new InputError(full ? 'The disk is full.' : 'The download broke off.', {
      place,
      cure: 'Run again, and it goes on from where it stopped.',
      cause,
    });
  }
}

async function openPartial(path: string): Promise<FileHandle> {
  try {
    await mkdir(dirname(path), { recursive: true });
    return await open(path, constants.O_CREAT | constants.O_WRONLY);
  } catch (cause) {
    const cure = 'Set HF_HOME to a folder that you can write to.';
    throw new InputError('A model cannot be saved here.', { place: dirname(path), cure, cause });
  }
}

/** The hub gives a large file's SHA-256 as its ETag, before it redirects to the file. */
async function checksumOf(url: string): Promise<string | undefined> {
  const { headers } = await fetch(url, {
    method: 'HEAD',
    redirect: 'manual',
    headers: hubHeaders(),
    signal: AbortSignal.timeout(STALL),
  });
  return (headers.get('x-linked-etag') ?? headers.get('etag'))?.match(/\b[0-9a-f]{64}\b/)?.[0];
}

async function fetchRest(
  url: string,
  file: FileHandle,
  place: string,
  onBytes: OnBytes,
): Promise<void> {
  const { size } = await file.stat();
  const controller = new AbortController();
  const stall = setTimeout(() => controller.abort(), STALL);
  try {
    const headers = { ...hubHeaders(), range: `bytes=${size}-` };
    const response = await fetch(url, { headers, signal: controller.signal });
    // 416: there is nothing past the bytes that we have.
    if (response.status === 416) return;
    if (!response.ok) throw refusal(response.status, place);
    let done = response.status === 206 ? size : 0;
    const total = done + Number(response.headers.get('content-length') ?? Number.NaN);
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      // Writing by position lets two processes download one file at the same time.
      await file.write(chunk, 0, chunk.length, done);
      done += chunk.length;
      onBytes(done, total || undefined);
      stall.refresh();
    }
  } finally {
    clearTimeout(stall);
  }
}

/** A file's SHA-256, in hex. */
export async function sha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
