import { checkApi } from './api.js';
import { checkCycles } from './cycles.js';
import { checkEngines } from './engines.js';
import { checkImports } from './imports.js';
import { checkInstalls } from './installs.js';
import { checkManifests } from './manifests.js';
import { checkSize } from './size.js';
import { checkTarballs } from './tarballs.js';
import type { Check } from './workspace.js';

const checks = new Map<string, Check>([
  ['manifests', checkManifests],
  ['engines', checkEngines],
  ['imports', checkImports],
  ['cycles', checkCycles],
  ['size', checkSize],
  ['api', checkApi],
  ['tarballs', checkTarballs],
  ['installs', checkInstalls],
]);

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : checks.keys()) {
  const started = performance.now();
  const checking = checks.get(name)?.() ?? Promise.resolve([`Choose from ${[...checks.keys()]}.`]);
  const faults = await checking.catch((error: Error) => [error.message]);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${faults.length > 0 ? '✗' : '✓'} ${name} (${seconds} s)`);
  for (const fault of faults) console.log(fault.replace(/^/gm, '    '));
  if (faults.length > 0) process.exitCode = 1;
}
