import assert from 'node:assert/strict';
import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { satisfies } from 'semver';
import { examplePath, loadTopics, root } from '../testing/locations.js';
import { run, temporaryFolder } from './shell.js';
import { tarballOf } from './tarballs.js';
import { closureOf, libraries, type Package, packageOf } from './workspace.js';

const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
/** Before 20.19, Node cannot require an ES module. This flag makes a later Node refuse as well. */
const STRICT_REQUIRE = ['--no-experimental-require-module'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);
const PLUGIN = `import { fromFunction } from '@theta/scoring';
export const mine = fromFunction((text) => text.length, { name: 'mine' });`;

/** Each package, installed outside the checkout as a user would, does its main job. */
export async function checkInstalls(): Promise<string[]> {
  const trials = Object.entries({
    'theta from git': tryGit,
    '@theta/bench': tryBench,
    '@theta/cli': tryCli,
    ...Object.fromEntries(libraries.map((library) => [library.name, () => tryLibrary(library)])),
  }).values();
  const faults: string[] = [];
  const work = async (): Promise<void> => {
    for (const [name, trial] of trials) {
      await trial().catch((error: Error) => faults.push(`${name}: ${error.message}`));
    }
  };
  await Promise.all([work(), work()]);
  return faults;
}

/** A new project with the package, and only those `@theta` packages that it declares. */
async function install(one: Package): Promise<string> {
  const project = temporaryFolder(one.id);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', ...INSTALL, ...(await Promise.all(closureOf(one).map(tarballOf))));
  return project;
}

async function tryLibrary(library: Package): Promise<void> {
  const project = await install(library);
  const brought = licencesIn(project);
  // A package that offers a choice, as jszip does, is used under MIT.
  const gpl = [...brought.keys()].filter((name) => /(?<!MIT OR )GPL/.test(brought.get(name) ?? ''));
  const expected = library.id === 'solver-glpk' ? [library.name, 'glpk.js'] : [];
  assert.deepEqual(gpl, expected, `The GPL code that it brings is [${gpl}], not [${expected}].`);
  if (library.id === 'optimizers') {
    assert.deepEqual([...brought.keys()], ['@theta/core', library.name]);
  }

  copyFileSync(new URL('jobs.mjs', import.meta.url), join(project, 'jobs.mjs'));
  if (library.id === 'datasets') {
    cpSync(join(root, 'packages/readers/src/fixtures/files'), project, { recursive: true });
  }
  const flags = satisfies('20.18.0', library.engines?.node ?? '*') ? STRICT_REQUIRE : [];
  const loaders = { 'main.mjs': '(name) => import(name)', 'main.cjs': 'require' };
  for (const [file, load] of Object.entries(loaders)) {
    const script = `import('./jobs.mjs').then(({ jobs }) => jobs['${library.id}'](${load}));`;
    writeFileSync(join(project, file), script);
    await run(project, process.execPath, ...flags, file);
  }
}

/** The licence that each installed package states, by its name. */
function licencesIn(project: string): Map<string, string> {
  const read = (...path: string[]): Record<string, unknown> =>
    JSON.parse(readFileSync(join(project, ...path), 'utf8'));
  const folders = Object.keys(read('node_modules/.package-lock.json').packages as object);
  return new Map(
    folders.map((folder) => {
      const { name, license, licenses } = read(folder, 'package.json');
      return [String(name), JSON.stringify([license, licenses])];
    }),
  );
}

async function tryCli(): Promise<void> {
  await tryCommand(join(await install(packageOf('cli')), 'node_modules/.bin/theta'));
}

async function tryBench(): Promise<void> {
  const project = await install(packageOf('bench'));
  await run(project, 'node_modules/.bin/theta-bench', 'run', 'correlation', '--out', 'run');
  assert.match(readFileSync(join(project, 'run/report.html'), 'utf8'), /rouge-2/);
}

async function tryGit(): Promise<void> {
  // A repository of the working tree, so that what is not yet committed is checked too.
  const [repository, prefix] = [temporaryFolder('repository'), temporaryFolder('global')];
  await run(repository, 'git', 'init', '--bare');
  const git = [`--git-dir=${repository}`, `--work-tree=${root}`];
  const author = ['-c', 'user.name=check', '-c', 'user.email=', '-c', 'commit.gpgSign=false'];
  await run(root, 'git', ...git, 'add', '--all');
  await run(root, 'git', ...git, ...author, 'commit', '--message=check');
  const global = ['--global', '--install-links', `--prefix=${prefix}`];
  await run(prefix, 'npm', ...INSTALL, ...global, `git+${pathToFileURL(repository)}`);
  await tryCommand(join(prefix, 'bin/theta'));
  for (const notice of ['solver-glpk/LICENSE', 'metrics/NOTICE', 'readers/LICENSE']) {
    const path = join(prefix, 'lib/node_modules/theta/packages', notice);
    assert.ok(existsSync(path), `The bundle holds others' work without ${notice}.`);
  }
}

/** Uses threads, a plugin, both solvers and S3, which each load files of their own. */
async function tryCommand(bin: string): Promise<void> {
  const folder = temporaryFolder('work');
  const theta = (...args: string[]): Promise<string> => run(folder, bin, ...args);
  const dataset = ['--dataset', examplePath];
  writeFileSync(join(folder, 'mine.mjs'), PLUGIN);
  const mine = ['--plugin=mine.mjs', '--theta=mine', '--optimizer=greedy', '--system=mine'];
  const written = await theta('summarize', ...dataset, ...mine, '--threads=2');
  assert.equal(written.match(/"system":"mine"/g)?.length, loadTopics(examplePath).length);

  const exact = ['summarize', join(root, 'examples/articles'), '--theta=icsi', '--optimizer=ilp'];
  for (const solver of ['highs', 'glpk']) {
    assert.match(await theta(...exact, `--solver=${solver}`), /Skerry/);
  }
  assert.match(await theta('evaluate', ...dataset, '--metric=s3', '--system=terse'), /0\.\d+/);
}
