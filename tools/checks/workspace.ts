import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../testing/locations.js';

/** The fields of a package.json that the checks read. */
export interface Manifest {
  readonly name: string;
  readonly version?: string;
  readonly private?: boolean;
  readonly license?: string;
  readonly sideEffects?: boolean;
  readonly exports?: Readonly<Record<string, unknown>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly engines?: { readonly node?: string };
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** A package of the workspace. */
export interface Package extends Manifest {
  readonly folder: string;
  /** Its name without the scope. */
  readonly id: string;
}

/** A check gives a line for each fault that it finds. */
export type Check = () => Promise<string[]>;

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function packagesIn(group: string): Package[] {
  return readdirSync(join(root, group))
    .map((id) => ({ id, folder: join(root, group, id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((place) => ({ ...readManifest(place.folder), ...place }));
}

export const libraries: readonly Package[] = packagesIn('packages');
export const workspace: readonly Package[] = [...libraries, ...packagesIn('apps')];
export const published: readonly Package[] = workspace.filter((one) => !one.private);

export function packageOf(id: string): Package {
  const found = workspace.find((one) => one.id === id);
  if (!found) throw new Error(`The workspace has no package "${id}".`);
  return found;
}

/** A package's source files, without its tests. */
export function sourcesOf({ folder }: Package): string[] {
  return ts.sys.readDirectory(folder, ['.ts'], ['**/*.test.ts', '**/fixtures'], ['src']);
}

export function isOurs(name: string): boolean {
  return name.startsWith('@theta/');
}

/** A package with the workspace packages that installing it brings. */
export function closureOf(one: Package): Package[] {
  const closure = new Set([one]);
  for (const { dependencies = {} } of closure) {
    for (const other of workspace) if (other.name in dependencies) closure.add(other);
  }
  return [...closure];
}

/** A library's entry points: the name to import, and that of its files in `src` and `dist`. */
export function entriesOf({ name, exports = {} }: Package): { name: string; file: string }[] {
  return Object.keys(exports).map((path) => ({
    name: name + path.slice(1),
    file: path.slice(2) || 'index',
  }));
}
