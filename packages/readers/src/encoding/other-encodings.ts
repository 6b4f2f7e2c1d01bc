import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding.js';
import { InputError, OptionError } from '@theta/core';
import chardet from 'chardet';

type Decoder = (bytes: Uint8Array, end: boolean) => string;

const WESTERN = 'windows-1252';
/** A well-formed UTF-8 character of several bytes, else one stray byte. */
const HIGH_BYTES =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** A decoder for the rest of a file, from the first chunk that is not read as plain UTF-8. */
export function decoderFor(
  chunk: Uint8Array,
  before: 'nothing' | 'ascii' | 'utf-8',
  place: string,
  { encoding, onWarning }: { encoding?: string; onWarning?: (message: string) => void },
): Decoder {
  const named = encoding === undefined ? undefined : checkEncoding(encoding);
  if (before === 'nothing') {
    if (/^(\xff\xfe\0\0|\0\0\xfe\xff)/.test(isomorphicDecode(chunk.subarray(0, 4)))) {
      throw new InputError('UTF-32 cannot be read.', { place, cure: 'Save it as UTF-8.' });
    }
    const known = getBOMEncoding(chunk) ?? named ?? unmarkedUtf16(chunk);
    if (known && (named || known !== 'utf-8')) return strictDecoder(known, place);
  }
  const first = Math.max(0, chunk.findIndex((byte) => byte >= 0x80 || byte === 0) - 1024);
  const sample = chunk.subarray(first, first + 2 ** 14);
  const raw = isomorphicDecode(sample);
  if (raw.includes('\0') || (raw.match(/[^\s -\xff]/g)?.length ?? 0) > raw.length / 20) {
    const cure = 'Save or export it as plain text.';
    throw new InputError('It holds control bytes, so it is a binary file, not text.', {
      place,
      cure,
    });
  }
  const high = raw.match(HIGH_BYTES) ?? [];
  const isMostlyUtf8 =
    before === 'utf-8' || high.filter(({ length }) => length > 1).length >= high.length / 2;
  const guess = isMostlyUtf8 ? WESTERN : guessEncoding(sample, place);
  const what = isMostlyUtf8 ? 'Some bytes are not UTF-8, and were' : 'Not UTF-8, so it was';
  onWarning?.(
    `${place}: ${what} read as ${guess.replace(/^w/, 'W')}. If that is wrong, use --encoding.`,
  );
  return isMostlyUtf8 ? decodeWithStrayBytes : strictDecoder(guess, place);
}

/** The legacy encoding that HTML or XML declares. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const declaration = /<(?:meta|\?xml)\s[^<>]*?(?:charset|encoding)\s*=\s*["']?(?!utf)([\w-]+)/i;
  return standardName(declaration.exec(isomorphicDecode(bytes.subarray(0, 4096)))?.[1] ?? '');
}

/** chardet's guess, if it is confident. A text with only a few accents is taken as Windows-1252. */
function guessEncoding(sample: Uint8Array, place: string): string {
  const guesses = chardet.analyse(sample).flatMap(({ name, confidence }) => {
    const encoding = standardName(name);
    return encoding && !encoding.startsWith('utf') ? { encoding, confidence } : [];
  });
  const western = guesses.find(({ encoding }) => encoding === WESTERN)?.confidence ?? 0;
  const words = isomorphicDecode(sample).match(/[\x80-\xff]+/g) ?? [];
  const count = words.join('').length;
  if (count >= 4 && guesses[0]?.confidence >= Math.max(30, 1.5 * western))
    return guesses[0].encoding;
  if (words.filter(({ length }) => length >= 4).join('').length <= count / 3) return WESTERN;
  throw new InputError('This is not UTF-8, and its encoding could not be detected.', {
    place,
    cure: 'Name its encoding, as in --encoding windows-1251, shift_jis or gbk, or save it as UTF-8.',
  });
}

function strictDecoder(encoding: string, place: string): Decoder {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes, end) => {
    try {
      return decoder.decode(bytes, { stream: !end });
    } catch (cause) {
      const cure = 'Save it as UTF-8, or name its encoding (--encoding).';
      throw new InputError(`This is not valid ${encoding} text.`, { place, cure, cause });
    }
  };
}

/** UTF-8 into which some Windows-1252 was pasted. No library reads the two together. */
function decodeWithStrayBytes(bytes: Uint8Array): string {
  const [utf8, western] = [new TextDecoder(), new TextDecoder(WESTERN)];
  return isomorphicDecode(bytes).replace(HIGH_BYTES, (match) =>
    (match.length > 1 ? utf8 : western).decode(isomorphicEncode(match)),
  );
}

/**
 * chardet detects UTF-16 only by its BOM. Without one, look for zero bytes at odd or even offsets.
 */
function unmarkedUtf16(head: Uint8Array): string | undefined {
  const sample = head.subarray(0, 4096);
  const [even, odd] = [0, 1].map(
    (side) => sample.filter((byte, i) => byte === 0 && i % 2 === side).length,
  );
  if (Math.max(even, odd) < sample.length / 40) return undefined;
  if (odd > 8 * even) return 'utf-16le';
  return even > 8 * odd ? 'utf-16be' : undefined;
}

function checkEncoding(label: string): string {
  const name = standardName(label);
  if (name) return name;
  throw new OptionError(`Unknown encoding "${label}".`, {
    cure: 'Use a name such as utf-8, utf-16le, windows-1252, windows-1251, shift_jis or gbk.',
  });
}

/** Python's spellings, such as `latin-1` and `utf-8-sig`, are taken too. */
function standardName(label: string): string | undefined {
  const name = normalizeEncoding(
    label
      .replace(/^utf-?16-?(?=.)/i, 'utf-16')
      .replace(/^utf16$/i, 'utf-16')
      .replace(/^latin-/i, 'latin')
      .replace(/-sig$/i, ''),
  );
  return name && name !== 'replacement' ? name : undefined;
}
