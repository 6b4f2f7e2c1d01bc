import type { Stats } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { InputError, LimitError } from '@theta/core';
import { limits, tooLarge } from '../limits.js';
import { codeOf, explain } from './errors.js';
import { lengthOf, peek } from './peek.js';

export { extensionOf } from '@theta/readers';

const CHUNK = 2 ** 16;

/** The name of a path in messages. */
export function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** The stats of a path; undefined for stdin. */
export async function statOf(path: string): Promise<Stats | undefined> {
  if (path === '-') return undefined;
  return stat(path).catch((error: unknown) => Promise.reject(explain(error, path)));
}

/** The bytes of a file or of stdin, decompressed if they are gzip. */
export async function* streamBytes(path: string): AsyncGenerator<Buffer> {
  try {
    const [head, chunks] = await peek(rawBytes(path), (seen) => lengthOf(seen) >= 2);
    const [first, second] = Buffer.concat(head, 2);
    yield* first === 0x1f && second === 0x8b ? gunzip(chunks, nameOf(path)) : chunks;
  } catch (error) {
    throw explain(error, nameOf(path));
  }
}

/** All of `streamBytes`, up to the limit. */
export function readBytes(path: string): Promise<Buffer> {
  return collect(streamBytes(path), nameOf(path));
}

/** All of a stream, up to the limit. */
export async function collect(stream: AsyncIterable<Buffer>, place: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limits.bytes) throw tooLarge('Its content', place);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

// A plain loop, because Node's streams take longer to load than a small file takes to read.
async function* rawBytes(path: string): AsyncGenerator<Buffer> {
  if (path === '-') return yield* process.stdin;
  const file = await open(path);
  try {
    while (true) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK), 0, CHUNK, null);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

async function* gunzip(chunks: AsyncIterable<Buffer>, place: string): AsyncGenerator<Buffer> {
  const [zlib, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  const stream = zlib.createGunzip({ chunkSize: CHUNK });
  pipeline(chunks, stream, () => {}); // Errors surface in the loop below.
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > limits.freeBytes && size > stream.bytesWritten * limits.expansion) {
        throw new LimitError(
          `Decompressed, it is larger than the limit of ${limits.expansion} times its size.`,
          {
            place,
            cure: 'If you trust it, decompress it first.',
          },
        );
      }
      yield chunk;
    }
  } catch (cause) {
    if (!codeOf(cause)?.startsWith('Z_')) throw cause;
    const cure = 'Copy or compress it again.';
    throw new InputError('This gzip file is damaged or cut short.', { place, cure, cause });
  }
}
