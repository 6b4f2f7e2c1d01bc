import type { Run } from './runs.js';

/** Gives PDF.js Adobe's character maps for Chinese, Japanese and Korean, which it would download. */
export class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const map = await bundledMap(filename);
    if (!map) throw new Error(`${filename} is not bundled.`);
    return Uint8Array.from(atob(map), (character) => character.charCodeAt(0));
  }
}

/**
 * The fonts that have no map to Unicode. Their text comes out as the numbers of its glyphs: control
 * or private characters or, where the glyphs are numbered from 33, mostly !"#$%&.
 */
export function unreadableFonts(runs: readonly Run[]): Set<string> {
  const texts = new Map<string, string[]>();
  for (const { font, text } of runs) texts.get(font)?.push(text) ?? texts.set(font, [text]);
  const isUnreadable = (pieces: readonly string[]): boolean => {
    const text = pieces.join('');
    const share = (pattern: RegExp): number => 1 - text.replace(pattern, '').length / text.length;
    // A font of bullets or symbols has no map either, but is not used for words.
    if (pieces.every(({ length }) => length <= 5)) return false;
    if (share(/[\p{Cc}\p{Co}\ufffd]/gu) > 1 / 12) return true;
    return [...'!"#$%&'].every((sign) => text.includes(sign)) && share(/[!-&]/g) > 1 / 7;
  };
  return new Set([...texts].flatMap(([font, pieces]) => (isUnreadable(pieces) ? font : [])));
}

/**
 * Whether a PDF has a composite font with no mapping to Unicode. PDF.js does not report this: it
 * returns such a font's text as the wrong letters, or not at all.
 */
export async function hasUnmappedFont(objects: string): Promise<boolean> {
  const hasOwnOrder = /\/Ordering\s*\(Identity\)/.test(objects);
  for (const { index } of objects.matchAll(/\/Subtype\s*\/Type0\b/g)) {
    const font = dictionaryAround(objects, index);
    const encoding = /\/Encoding\s*\/([\w-]+)/.exec(font)?.[1];
    if (!encoding) continue;
    const isIdentity = encoding.startsWith('Identity-');
    if (
      isIdentity
        ? hasOwnOrder && !font.includes('/ToUnicode')
        : !(await bundledMap(`${encoding}.bcmap`))
    )
      return true;
  }
  return false;
}

/** The innermost `<< … >>` around a position, or nothing if it is very long. */
function dictionaryAround(objects: string, at: number): string {
  const near = objects.slice(Math.max(0, at - 2000), at + 2000);
  const middle = Math.min(at, 2000);
  const open: number[] = [];
  for (const { 0: bracket, index } of near.matchAll(/<<|>>/g)) {
    if (bracket === '<<') open.push(index);
    else {
      const start = open.pop() ?? middle;
      if (start < middle && index > middle) return near.slice(start, index);
    }
  }
  return '';
}

async function bundledMap(filename: string): Promise<string | undefined> {
  if (!filename.endsWith('.bcmap')) return undefined;
  const maps: Record<string, string> = (await import('./generated/cmaps.json')).default;
  return maps[filename];
}
