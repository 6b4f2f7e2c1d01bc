import { getResolvedPDFJS } from 'unpdf';
import type { Run } from './runs.js';

/** The accents that TeX draws apart from their letters, and the combining marks that they stand for. */
const ACCENTS = '`´ˆ˜¯˘˙¨˚˝ˇ¸˛^~';
const COMBINING =
  '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0302\u0303';
const SPACED_ACCENT = /\p{L} [`´ˆ˜¯˘˙¨˚˝ˇ¸˛]$/u;
/** The narrowest space between words, in thousandths of the type's size. */
const WORD_SPACE = 200;

interface Page {
  getOperatorList(options: {
    annotationMode: number;
  }): Promise<{ fnArray: number[]; argsArray: unknown[] }>;
}

/** The accented letter, if these two characters are a letter and an accent. */
export function accented(letter: string, accent: string): string | undefined {
  if (!/^[\p{Lu}\p{Ll}]$/u.test(letter) || accent === '' || !ACCENTS.includes(accent))
    return undefined;
  return (letter.replace('ı', 'i') + COMBINING[ACCENTS.indexOf(accent)]).normalize();
}

/**
 * PDF.js mistakes the offset that centres an accent over a wide letter for a space. Only the page's
 * operator list distinguishes the two, so it is read when such a space is found.
 */
export async function removeSpacesBeforeAccents(runs: readonly Run[], page: Page): Promise<void> {
  let drawn: string | undefined;
  let from = 0;
  for (const run of runs) {
    const end = run.text.slice(-3);
    if (!SPACED_ACCENT.test(end)) continue;
    drawn ??= await drawnText(page);
    const [letter, , accent] = end;
    const pattern = new RegExp(`${letter}( *)${accent}`, 'g');
    pattern.lastIndex = from;
    const match = pattern.exec(drawn);
    if (!match) return;
    if (match[1] === '') run.text = run.text.slice(0, -2) + accent;
    from = pattern.lastIndex;
  }
}

/** A page's characters in the order of drawing, with a space only where there is room for one. */
async function drawnText(page: Page): Promise<string> {
  // PDF.js lists a page's operators with this method, which Node 20 lacks.
  if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
    Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
      configurable: true,
      writable: true,
      value(this: ArrayBuffer, length: number = this.byteLength): ArrayBuffer {
        const copy = new Uint8Array(length);
        copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
        return copy.buffer;
      },
    });
  }
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  const textOf = (glyph: number | { unicode: string }): string =>
    typeof glyph === 'object' ? glyph.unicode : ' '.repeat(Number(-glyph > WORD_SPACE));
  const shown = argsArray.filter((_, i) => fnArray[i] === OPS.showText) as [
    Parameters<typeof textOf>[0][],
  ][];
  return shown.map(([glyphs]) => glyphs.map(textOf).join('')).join(' ');
}
