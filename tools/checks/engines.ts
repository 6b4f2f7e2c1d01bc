import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { minVersion, satisfies } from 'semver';
import { root } from '../testing/locations.js';
import { published, readManifest } from './workspace.js';

/** The oldest Node that a package admits is one that all its dependencies admit, at any depth. */
export async function checkEngines(): Promise<string[]> {
  return [root, ...published.map(({ folder }) => folder)].flatMap((folder) => {
    const { name, engines } = readManifest(folder);
    const oldest = minVersion(engines?.node ?? '*') ?? '';
    const stricter = installedWith(folder)
      .map(readManifest)
      .find((other) => !satisfies(oldest, other.engines?.node ?? '*'));
    if (!stricter) return [];
    return `${name} admits Node ${oldest}, but ${stricter.name} needs ${stricter.engines?.node}.`;
  });
}

/** The folders of a package and of all that it depends on. */
function installedWith(start: string): string[] {
  const folders = new Set([start]);
  for (const folder of folders) {
    const { resolve } = createRequire(join(folder, 'package.json'));
    for (const name of Object.keys(readManifest(folder).dependencies ?? {})) {
      const places = resolve.paths(name)?.map((modules) => join(modules, name));
      const found = places?.find((place) => existsSync(join(place, 'package.json')));
      if (found) folders.add(realpathSync(found));
    }
  }
  return [...folders];
}
