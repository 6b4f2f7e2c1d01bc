import { type Document, InputError } from '@theta/core';
import { extensionOf, nameOf, readBytes, statOf } from '../files/bytes.js';
import { listFiles } from '../files/folder.js';
import { checkOptions, type TopicOptions } from '../options.js';
import { readTopics } from '../topics/read-topics.js';
import { DATA_SET_EXTENSION } from './formats.js';
import { documentsIn, readEach } from './in-files.js';

/**
 * The documents in files and folders: plain text, Markdown, HTML, DUC and TAC SGML, subtitles,
 * e-mail, PDF and .docx. `-` is stdin. A document's `id` is its path, and `path#id` where a file
 * holds several. Plain text comes back unchanged. A file in a folder that cannot be read is skipped
 * with a warning; one that was named is an error. With `columns.document`, each row of a table or
 * of JSON is a document.
 */
export async function readDocuments(
  paths: readonly string[],
  options: TopicOptions = {},
): Promise<Document[]> {
  checkOptions(options);
  const found: Document[][] = [];
  for (const path of paths) found.push(await documentsAt(path, options));
  return found.flat();
}

async function documentsAt(path: string, options: TopicOptions): Promise<Document[]> {
  if ((await statOf(path))?.isDirectory()) {
    const documents = await readEach(await listFiles(path, options), options);
    if (documents.length > 0) return documents;
    const cure = 'Put text, Markdown, HTML, PDF or .docx files in it.';
    throw new InputError('This folder holds no document that can be read.', { place: path, cure });
  }
  const mayBeTable = path === '-' || DATA_SET_EXTENSION.test(extensionOf(path));
  if (mayBeTable && options.columns?.document !== undefined) return documentsInRows(path, options);
  return documentsIn(await readBytes(path), path, options);
}

async function documentsInRows(path: string, options: TopicOptions): Promise<Document[]> {
  const found: Document[] = [];
  for await (const { id, documents = [] } of readTopics(path, options)) {
    for (const document of documents) found.push({ ...document, id: `${path}#${id}` });
  }
  if (found.length > 0) return found;
  const cure = 'Name the column that holds the texts.';
  throw new InputError('That column is empty in every row.', { place: nameOf(path), cure });
}
