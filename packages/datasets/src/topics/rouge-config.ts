import { stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, win32 } from 'node:path';
import { InputError } from '@theta/core';
import { nameOf, statOf } from '../files/bytes.js';
import { quote } from '../files/errors.js';
import { readText, unixLines } from '../files/text.js';
import { attribute, select, type XmlElement } from '../files/xml.js';
import type { ReadOptions } from '../options.js';
import { awaitEntry, type Entry } from './entry.js';

/** Where the sentences stand in each of ROUGE-1.5.5's input formats. */
const SENTENCES = new Map([
  ['SEE', /<a href="#\d+" id="?\d+"?>(.*)/gi],
  ['ISI', /<S SNTNO="[^"<>]*">(.*)/gi],
  ['SPL', /(.+)/g],
]);

/** One topic for each `EVAL` of a ROUGE-1.5.5 configuration: models and peers, with their texts. */
export async function* rougeEntries(
  root: XmlElement,
  path: string,
  options: ReadOptions,
): AsyncGenerator<Entry> {
  for (const element of select(root, 'eval')) {
    const place = `${nameOf(path)}:${element.line}`;
    yield awaitEntry(place, readEval(element, dirname(path), place, options));
  }
}

async function readEval(
  element: XmlElement,
  home: string,
  place: string,
  options: ReadOptions,
): Promise<unknown> {
  const type = attribute(select(element, 'input-format')[0], 'type')?.toUpperCase() ?? '';
  if (!SENTENCES.has(type)) {
    const cure = 'Use SEE, SPL or ISI.';
    throw new InputError(`The INPUT-FORMAT ${quote(type)} cannot be read.`, { place, cure });
  }
  async function readAll(kind: 'model' | 'peer'): Promise<{ id?: string; text: string }[]> {
    const folder = await locate(select(element, `${kind}-root`)[0]?.text.trim() ?? '', home);
    const texts = [];
    for (const item of select(element, `${kind}s`, kind[0])) {
      const file = join(folder, item.text.trim());
      if (!(await statOf(file))?.isFile()) {
        throw new InputError(`${quote(file)} is not a regular file.`, { place });
      }
      texts.push({ id: attribute(item, 'id'), text: await readSummary(file, options, type) });
    }
    return texts;
  }
  const references = await readAll('model');
  const summaries = (await readAll('peer')).map(({ id, text }) => ({ system: id, text }));
  return { id: attribute(element, 'id'), references, summaries };
}

/** Beside the configuration; else from the working folder, as the script has it; else moved along. */
async function locate(root: string, home: string): Promise<string> {
  const beside = isAbsolute(root) ? root : join(home, root.replaceAll('\\', '/'));
  for (const folder of [beside, root, join(home, win32.basename(root))]) {
    if (await stat(folder).catch(() => false)) return folder;
  }
  return beside;
}

/**
 * A summary file, one sentence a line. As in ROUGE-1.5.5, entities are not decoded, and a sentence
 * in markup ends at its first "<". The format is SEE or SPL, by content, unless it is given.
 */
export async function readSummary(
  path: string,
  options: ReadOptions,
  type?: string,
): Promise<string> {
  const text = unixLines(await readText(path, options));
  const find = (format: string): string[] =>
    Array.from(text.matchAll(SENTENCES.get(format) ?? /$/g), ([, sentence]) => sentence);
  const format = type ?? (/^\s*<html/i.test(text) ? 'SEE' : 'SPL');
  let sentences = find(format);
  if (format !== 'SPL') {
    if (sentences.length === 0 && /[^\s<>]/.test(text.replace(/<title>[^<]*|<[^<>]*>/gi, ''))) {
      const cure = 'If it has one sentence a line, set its INPUT-FORMAT to SPL.';
      throw new InputError(`This is not in the ${format} format.`, { place: path, cure });
    }
    if (sentences.some((sentence) => /<(?!\/(a|s)>)/i.test(sentence.split('</')[0]))) {
      options.onWarning?.(`${path}: A sentence is cut at a "<", as ROUGE-1.5.5 cuts it.`);
    }
    sentences = sentences.map((sentence) => sentence.split('<')[0]);
  }
  return sentences
    .map((sentence) => sentence.trim())
    .filter(Boolean)
    .join('\n');
}
