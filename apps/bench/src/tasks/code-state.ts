// Hashes of plugins and packages, so that an edit to the code invalidates its stored results.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { hashOf } from './hash.js';

/** The state of a plugin. */
export interface PluginState {
  /** The hash of its modules, which is the same on every machine that has a copy of them. */
  readonly plugin: string;
  /** Changes with the size or time of any other file that they name, such as a model. */
  readonly files?: string;
}

const MODULE = /\.[cm]?[jt]s$/;
const QUOTED = /(?<=['"`])[^'"`\n]+(?=['"`])/g;

/**
 * Fingerprints a plugin by following every quoted path in its files. That finds its imports, and
 * also files that it reads or runs during a task, which a module loader would not see.
 */
export function stateOfPlugin(...files: string[]): PluginState {
  const [modules, others] = [new Set(files.map((file) => resolve(file))), new Set<string>()];
  const texts: string[] = [];
  for (const module of modules) {
    const text = readCode(module);
    texts.push(text);
    for (const quoted of new Set(text.match(QUOTED))) {
      for (const path of filesNamed(quoted, module)) {
        (MODULE.test(path) ? modules : others).add(path);
      }
    }
  }
  const stamps = [...others].map((path) => statSync(path)).map((s) => [s.size, s.mtimeMs]);
  const plugin = hashOf(texts.join('\0'));
  return stamps.length > 0 ? { plugin, files: hashOf(stamps.join()) } : { plugin };
}

/** A short hash of the modules that a build left in a folder. */
export function hashOfBuild(folder: string): string {
  const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const texts = names.sort().map((name) => readCode(join(folder, name)));
  return hashOf(texts.join('\0')).slice(0, 8);
}

/**
 * The existing files that a quoted string may name: beside the module, or in the working folder.
 */
function filesNamed(text: string, module: string): string[] {
  const readings = [
    () => resolve(dirname(module), text),
    () => resolve(text),
    () => (/^\.\.?\//.test(text) ? createRequire(module).resolve(text) : ''),
  ];
  return readings.flatMap((read) => {
    try {
      return statSync(read(), { throwIfNoEntry: false })?.isFile() ? read() : [];
    } catch {
      return [];
    }
  });
}

function readCode(file: string): string {
  // Git may change line ends from one machine to the next.
  return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}
