import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { temporaryFolder } from '../../checks/shell.js';
import { root } from '../../testing/locations.js';

/** A line of the speed table. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer?: string;
  readonly ratio?: string;
}

const bundles = new Map<string, string>();

/** Runs a file of `contenders/` in a process of its own, and returns the JSON that it prints. */
export function contend<Result>(file: string, args: readonly string[], input?: string): Result {
  const path = join(root, 'tools/benchmarks/speed/contenders', file);
  const [program, script] = file.endsWith('.py')
    ? [process.env.THETA_PYTHON ?? 'python3', path]
    : [process.execPath, bundles.get(path) ?? bundle(path)];
  return JSON.parse(execFileSync(program, [script, ...args], { input, encoding: 'utf8' }));
}

/** Bundled, since tsx's wrappers around closures would be timed too. */
function bundle(path: string): string {
  const outfile = join(temporaryFolder('speed'), 'contender.mjs');
  buildSync({ entryPoints: [path], outfile, bundle: true, platform: 'node', format: 'esm' });
  bundles.set(path, outfile);
  return outfile;
}

/** The median milliseconds from start to exit of each command. They run in turns. */
export function wallTimes(cwd: string, rounds: number, commands: readonly string[][]): number[] {
  const time = ([program, ...args]: string[]): number => {
    const began = performance.now();
    // Settings such as NODE_EXTRA_CA_CERTS slow every start of Node.
    const { status, stderr } = spawnSync(program, args, { cwd, env: { PATH: process.env.PATH } });
    if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
    return performance.now() - began;
  };
  const times = Array.from({ length: rounds }, () => commands.map(time));
  return commands.map((_, i) => median(times.map((round) => round[i])));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Three significant digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en');
}
