import { type FileHandle, mkdir, open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerprint, InputError } from '@theta/core';

/** A task's result as JSON text, under the task's key. */
export interface Stored {
  readonly key: string;
  readonly json: string;
}

const LINE = /^\{"key":"([0-9a-f]{32})","check":"([0-9a-f]{8})","value":(.*)\}$/s;

/**
 * The results of finished tasks. Each run appends to a log of its own and changes no other, so
 * whatever stops it can harm only the line that it was writing.
 */
export class Store {
  /** The logs with lines that were cut short or altered. Those tasks count as not done. */
  readonly damaged = new Set<string>();
  readonly #results = new Map<string, string>();
  #log?: FileHandle;
  #writing: Promise<void> = Promise.resolve();

  private constructor(private readonly folder: string) {}

  static async open(folder: string): Promise<Store> {
    const store = new Store(folder);
    await mkdir(folder, { recursive: true });
    const logs = (await readdir(folder)).filter((name) => name.endsWith('.jsonl'));
    for (const name of logs.sort()) await store.#read(join(folder, name));
    return store;
  }

  /** The result that an earlier run stored under this key. */
  get(key: string): string | undefined {
    return this.#results.get(key);
  }

  /** Resolves once the results are flushed to the disk. After one failure, all calls fail. */
  add(results: readonly Stored[]): Promise<void> {
    const lines = results.map(
      ({ key, json }) => `{"key":"${key}","check":"${fingerprint(key + json)}","value":${json}}\n`,
    );
    if (lines.length > 0) this.#writing = this.#writing.then(() => this.#append(lines.join('')));
    return this.#writing;
  }

  async close(): Promise<void> {
    await this.#writing.catch(() => {});
    await this.#log?.close();
  }

  async #read(path: string): Promise<void> {
    for (const line of (await readFile(path, 'utf8')).split(/\r?\n/)) {
      const [, key, check, json] = LINE.exec(line) ?? [];
      if (key && check === fingerprint(key + json)) this.#results.set(key, json);
      else if (line) this.damaged.add(path);
    }
  }

  async #append(text: string): Promise<void> {
    try {
      const name = `${Date.now()}-${crypto.randomUUID().slice(0, 8)}.jsonl`;
      this.#log ??= await open(join(this.folder, name), 'ax');
      await this.#log.appendFile(text);
      await this.#log.datasync();
    } catch (cause) {
      throw new InputError(`A result could not be stored (${(cause as Error).message}).`, {
        place: this.folder,
        cure: 'Finished work is kept: make room on the disk, and the same command resumes.',
        cause,
      });
    }
  }
}
