import { isBuiltin } from 'node:module';
import { join, relative, resolve, sep } from 'node:path';
import { build, type Metafile } from 'esbuild';
import ts from 'typescript';
import { root } from '../testing/locations.js';
import { isOurs, libraries, type Package, sourcesOf, workspace } from './workspace.js';

/** The architecture: the libraries that each library may import. Apps may import any. */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  core: [],
  text: ['core'],
  scoring: ['core', 'text'],
  optimizers: ['core'],
  'solver-glpk': ['core'],
  'solver-highs': ['core'],
  metrics: ['core', 'text'],
  'vectors-en': ['core'],
  s3: ['core', 'text', 'scoring', 'metrics', 'vectors-en'],
  'meta-eval': ['core'],
  learn: ['core', 'text', 'scoring', 'optimizers'],
  summarize: ['core', 'text', 'scoring', 'optimizers'],
  readers: ['core'],
  datasets: ['core', 'readers'],
  compress: ['core', 'text', 'scoring', 'optimizers'],
  evaluate: ['core', 'text', 'scoring', 'metrics', 's3', 'vectors-en', 'meta-eval', 'learn'],
  neural: ['core', 'text', 'scoring', 'metrics', 's3'],
};

/** The sources that may import Node's modules. All others run in a browser. */
const NEEDS_NODE = /^packages\/(?:datasets\/|neural\/|evaluate\/src\/cache)/;

/** What an entry point may load only on demand. */
const ON_DEMAND = [
  { entry: 'packages/metrics/src/index.ts', heavy: 'wink-eng-lite-web-model' },
  { entry: 'packages/text/src/light.ts', heavy: 'wink-eng-lite-web-model' },
  { entry: 'apps/cli/src/main.ts', heavy: 'packages/solver-glpk/src/index.ts' },
];

/** Imports follow the architecture, and each package.json declares exactly what is imported. */
export async function checkImports(): Promise<string[]> {
  return [
    ...libraries.flatMap(directionFaults),
    ...workspace.flatMap(declarationFaults),
    ...(await eagerFaults()),
  ];
}

function directionFaults(library: Package): string[] {
  const { id, name, dependencies = {} } = library;
  const allowed = MAY_IMPORT[id]?.map((other) => `@theta/${other}`);
  if (!allowed) return [`${name} has no line in MAY_IMPORT of tools/checks/imports.ts.`];
  const declared = Object.keys(dependencies).map((target) => ({ file: name, target }));
  return [...importsOf(library), ...declared]
    .filter(({ file, target }) => {
      if (isBuiltin(target)) return !NEEDS_NODE.test(file);
      if (target.startsWith('.')) return true;
      return isOurs(target) && !allowed.includes(target);
    })
    .map(({ file, target }) => `${file} may not depend on ${target}.`);
}

function declarationFaults(one: Package): string[] {
  const declared = Object.keys({
    ...one.dependencies,
    ...one.optionalDependencies,
    ...one.peerDependencies,
  });
  const used = importsOf(one);
  // A private package is bundled into the apps that use it, which then need what it needs.
  const bundled = workspace.filter(
    (other) => other.private && used.some(({ target }) => target === other.name),
  );
  const needed = [...used, ...bundled.flatMap(importsOf)].filter(
    ({ target }) =>
      !isBuiltin(target) && target[0] !== '.' && !bundled.some(({ name }) => name === target),
  );
  return [
    ...needed
      .filter(({ target }) => !declared.includes(target))
      .map(({ file, target }) => `${one.name} does not declare ${target}, which ${file} imports.`),
    // An app also offers our libraries to plugins, which import them by name.
    ...declared
      .filter((name) => libraries.includes(one) || !isOurs(name))
      .filter((name) => !needed.some(({ target }) => target === name))
      .map((name) => `${one.name} declares ${name} and never imports it.`),
  ];
}

/** What a package's sources import from outside it: package names, and relative paths. */
function importsOf(one: Package): { file: string; target: string }[] {
  const { folder } = one;
  return sourcesOf(one).flatMap((file) =>
    ts
      .preProcessFile(ts.sys.readFile(file) ?? '')
      .importedFiles.map(({ fileName }) => fileName)
      .filter((path) => path[0] !== '.' || !resolve(file, '..', path).startsWith(folder + sep))
      .map((path) => ({
        file: relative(root, file),
        target: /^(?:@[^/]+\/)?[^./][^/]*/.exec(path)?.[0] ?? path,
      })),
  );
}

async function eagerFaults(): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ON_DEMAND.map(({ entry }) => entry),
    outdir: join(root, 'dist'),
    format: 'esm',
    platform: 'node',
    packages: 'external',
    logLevel: 'silent',
    bundle: true,
    splitting: true,
    metafile: true,
    write: false,
  });
  return ON_DEMAND.flatMap(({ entry, heavy }) => {
    const chain = staticChains(metafile, entry).get(heavy);
    return chain ? [`${heavy} must be loaded on demand, but: ${chain}.`] : [];
  });
}

/** Every module that loading `entry` loads, with a chain of imports that leads to it. */
function staticChains({ inputs }: Metafile, entry: string): Map<string, string> {
  const chains = new Map([[entry, entry]]);
  for (const [file, chain] of chains) {
    for (const { path, kind } of inputs[file]?.imports ?? []) {
      if (kind !== 'dynamic-import' && !chains.has(path)) chains.set(path, `${chain} → ${path}`);
    }
  }
  return chains;
}
