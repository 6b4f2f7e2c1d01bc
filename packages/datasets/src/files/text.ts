import { createDecoder, decode, unixLines } from '@theta/readers';
import { limits, tooLarge } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { nameOf, readBytes, streamBytes } from './bytes.js';

export { unixLines } from '@theta/readers';

/** A whole file (or stdin, for `-`) as text: decompressed and decoded, with no byte-order mark. */
export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  return decode(await readBytes(path), nameOf(path), options);
}

/** The lines of a file of any size, without their ends (LF, CRLF or CR). Blank lines are kept. */
export async function* readLines(path: string, options: ReadOptions = {}): AsyncGenerator<string> {
  for await (const lines of splitLines(streamText(path, options), nameOf(path))) {
    for (const line of lines) yield line;
  }
}

/** A file's text in chunks, with every line end as LF. */
export function streamText(path: string, options: ReadOptions): AsyncGenerator<string> {
  return decodeChunks(streamBytes(path), nameOf(path), options);
}

/** A stream of bytes as text, with every line end as LF. */
export async function* decodeChunks(
  bytes: AsyncGenerator<Buffer>,
  place: string,
  options: ReadOptions,
): AsyncGenerator<string> {
  const decodeChunk = createDecoder(place, options);
  let head: Buffer | undefined = Buffer.alloc(0);
  let afterReturn = false;
  for await (const chunk of bytes) {
    // A pipe may give a byte at a time, and a byte-order mark must be seen whole.
    if (head) head = Buffer.concat([head, chunk]);
    if (head && head.length < 4) continue;
    const text = await decodeChunk(head ?? chunk, false);
    head = undefined;
    if (text === '') continue;
    yield unixLines(afterReturn && text[0] === '\n' ? text.slice(1) : text);
    afterReturn = text.endsWith('\r');
  }
  yield unixLines(await decodeChunk(head ?? Buffer.alloc(0), true));
}

/** Lines in batches, since a promise for each line would cost more than reading it. */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  name: string,
): AsyncGenerator<string[]> {
  let rest = '';
  let count = 0;
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    if (lines[0].length > limits.bytes) {
      throw tooLarge('This line', `${name}:${count + 1}`);
    }
    rest = lines.pop() ?? '';
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  if (rest !== '') yield [rest];
}
