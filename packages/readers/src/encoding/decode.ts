import { InputError } from '@theta/core';

/** How bytes become text. */
export interface DecodeOptions {
  /** A WHATWG label such as `windows-1251`. Default: detected. A byte-order mark overrides it. */
  readonly encoding?: string;
  /** Called for each guess that was made, and for each part that could not be read. */
  readonly onWarning?: (message: string) => void;
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/**
 * A function that turns a file's chunks into text: one call each, and `end` on the last. It reads
 * UTF-8 until it meets invalid bytes, and only then loads the libraries for other encodings.
 * @internal
 */
export function createDecoder(
  place: string,
  options: DecodeOptions,
): (chunk: Uint8Array, end: boolean) => Promise<string> {
  let other: ((bytes: Uint8Array, end: boolean) => string) | undefined;
  let carry: Uint8Array = new Uint8Array();
  let before: 'nothing' | 'ascii' | 'utf-8' = 'nothing';
  return async (chunk, end) => {
    const all = carry.length > 0 ? concat(carry, chunk) : chunk;
    const bytes = end ? all : all.subarray(0, lastCharacterStart(all));
    carry = all.subarray(bytes.length);
    if (bytes.length === 0 && !end) return '';
    let text = other || options.encoding !== undefined ? undefined : asUtf8(bytes);
    if (text === undefined || text.includes('\0')) {
      other ??= (await import('./other-encodings.js')).decoderFor(all, before, place, options);
      text = other(bytes, end);
      if (text.includes('\0')) {
        const cure = 'Save or export it as plain text.';
        throw new InputError('It holds NUL bytes, so it is a binary file, not text.', {
          place,
          cure,
        });
      }
    }
    const isStart = before === 'nothing';
    if (before !== 'utf-8') before = text.length < bytes.length ? 'utf-8' : 'ascii';
    return isStart ? text.replace(/^\ufeff/, '') : text;
  };
}

/**
 * A whole file as text, without its byte-order mark.
 * @internal
 */
export function decode(bytes: Uint8Array, place: string, options: DecodeOptions): Promise<string> {
  return createDecoder(place, options)(bytes, true);
}

/**
 * HTML or XML as text. The encoding that it declares counts only if it is not UTF-8.
 * @internal
 */
export async function decodeMarkup(
  bytes: Uint8Array,
  place: string,
  options: DecodeOptions,
): Promise<string> {
  if (options.encoding !== undefined || asUtf8(bytes) !== undefined)
    return decode(bytes, place, options);
  const { declaredEncoding } = await import('./other-encodings.js');
  return decode(bytes, place, { ...options, encoding: declaredEncoding(bytes) });
}

/**
 * Text with every line end as LF.
 * @internal
 */
export function unixLines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The text, if the bytes are valid UTF-8. */
export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Where a UTF-8 character starts that the chunk's end may have cut. */
function lastCharacterStart(bytes: Uint8Array): number {
  for (let i = bytes.length - 1; i >= bytes.length - 3 && bytes[i] >= 0x80; i--) {
    if (bytes[i] >= 0xc0) return i;
  }
  return bytes.length;
}

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
