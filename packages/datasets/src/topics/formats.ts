import { basename, join, relative, sep } from 'node:path';
import { binaryFormatOf, decodeMarkup, firstTag, markupOf, startOf } from '@theta/readers';
import { DATA_SET_EXTENSION } from '../documents/formats.js';
import { documentsIn } from '../documents/in-files.js';
import { collect, extensionOf, nameOf, statOf, streamBytes } from '../files/bytes.js';
import { listFiles } from '../files/folder.js';
import { lengthOf, peek } from '../files/peek.js';
import { decodeChunks } from '../files/text.js';
import { parseXml } from '../files/xml.js';
import type { TopicOptions } from '../options.js';
import { awaitEntry, type Entry } from './entry.js';
import { groupByTopic, partOf, readTopicFiles } from './folder.js';
import { addTo } from './groups.js';
import { jsonEntries } from './json.js';
import { readPyramid } from './pyramid.js';
import { namedColumns, rateHeader } from './roles.js';
import { rougeEntries } from './rouge-config.js';
import { tableEntries } from './table.js';

const DOCUMENT_EXTENSION = /^(md|markdown|x?html?|sgml?|srt|vtt|sbv|eml|mbox|mht(ml)?)$/;
const JSON_START = /^(\{|\[\s*([{\]]|$)|$)/;
const ABOUT = /^(readme|licen[cs]e|notice)(\.\w+)?$/i;

/** The records at a path, whatever its format. */
export async function* entriesAt(path: string, options: TopicOptions): AsyncGenerator<Entry> {
  const isFolder = (await statOf(path))?.isDirectory();
  if (isFolder) yield* folderEntries(path, await listFiles(path, options), options);
  else yield* fileEntries(path, options);
}

async function* fileEntries(path: string, options: TopicOptions): AsyncGenerator<Entry> {
  const place = nameOf(path);
  const extension = extensionOf(path);
  const [head, chunks] = await peek(streamBytes(path), hasEnoughToDetect);
  const bytes = Buffer.concat(head);
  const start = startOf(bytes);
  const tag = firstTag(start);
  const id = basename(place).replace(/\.[a-z]+(\.gz)?$/i, '');
  if (tag === 'rouge-eval' || tag === 'pyramid') {
    const root = await parseXml(
      await decodeMarkup(await collect(chunks, place), place, options),
      place,
    );
    if (tag === 'pyramid') yield { place, read: () => ({ id, ...readPyramid(root, place) }) };
    else yield* rougeEntries(root, path, options);
  } else if (binaryFormatOf(bytes) || isDocument(start, extension, options)) {
    const documents = await documentsIn(await collect(chunks, place), path, options);
    yield { place, read: () => ({ id, documents }) };
  } else if (/json/.test(extension) || JSON_START.test(start)) {
    yield* jsonEntries(decodeChunks(chunks, place, options), place);
  } else {
    yield* tableEntries(decodeChunks(chunks, place, options), path, options);
  }
}

/** A `.txt` file is prose, unless it is JSON or a table as spreadsheets export one. */
function isDocument(start: string, extension: string, { columns }: TopicOptions): boolean {
  if (DATA_SET_EXTENSION.test(extension)) return false;
  if (firstTag(start) || DOCUMENT_EXTENSION.test(extension)) return true;
  if (['email', 'subtitles'].includes(markupOf(start, extension))) return true;
  if (extension !== 'txt' || JSON_START.test(start) || namedColumns(columns).length > 0)
    return false;
  const isHeader = (line: string): boolean =>
    rateHeader(line.replaceAll('"', '').split(/[\t,;]/)) > 1;
  return !start.split('\n', 10).some(isHeader);
}

/** A pipe may give a few bytes at a time, and JSON Lines must not wait for more than a line. */
function hasEnoughToDetect(chunks: readonly Buffer[]): boolean {
  return lengthOf(chunks) >= 2 ** 14 || /^\{.*\n/.test(startOf(Buffer.concat(chunks)));
}

/** A folder holds data set files, or one folder for each topic, or is one topic itself. */
async function* folderEntries(
  folder: string,
  all: readonly string[],
  options: TopicOptions,
): AsyncGenerator<Entry> {
  const files = all.filter((file) => !ABOUT.test(relative(folder, file)));
  const own: string[] = [];
  const below = new Map<string, string[]>();
  for (const file of files) {
    const [top, ...rest] = relative(folder, file).split(sep);
    if (rest.length === 0) own.push(file);
    else addTo(below, top, file);
  }
  const parts = [...below.keys()].map(partOf);
  const areDataSets = (await Promise.all(own.slice(0, 100).map(isDataSet))).every(Boolean);
  if (own.length > 0 && areDataSets && !parts.includes('documents')) {
    for (const file of own) yield* fileEntries(file, options);
  } else if (own.length === 0 && below.size > 0 && !parts.some(Boolean)) {
    for (const [name, inside] of below) yield* folderEntries(join(folder, name), inside, options);
  } else {
    for (const [id, group] of groupByTopic(folder, files)) {
      yield awaitEntry(folder, readTopicFiles(id, folder, group, options));
    }
  }
}

async function isDataSet(file: string): Promise<boolean> {
  const extension = extensionOf(file);
  if (!/^(xml|in)$/.test(extension)) return DATA_SET_EXTENSION.test(extension);
  for await (const chunk of streamBytes(file)) return firstTag(startOf(chunk)) === 'rouge-eval';
  return false;
}
