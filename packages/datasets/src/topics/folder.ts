import { basename, relative, resolve, sep } from 'node:path';
import { type Document, InputError } from '@theta/core';
import { decodeMarkup } from '@theta/readers';
import { readEach } from '../documents/in-files.js';
import { readBytes } from '../files/bytes.js';
import { parseXml } from '../files/xml.js';
import type { ReadOptions } from '../options.js';
import { addTo } from './groups.js';
import { readPyramid } from './pyramid.js';
import { readSummary } from './rouge-config.js';

type Part = 'documents' | 'background' | 'references' | 'summaries' | 'pyramid';

const FOLDERS: readonly [RegExp, Part][] = [
  [/^(documents|docs|sources)$/i, 'documents'],
  [/^background$/i, 'background'],
  [/^(references|refs|models|gold)$/i, 'references'],
  [/^(summaries|peers|systems)$/i, 'summaries'],
  [/^pyramids?$/i, 'pyramid'],
];

/**
 * NIST's summary file name: topic, M, length, selector, and an assessor's letter or a run number.
 */
const NIST = /^(D\d+(?:-[AB])?)\.M\.(\d+)\.[A-Z]\.([\w-]+?)(?:\.(?:txt|html))?$/i;

/** The part of a topic that a subfolder of this name holds. */
export function partOf(folder: string): Part | undefined {
  return FOLDERS.find(([pattern]) => pattern.test(folder))?.[1];
}

/** The files of each topic: all of them, unless NIST's names show that there are several. */
export function groupByTopic(folder: string, files: readonly string[]): Map<string, string[]> {
  const ids = new Set(files.flatMap((file) => NIST.exec(basename(file))?.[1].toUpperCase() ?? []));
  if (ids.size < 2) return new Map([[[...ids][0] ?? basename(resolve(folder)), [...files]]]);
  const groups = new Map<string, string[]>();
  for (const file of files) {
    // Documents are in folders such as d30001t and D0901A-B.
    const mentions = relative(folder, file)
      .toUpperCase()
      .matchAll(/\b(D\d+)[A-Z]?(-[AB]\b)?/g);
    const named = Array.from(mentions, ([, topic, set = '']) => topic + set);
    const id = named.findLast((one) => ids.has(one)) ?? named.at(-1);
    if (id) addTo(groups, id, file);
  }
  return groups;
}

/** One topic from its files, each of which gets its part from its subfolder or its name. */
export async function readTopicFiles(
  id: string,
  folder: string,
  files: readonly string[],
  options: ReadOptions,
): Promise<unknown> {
  const filesOf = (part: Part): string[] => files.filter((file) => classify(folder, file) === part);
  const documentsOf = async (part: Part): Promise<Document[]> =>
    (await readEach(filesOf(part), options)).map((document) => ({
      ...document,
      id: relative(folder, document.id)
        .replaceAll(sep, '/')
        .replace(/^(documents|docs)\//, ''),
    }));
  const textsOf = async (part: Part): Promise<Document[]> => {
    const texts = [];
    for (const file of filesOf(part)) {
      const author = NIST.exec(basename(file))?.[3] ?? basename(file).replace(/\.(txt|html)$/i, '');
      texts.push({ id: author, text: await readSummary(file, options) });
    }
    return texts;
  };

  const [path, another] = filesOf('pyramid');
  if (another) {
    const cure = 'Keep one in each topic folder.';
    throw new InputError(`There are two pyramids: ${path} and ${another}.`, {
      place: folder,
      cure,
    });
  }
  const annotated = path
    ? readPyramid(
        await parseXml(await decodeMarkup(await readBytes(path), path, options), path),
        path,
      )
    : undefined;
  const given = await textsOf('references');
  const references = given.length > 0 ? given : (annotated?.references ?? []);
  const lists = Object.entries({
    documents: await documentsOf('documents'),
    background: await documentsOf('background'),
    references,
    pyramid: annotated?.pyramid ?? [],
    summaries: (await textsOf('summaries')).map(({ id: system, text }) => ({
      system,
      text,
      ...(references.some((one) => one.id === system && one.text === text) && { human: true }),
    })),
  }).filter(([, list]) => list.length > 0);
  if (lists.length === 0) {
    const cure = 'Put its documents in it, and its references in a subfolder "references".';
    throw new InputError('This folder holds nothing that can be read.', { place: folder, cure });
  }
  const words = Number(files.map((file) => NIST.exec(basename(file))?.[2]).find(Boolean));
  return { id, budget: words > 0 ? { words } : undefined, ...Object.fromEntries(lists) };
}

function classify(folder: string, file: string): Part | undefined {
  if (/\.pyr$/i.test(file)) return 'pyramid';
  const [top, ...below] = relative(folder, file).split(sep);
  const part = below.length > 0 ? partOf(top) : undefined;
  if (part) return part === 'pyramid' ? undefined : part;
  const author = NIST.exec(basename(file))?.[3];
  if (author) return /^[A-Z]$/i.test(author) ? 'references' : 'summaries';
  return 'documents';
}
