import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, type Optimizer, type Scorer } from '@theta/core';
import { isModelFile, loadPlugins } from '@theta/kit/plugins';
import { dependencies, name, version } from '../../package.json';
import type { Versions } from '../results.js';
import { hashOfBuild, type PluginState, stateOfPlugin } from './code-state.js';

/** A plugin's export, with the state of the plugin. */
export interface PluginExport<Value> extends PluginState {
  readonly value: Value;
}

/** The code that this process has: its packages, and the plugins given on its own command line. */
export class Environment {
  readonly versions: Versions = readVersions();
  readonly scorers = new Map<string, PluginExport<Scorer>>();
  readonly optimizers = new Map<string, PluginExport<Optimizer>>();
  readonly plugins: { readonly file: string; readonly hash: string }[] = [];

  static async load(files: readonly string[] = []): Promise<Environment> {
    const environment = new Environment();
    // Loading them together detects a name that two of them export.
    await loadPlugins(files);
    const modules = files.filter((file) => !isModelFile(file));
    // Modules come first, so that an export's hash covers only the module that it is from.
    for (const file of new Set([...modules, ...files])) {
      const sources = isModelFile(file) ? [file, ...modules] : [file];
      const { scorers, optimizers } = await loadPlugins(sources);
      const state = stateOfPlugin(...sources);
      for (const [name, value] of scorers)
        if (!environment.scorers.has(name)) environment.scorers.set(name, { value, ...state });
      for (const [name, value] of optimizers)
        if (!environment.optimizers.has(name))
          environment.optimizers.set(name, { value, ...state });
      environment.plugins.push({ file, hash: state.plugin });
    }
    return environment;
  }

  /** Lets the plugins' scorers release what they hold, such as a model. */
  async dispose(): Promise<void> {
    for (const { value } of this.scorers.values()) await value.dispose?.();
  }

  /** Throws unless this process has the versions that a run was planned with. */
  checkVersions(wanted: Versions): void {
    for (const [name, version] of Object.entries(wanted)) {
      if (this.versions[name] === version) continue;
      throw new InputError(
        `The run has ${name} ${version}, and a worker has ${this.versions[name] ?? 'none'}.`,
        { cure: 'Install the same versions on every machine.' },
      );
    }
  }
}

/** A plugin's export. Throws unless the plugin is identical to the one that the run uses. */
export function findPluginExport<Value extends object>(
  exported: ReadonlyMap<string, PluginExport<Value>>,
  { name, plugin, signature }: { readonly name: string; plugin?: string; signature?: string },
): Value {
  const found = exported.get(name);
  // The same code may have loaded a different model, which shows in its signature.
  const signed = found && 'signature' in found.value ? found.value.signature : undefined;
  if (found && found.plugin === plugin && (!signed || !signature || signed === signature))
    return found.value;
  throw new InputError(`A worker has ${found ? 'a different' : 'no'} plugin for "${name}".`, {
    cure: 'Start every worker with --plugin and copies of the same files.',
  });
}

/**
 * Each version ends in a hash of the code, since in a checkout the code changes between versions.
 */
function readVersions(): Versions {
  const require = createRequire(import.meta.url);
  const libraries = Object.keys(dependencies).filter((name) => name.startsWith('@theta/'));
  const versionOf = (library: string): string => {
    // A library does not export its package.json, so its folder is looked up as Node would.
    const folders = (require.resolve.paths(library) ?? []).map((path) => join(path, library));
    const folder = folders.find((path) => existsSync(path)) ?? library;
    return `${require(join(folder, 'package.json')).version}+${hashOfBuild(join(folder, 'dist'))}`;
  };
  return {
    [name]: `${version}+${hashOfBuild(dirname(fileURLToPath(import.meta.url)))}`,
    ...Object.fromEntries(libraries.map((id) => [id, versionOf(id)])),
  };
}
