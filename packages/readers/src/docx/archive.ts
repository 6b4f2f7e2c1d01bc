import { InputError } from '@theta/core';
import JSZip from 'jszip';
import { decode } from '../encoding/decode.js';
import { documentLimits, tooLarge } from '../limits.js';
import { childrenOf, type Element, parseTree } from '../tree.js';

/** The files of a zip archive. Only those that are asked for are unpacked. */
export interface Archive {
  readonly names: readonly string[];
  bytes(name: string): Promise<Uint8Array | undefined>;
  /** The root element of an XML file. */
  xml(name: string): Promise<Element | undefined>;
}

/** The bytes that may still be unpacked. A file and the files imported into it share one. */
export interface Quota {
  bytes: number;
}

/** The error for a Word file that cannot be unpacked or parsed. */
export function damaged(place: string, cause?: unknown): InputError {
  const cure = 'Open it in Word and save it again.';
  return new InputError('This file is damaged or cut short.', { place, cure, cause });
}

/** Opens a zip archive by its central directory. */
export async function openArchive(
  file: Uint8Array,
  place: string,
  quota: Quota = { bytes: documentLimits.bytes },
): Promise<Archive & { quota: Quota }> {
  const zip = await JSZip.loadAsync(file).catch((cause) => Promise.reject(damaged(place, cause)));

  async function bytes(name: string): Promise<Uint8Array | undefined> {
    const entry = zip.file(name) as (JSZip.JSZipObject & Streamed) | null;
    if (!entry) return undefined;
    // Count the unpacked bytes, since a zip bomb can declare a false size.
    return new Promise((resolve, reject) => {
      const stream = entry.internalStream('uint8array');
      const count = ({ length }: Uint8Array): void => {
        quota.bytes -= length;
        if (quota.bytes >= 0) return;
        stream.pause();
        reject(tooLarge('Its unpacked content', place));
      };
      stream
        .on('data', count)
        .accumulate()
        .then(resolve, (cause) => reject(damaged(place, cause)));
    });
  }

  async function xml(name: string): Promise<Element | undefined> {
    const part = await bytes(name);
    if (!part) return undefined;
    const source = (await decode(part, place, {})).trimEnd();
    const [root] = childrenOf(parseTree(source, place, 'xml'));
    // The parser closes unclosed elements, so truncation must be checked separately.
    if (root?.children.length && !source.includes(`</${root.name}`)) throw damaged(place);
    return root;
  }

  return { names: Object.keys(zip.files), bytes, xml, quota };
}

/** A zip archive of these files, not compressed. */
export function pack(files: Readonly<Record<string, string>>): Promise<ArrayBuffer> {
  const zip = new JSZip();
  for (const [name, text] of Object.entries(files)) zip.file(name, new TextEncoder().encode(text));
  return zip.generateAsync({ type: 'arraybuffer' });
}

/** JSZip documents this method, but its types lack it. */
interface Streamed {
  internalStream(type: 'uint8array'): JSZip.JSZipStreamHelper<Uint8Array>;
}
