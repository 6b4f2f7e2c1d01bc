import { Inflate } from 'pako';
import { latin1 } from '../formats.js';
import { documentLimits, tooLarge } from '../limits.js';

const KEYWORD = Array.from('stream', (letter) => letter.charCodeAt(0));

/** PDF.js inflates without limit, so the streams that it will read are measured first. */
export function checkStreams(bytes: Uint8Array, place: string): void {
  let room: number = documentLimits.bytes;

  /** Counts what comes out, through every layer of compression. Damage is left for PDF.js to judge. */
  function inflaterFor(start: Uint8Array, depth: number): Inflate | null {
    // A zlib header is a multiple of 31.
    if ((start[0] & 15) !== 8 || (start[0] * 256 + start[1]) % 31 !== 0) return null;
    const inflater = new Inflate();
    let inner: Inflate | null | undefined;
    inflater.onData = (chunk) => {
      room -= chunk.length;
      if (room < 0 || depth > documentLimits.nesting) throw tooLarge('Its unpacked content', place);
      if (inner === undefined) inner = inflaterFor(chunk, depth + 1);
      inner?.push(chunk);
    };
    return inflater;
  }

  for (let at = bytes.indexOf(KEYWORD[0]); at >= 0; at = bytes.indexOf(KEYWORD[0], at + 1)) {
    if (!KEYWORD.every((code, i) => bytes[at + i] === code)) continue;
    const end = at + KEYWORD.length;
    const data = bytes.subarray(end + (bytes[end] === 13 && bytes[end + 1] === 10 ? 2 : 1));
    const inflater = inflaterFor(data, 0);
    if (!inflater) continue;
    const before = latin1(bytes.subarray(Math.max(0, at - 1000), at), 1000);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    if (!/\/(Subtype\s*\/Image|EmbeddedFile)\b/.test(dictionary)) inflater.push(data);
  }
}
