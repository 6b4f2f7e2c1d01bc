/// <reference types="vite/client" />
import type { jobs } from './jobs.js';
import workerPath from './worker.ts?worker&url';

type Jobs = typeof jobs;

// A worker started from a blob is bound by the page's content security policy; from a URL it is not.
const source = `import ${JSON.stringify(new URL(workerPath, location.href))};`;
const workerUrl = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** Matches the browsers' and the solver's errors for a file that failed to load. */
const FAILED_LOAD =
  /dynamically imported module|module script failed|failed to fetch|fetching of the wasm|NetworkError|Load failed/i;

/** Runs one job at a time in a web worker. A job that a newer one supersedes never settles. */
export class Runner {
  private idle?: Worker;
  private busy?: Worker;

  run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    this.cancel();
    const worker = this.idle ?? new Worker(workerUrl, { type: 'module' });
    [this.idle, this.busy] = [undefined, worker];
    return new Promise((resolve, reject) => {
      // A worker remembers a module that failed to load, so the next try needs a new one.
      const failToLoad = (): void => {
        this.cancel();
        reject(
          new Error(
            'A part of this page could not be loaded. Check your connection, and try again.',
          ),
        );
      };
      worker.onmessage = ({ data }) => {
        // Ignore the message that PDF.js posts when it loads in a worker.
        if (!('error' in data || 'result' in data)) return;
        if (FAILED_LOAD.test(data.error ?? '')) return failToLoad();
        [this.idle, this.busy] = [worker, undefined];
        if ('error' in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      worker.onerror = failToLoad;
      worker.postMessage({ job, args });
    });
  }

  /** Terminates the worker of the running job, since a busy solver cannot receive messages. */
  cancel(): void {
    this.busy?.terminate();
    this.busy = undefined;
  }
}
