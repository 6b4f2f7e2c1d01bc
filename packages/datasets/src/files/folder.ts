import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { sep } from 'node:path';
import { InputError } from '@theta/core';
import type { ReadOptions } from '../options.js';
import { explain } from './errors.js';

/** Hidden files, and what Windows, Office and macOS leave beside a user's files. */
const HIDDEN = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

/** The files below a folder, in the same order on every machine. Links are followed once. */
export async function listFiles(folder: string, options: ReadOptions): Promise<string[]> {
  const files: string[] = [];
  const entered = new Set<string>();
  async function visit(path: string): Promise<void> {
    try {
      const stats = await stat(path);
      if (stats.isFile()) files.push(path);
      else if (stats.isDirectory()) await enter(path, stats);
      else throw new InputError('This is not a regular file.', { place: path });
    } catch (error) {
      if (path === folder) throw explain(error, path);
      warnAndSkip(explain(error, path), options);
    }
  }
  async function enter(path: string, { dev, ino }: Stats): Promise<void> {
    if (ino !== 0 && entered.has(`${dev}:${ino}`)) return;
    entered.add(`${dev}:${ino}`);
    const prefix = path.endsWith('/') || path.endsWith(sep) ? path : path + sep;
    const names = (await readdir(path)).filter((name) => !HIDDEN.test(name));
    for (const name of names.sort(naturalOrder)) await visit(prefix + name);
  }
  await visit(folder);
  return files;
}

/** Turns the error of one file in a folder into a warning. */
export function warnAndSkip(error: unknown, { onWarning }: ReadOptions): void {
  if (!(error instanceof InputError)) throw error;
  onWarning?.(`${error.place}: ${error.problem} It was skipped.`);
}

/** `part2` before `part10`, whatever the locale. */
function naturalOrder(a: string, b: string): number {
  const [left, right] = [a, b].map(
    (name) =>
      `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`,
  );
  return left < right ? -1 : Number(left > right);
}
