import { existsSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@theta/core';
import { download, sha256 } from './download.js';
import { hubUrl, listModel } from './hub.js';

/** How far the download of one of a model's files has come, in bytes. */
export interface DownloadProgress {
  readonly model: string;
  readonly file: string;
  readonly done: number;
  readonly total?: number;
}

/** A model's files, in a folder or on the hub. */
export interface Repository {
  /** The hub's name for the model, or the folder's own name. */
  readonly name: string;
  has(file: string): boolean;
  /** A file's path on disk, after downloading it if need be. */
  pathOf(file: string): Promise<string>;
  /** The start of the hub's commit, or in a folder that of the SHA-256 of the weights. */
  revisionOf(weights: string): Promise<string>;
}

const HUB_NAME = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w./-]*))?$/;

/**
 * Finds a folder, or a hub model named `owner/name` or `owner/name@revision`. Downloads go to the
 * cache of Hugging Face's own libraries. A cached model that `isWhole` needs no network.
 */
export async function findRepository(
  model: string,
  isWhole: (has: Repository['has']) => boolean,
  onDownload?: (progress: DownloadProgress) => void,
): Promise<Repository> {
  if (statSync(model, { throwIfNoEntry: false })?.isDirectory()) return inFolder(resolve(model));
  const [, name, revision = 'main'] = HUB_NAME.exec(model) ?? [];
  if (!name || model.includes('..') || existsSync(model)) {
    throw new InputError('This is neither a folder nor the name of a Hugging Face model.', {
      place: `model "${model}"`,
      cure: 'Name the folder that holds its config.json, or a model such as FacebookAI/roberta-base.',
    });
  }
  const root = join(cacheFolder(), `models--${name.replace('/', '--')}`);
  const ref = join(root, 'refs', revision);
  const snapshot = (commit: string): Repository => ({
    ...inFolder(join(root, 'snapshots', commit)),
    name,
    revisionOf: async () => commit.slice(0, 12),
  });
  const cached = snapshot((await readFile(ref, 'utf8').catch(() => revision)).trim());
  if (isWhole(cached.has)) return cached;

  const { id, commit, files } = await listModel(name, revision);
  const local = snapshot(commit);
  return {
    ...local,
    has: (file) => files.includes(file),
    async pathOf(file) {
      const path = await local.pathOf(file);
      if (!local.has(file)) {
        const url = hubUrl(`${id}/resolve/${commit}/${file}`);
        await download(url, path, `model "${name}", ${file}`, (done, total) =>
          onDownload?.({ model: name, file, done, total }),
        );
      }
      if (isWhole(local.has)) {
        await mkdir(dirname(ref), { recursive: true });
        await writeFile(ref, commit);
      }
      return path;
    },
  };
}

function inFolder(folder: string): Repository {
  return {
    name: basename(folder),
    has: (file) => existsSync(join(folder, file)),
    pathOf: async (file) => join(folder, file),
    revisionOf: async (weights) => (await sha256(join(folder, weights))).slice(0, 12),
  };
}

function cacheFolder(): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  return HF_HUB_CACHE || join(home, 'hub');
}
