import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { describe, onTestFinished } from 'vitest';
import { dataPath, findProgram, root } from './locations.js';

export * from './bench.js';
export * from './locations.js';

const program = (name: string): string | undefined =>
  findProgram(name) ? undefined : `${name} is not on the PATH`;

/** For each thing that a test may need, why it is missing, if it is. */
const missing = {
  data: () => (existsSync(dataPath('data')) ? undefined : 'no data sets in THETA_DATA'),
  models: () =>
    process.env.THETA_MODELS ? undefined : 'THETA_MODELS is not set, so no model is downloaded',
  'redis-server': () => program('redis-server'),
  chromium: () => program('chromium'),
} satisfies Record<string, () => string | undefined>;

/** A suite that says it is skipped when `need` is missing, or fails under `THETA_NO_SKIP`. */
export function describeWith(need: keyof typeof missing, title: string, body: () => void): void {
  const reason = missing[need]();
  if (!reason) {
    describe(title, body);
    return;
  }
  if (process.env.THETA_NO_SKIP) throw new Error(`"${title}" cannot run: ${reason}.`);
  process.stderr.write(`Skipped "${title}": ${reason}.\n`);
  describe.skip(title, (test) => test(reason, () => {}));
}

/** A folder holding `files`, removed when the running test ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'theta-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built `theta` command. */
export function theta(
  args: string[],
  options: { input?: string | Uint8Array; cwd?: string } = {},
): { status: number | null; stdout: string; stderr: string } {
  const bin = join(root, 'apps/cli/bin/theta.js');
  const settings = { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28, ...options } as const;
  return spawnSync(process.execPath, [bin, ...args], settings);
}

/** Starts headless Chromium with its own background traffic off. */
export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'],
  });
}
