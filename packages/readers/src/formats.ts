import { unixLines } from './encoding/decode.js';

/** The formats of documents that are text files. */
export type Markup = 'text' | 'markdown' | 'html' | 'sgml' | 'subtitles' | 'email';

/**
 * Every `Markup`.
 * @internal
 */
export const MARKUPS: readonly Markup[] = [
  'text',
  'markdown',
  'html',
  'sgml',
  'subtitles',
  'email',
];

/** YAML or TOML. Its first line sets a key, which tells it from text between two rules. */
export const FRONT_MATTER: RegExp =
  /^\n*(---|\+\+\+)[ \t]*\n((?:#.*\n)*[\w"'-]+[ \t]*[:=][\s\S]*?\n)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

/** How WebVTT, SubRip and SBV files begin. */
const SUBTITLES = /^(WEBVTT\b|(\d+\s*\n)?[\d:,.]{7,12}[ \t]*-->|(\d+:\d\d:\d\d\.\d+,?){2} *\n)/;

/**
 * The start of a file, good enough to see its ASCII markup in whatever encoding.
 * @internal
 */
export function startOf(file: Uint8Array | string): string {
  const start = typeof file === 'string' ? file.slice(0, 2 ** 14) : latin1(file, 2 ** 14);
  const unmarked = start
    .replaceAll('\0', '')
    .replace(/^(\ufeff|\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
  return unixLines(unmarked).trimStart();
}

/** The first bytes of a file, one character each. */
export function latin1(bytes: Uint8Array, length: number): string {
  return Reflect.apply(String.fromCharCode, null, bytes.subarray(0, length));
}

/**
 * `pdf`, `zip`, or the name of a format that is known but not read.
 * @internal
 */
export function binaryFormatOf(bytes: Uint8Array): string | undefined {
  const start = latin1(bytes, 16);
  if (/^(\xef\xbb\xbf)?\s*%PDF-\d/.test(start)) return 'pdf';
  if (start.startsWith('PK\x03\x04')) return 'zip';
  if (start.startsWith('\xd0\xcf\x11\xe0')) return 'An old or password-protected Office file';
  if (start.startsWith('PAR1\x15')) return 'Parquet';
  return start.startsWith('{\\rtf') ? 'RTF' : undefined;
}

/**
 * A file name's extension in lower case, without the dot and without `.gz`.
 * @internal
 */
export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
}

/**
 * The name of the first element, if that is how the text begins.
 * @internal
 */
export function firstTag(start: string): string | undefined {
  if (/^<!doctype html/i.test(start)) return 'html';
  if (!start.startsWith('<')) return undefined;
  return /<([a-z][\w-]*)[\s/>]/i.exec(start.replace(/<!--.*?-->/gs, ''))?.[1].toLowerCase();
}

/**
 * The format of a text file, by its start and its extension.
 * @internal
 */
export function markupOf(start: string, extension: string): Markup {
  const tag = firstTag(start);
  if (/^(md|markdown|mdx|mdown|mkd|rmd|qmd)$/.test(extension)) return 'markdown';
  if (tag && /^(doc|docs|docstream)$/.test(tag) && /<(docno|text)>/i.test(start)) return 'sgml';
  if (
    SUBTITLES.test(start) ||
    (/^(srt|vtt|sbv)$/.test(extension) && /\d(\s?--?>|,\d+:)/.test(start))
  )
    return 'subtitles';
  const isNamedEmail =
    /^(eml|mbox|mbx|mht|mhtml)$/.test(extension) && /^(From |[\w-]+:)/.test(start);
  if (isNamedEmail || looksLikeEmail(start)) return 'email';
  if (/^(txt|text)$/.test(extension)) return 'text';
  if (/^(x?html?|xml)$/.test(extension)) return 'html';
  if (tag === 'html' || (tag && /<\/(p|div|body|h1|article)>/i.test(start))) return 'html';
  return looksLikeMarkdown(start) ? 'markdown' : 'text';
}

/** A typed memo has "From:" too, so also require a header that only mail programs write. */
function looksLikeEmail(start: string): boolean {
  const [headers] = start.split('\n\n', 1);
  if (/^From \S+ +\w{3} \w{3} [ \d]\d .*\n[\w-]+:/.test(headers)) return true;
  return (
    /^[\w-]+:/.test(headers) &&
    /^from:/im.test(headers) &&
    /^(message-id|mime-version|received|content-type):/im.test(headers)
  );
}

/** Plain text can have a stray "#" or "*", so weak signs count only if two kinds are present. */
function looksLikeMarkdown(start: string): boolean {
  if (FRONT_MATTER.test(start) || /^#{1,3} \S.*\n\n|^```\w*\n/.test(start)) return true;
  const signs = [/^#{1,6} \S/m, /^```/m, /\]\([^\s()]+\)/, /\*\*\w[^*\n]*\*\*/, /^\| ?:?-{3}/m];
  return signs.filter((sign) => sign.test(start)).length >= 2;
}
