import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps the install script of onnxruntime-node from downloading its CUDA build. */
const NO_CUDA = { ONNXRUNTIME_NODE_INSTALL: 'skip' };

/** Runs a program and gives its stdout. If it fails, the error holds all that it printed. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  // Nothing may lead a child back to the checkout's modules.
  const env = {
    ...process.env,
    npm_config_local_prefix: undefined,
    NODE_PATH: undefined,
    ...NO_CUDA,
  };
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });
}

let top: string | undefined;

/** A new folder outside the checkout, removed when the process ends. */
export function temporaryFolder(name: string): string {
  if (top === undefined) {
    const made = mkdtempSync(join(tmpdir(), 'theta-check-'));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
    top = made;
  }
  return mkdtempSync(join(top, `${name}-`));
}
