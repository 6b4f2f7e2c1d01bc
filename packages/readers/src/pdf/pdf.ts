import { InputError } from '@theta/core';
import { getDocumentProxy } from 'unpdf';
import type { Content, Context } from '../content.js';
import { documentLimits, tooMany } from '../limits.js';
import { oneLine } from '../strings.js';
import { removeSpacesBeforeAccents } from './accents.js';
import { BundledData, hasUnmappedFont, unreadableFonts } from './fonts.js';
import { layOut } from './layout.js';
import { linesOf } from './lines.js';
import { type Run, runsOf } from './runs.js';
import { unpackObjects } from './streams.js';

/** The text of a PDF, through PDF.js. Nothing in it is run or fetched. */
export async function readPdf(bytes: Uint8Array, { place, warn }: Context): Promise<Content> {
  const isAnyUnmapped = await hasUnmappedFont(unpackObjects(bytes, place));
  const { pages, author } = await guarded(() => readPages(bytes, place)).catch((cause: unknown) => {
    if (cause instanceof InputError) throw cause;
    const [problem, cure] =
      (cause as Error).name === 'PasswordException'
        ? ['This PDF needs a password.', 'Save a copy without one.']
        : ['This PDF is damaged or cut short.', 'Download or export it again.'];
    throw new InputError(problem, { place, cure, cause });
  });
  const unreadable = unreadableFonts(pages.flat());
  const lines = pages.map((runs) => linesOf(runs.filter(({ font }) => !unreadable.has(font))));
  const blank = pages.filter((runs) => runs.length === 0).length;
  if (lines.every(({ length }) => length === 0)) {
    const [problem, cure] =
      unreadable.size > 0 || isAnyUnmapped
        ? ['The fonts of this PDF have no character map.', 'Run it through OCR first.']
        : [
            'This PDF holds no text.',
            'If it is a scan, run it through OCR first; else it may be damaged.',
          ];
    throw new InputError(problem, { place, cure });
  }
  if (blank > 0) warn(`No text on ${blank} of ${pages.length} pages.`);
  const affected = pages.flatMap((runs, i) =>
    runs.some(({ font }) => unreadable.has(font)) ||
    /[\0\ufffd]{2}/.test(runs.map(({ text }) => text).join(''))
      ? i + 1
      : [],
  );
  if (affected.length > 0) {
    const where =
      affected.length > 1
        ? `${affected.length} pages, from page ${affected[0]}`
        : `page ${affected[0]}`;
    warn(`Text in a font with no character map was not read, on ${where}. OCR can recover it.`);
  } else if (isAnyUnmapped) {
    warn('A font has no character map, so its text may be missing or wrong. OCR can recover it.');
  }
  return { ...layOut(lines), metadata: { author, pages: pages.length } };
}

async function readPages(
  bytes: Uint8Array,
  place: string,
): Promise<{ pages: Run[][]; author: string }> {
  // PDF.js takes over the array that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(bytes.slice(), {
    verbosity: 0,
    isEvalSupported: false,
    useWorkerFetch: false,
    disableFontFace: true,
    maxImageSize: 1,
    cMapPacked: true,
    BinaryDataFactory: BundledData,
  });
  try {
    if (pdf.numPages > documentLimits.pages) throw tooMany('pages', documentLimits.pages, place);
    const pages: Run[][] = [];
    let count = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items, styles } = await page.getTextContent();
      count += items.length;
      if (count > documentLimits.elements)
        throw tooMany('runs of text', documentLimits.elements, place);
      const runs = runsOf(
        items.filter((item) => 'str' in item),
        styles,
        number,
      );
      await removeSpacesBeforeAccents(runs, page);
      pages.push(runs);
      page.cleanup();
    }
    const { Author } =
      ((await pdf.getMetadata().catch(() => undefined))?.info as { Author?: unknown }) ?? {};
    return { pages, author: typeof Author === 'string' ? oneLine(Author) : '' };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/**
 * PDF.js fetches pages ahead and, in a damaged file, leaves those promises rejected with no
 * handler, which would end a Node process. Those rejections are ignored; all others still end the
 * process.
 */
async function guarded<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!globalThis.process?.on) return work();
  if (reading++ === 0) process.on('unhandledRejection', ignoreIfFromPdfJs);
  try {
    return await work();
  } finally {
    await new Promise((resolve) => setTimeout(resolve));
    if (--reading === 0) process.off('unhandledRejection', ignoreIfFromPdfJs);
  }
}

let reading = 0;

function ignoreIfFromPdfJs(reason: unknown): void {
  const isOurs = String((reason as Error | undefined)?.stack).includes('pdfjs');
  if (!isOurs && process.listenerCount('unhandledRejection') === 1) throw reason;
}
