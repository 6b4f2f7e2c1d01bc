import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';
import { root } from '../testing/locations.js';
import { sourcesOf, workspace } from './workspace.js';

/** No file imports itself by way of others. Imports of types and imports on demand count too. */
export async function checkCycles(): Promise<string[]> {
  const faults: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, path: readonly string[]): void => {
    if (path.includes(file)) {
      const cycle = [...path.slice(path.indexOf(file)), file];
      faults.push(cycle.map((step) => relative(root, step)).join(' → '));
    } else if (!done.has(file)) {
      for (const next of localImportsOf(file)) visit(next, [...path, file]);
      done.add(file);
    }
  };
  for (const file of workspace.flatMap(sourcesOf)) visit(file, []);
  return faults;
}

/** Between packages, the `imports` check allows only one direction. */
function localImportsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(ts.sys.readFile(file) ?? '');
  const paths = importedFiles
    .filter(({ fileName }) => fileName[0] === '.' && fileName.endsWith('.js'))
    .map(({ fileName }) => resolve(file, '..', fileName.replace(/js$/, 'ts')));
  return [...new Set(paths)].filter((path) => existsSync(path));
}
