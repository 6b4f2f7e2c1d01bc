import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@theta/core';
import { readText, writeAtomically } from '@theta/datasets';
import { Store } from './store.js';

/**
 * The header fields of a run's files. The version rises when an older reader would misread them.
 */
export const FORMAT = { format: 'theta-bench', version: 1 } as const;

/** What identifies a data set in run.json. */
export interface DatasetId {
  readonly name: string;
  readonly hash: string;
}

/**
 * Opens a run's folder, or starts one. A run may add data sets to a folder, but one that lacks or
 * changes any is a different run, and must not replace the report.
 */
export async function openFolder(folder: string, datasets: readonly DatasetId[]): Promise<Store> {
  const path = join(folder, 'run.json');
  const refuse = (problem: string): InputError =>
    new InputError(problem, { place: folder, cure: 'Give --out a new or empty folder.' });
  try {
    await mkdir(folder, { recursive: true });
  } catch (cause) {
    throw refuse(`No folder can be made here (${(cause as NodeJS.ErrnoException).code}).`);
  }
  if (existsSync(path)) {
    const earlier = await readFormatted<{ datasets: DatasetId[] }>(path, 'datasets');
    const lacking = earlier.datasets.find(({ hash }) => !datasets.some((d) => d.hash === hash));
    if (lacking) {
      const changed = datasets.some(({ name }) => name === lacking.name);
      const which = changed ? 'has changed since' : 'this one lacks';
      throw refuse(`It holds a different run, on the data set "${lacking.name}", which ${which}.`);
    }
  } else if ((await readdir(folder)).some((name) => !name.startsWith('.') && name !== 'tasks')) {
    throw refuse('It is not empty, and holds no run.');
  }
  const ids = datasets.map(({ name, hash }) => ({ name, hash }));
  await writeAtomically(path, `${JSON.stringify({ ...FORMAT, datasets: ids }, null, 2)}\n`);
  return Store.open(join(folder, 'tasks'));
}

/** Reads one of a run's JSON files, which must hold a list under the name `list`. */
export async function readFormatted<Content>(path: string, list: string): Promise<Content> {
  const text = await readText(path);
  let content: Record<string, unknown> | undefined;
  try {
    content = JSON.parse(text);
  } catch {
    // Reported below, like any other file that is not ours.
  }
  if (content?.format === FORMAT.format && Number(content.version) > FORMAT.version) {
    throw new InputError(
      `It has format ${content.version}, and this theta-bench reads up to ${FORMAT.version}.`,
      { place: path, cure: 'Update theta-bench, or use another folder.' },
    );
  }
  if (content?.format !== FORMAT.format || !Array.isArray(content[list])) {
    throw new InputError('It is damaged, or was not written by theta-bench.', {
      place: path,
      cure: 'To keep the finished work, move the "tasks" folder into a new folder, and run into that.',
    });
  }
  return content as Content;
}
