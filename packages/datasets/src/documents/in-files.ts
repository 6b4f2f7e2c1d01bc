import { type Document, InputError } from '@theta/core';
import {
  binaryFormatOf,
  extensionOf,
  firstTag,
  markupOf,
  parseDocuments,
  startOf,
} from '@theta/readers';
import { nameOf, readBytes } from '../files/bytes.js';
import { warnAndSkip } from '../files/folder.js';
import type { DocumentOptions } from '../options.js';
import { DATA_SET_EXTENSION } from './formats.js';

/** Reads the documents of a folder's files, with a warning for each file that cannot be read. */
export async function readEach(
  files: readonly string[],
  options: DocumentOptions,
): Promise<Document[]> {
  const found: Document[][] = [];
  for (const file of files) {
    try {
      found.push(await documentsIn(await readBytes(file), file, options));
    } catch (error) {
      warnAndSkip(error, options);
    }
  }
  return found.flat();
}

/** The documents in one file's bytes: at least one. */
export async function documentsIn(
  bytes: Buffer,
  path: string,
  options: DocumentOptions,
): Promise<Document[]> {
  const { encoding, onWarning } = options;
  const name = nameOf(path);
  const start = startOf(bytes);
  if (options.markup === undefined && !binaryFormatOf(bytes)) checkIsProse(start, name);
  const found = options.markup ?? markupOf(start, extensionOf(name));
  const markup = options.verbatim && found === 'markdown' ? 'text' : found;
  const documents = await parseDocuments(bytes, { name, markup, encoding, onWarning });
  return documents.map(({ warnings, ...document }) => ({
    ...document,
    id: path + document.id.slice(name.length),
  }));
}

/** Rejects data sets and code, which a folder or a saved web page can hold beside its documents. */
function checkIsProse(start: string, place: string): void {
  const extension = extensionOf(place);
  const tag = /^(txt|text|md)$/.test(extension) ? undefined : firstTag(start);
  if (DATA_SET_EXTENSION.test(extension) || tag === 'rouge-eval' || tag === 'pyramid') {
    const cure =
      'Give it as one (--dataset), name the column of texts (--document-column), or rename it to .txt.';
    throw new InputError('This is a data set, not a document.', { place, cure });
  }
  if (/^(css|js|mjs|svg)$/.test(extension)) {
    const cure = 'Rename it to .txt to read it anyway.';
    throw new InputError('This is code, not prose.', { place, cure });
  }
}
