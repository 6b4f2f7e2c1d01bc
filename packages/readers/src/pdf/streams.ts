import { Inflate } from 'pako';
import { documentLimits, tooLarge } from '../limits.js';

/**
 * A PDF's objects as text, those in compressed object streams too. Since PDF.js inflates without
 * limit, every stream that it will read is measured on the way.
 */
export function unpackObjects(bytes: Uint8Array, place: string): string {
  const decoder = new TextDecoder('latin1');
  const source = decoder.decode(bytes);
  const objects = [source];
  let room: number = documentLimits.bytes;

  /** Counts the inflated bytes through every layer of compression. PDF.js reports any damage. */
  function inflaterFor(start: Uint8Array, holdsObjects: boolean, depth: number): Inflate | null {
    // A zlib header is a multiple of 31.
    if ((start[0] & 15) !== 8 || (start[0] * 256 + start[1]) % 31 !== 0) return null;
    const inflater = new Inflate();
    let inner: Inflate | null | undefined;
    inflater.onData = (chunk) => {
      room -= chunk.length;
      if (room < 0 || depth > documentLimits.nesting) throw tooLarge('Its unpacked content', place);
      if (inner === undefined) inner = inflaterFor(chunk, holdsObjects, depth + 1);
      if (inner) inner.push(chunk);
      else if (holdsObjects) objects.push(decoder.decode(chunk));
    };
    return inflater;
  }

  for (const { 0: keyword, index } of source.matchAll(/(?<!end)stream(\r\n|.|\n|\r)/g)) {
    const before = source.slice(Math.max(0, index - 1000), index);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    if (/\/(Subtype\s*\/Image|EmbeddedFile)\b/.test(dictionary)) continue;
    const data = bytes.subarray(index + keyword.length);
    inflaterFor(data, dictionary.includes('/ObjStm'), 0)?.push(data);
  }
  return objects.join('');
}
