// npm runs this when `theta` is installed from git. It bundles the command and our libraries into
// dist/. Third-party packages stay outside, as the root's dependencies.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { shell } from './pnpm.mjs';

// pnpm runs it too, on every install of the workspace, which has no use for the bundle.
if (process.env.npm_config_user_agent?.startsWith('pnpm/')) process.exit();

// A global install comes here without the development dependencies.
if (!existsSync('node_modules/esbuild')) {
  const local = '--global=false --prefix . --include=dev --ignore-scripts --no-save';
  shell(`npm install ${local}`, { quiet: true });
}

// Each library can also be imported by name, as plugins do. `neural` is installed apart.
const libraries = readdirSync('packages')
  .filter((id) => id !== 'neural' && existsSync(`packages/${id}/package.json`))
  .map((id) => {
    const { name, license, exports } = JSON.parse(readFileSync(`packages/${id}/package.json`));
    const files = Object.keys(exports).map((path) => [path, path.slice(2) || 'index']);
    return { id, name, license, files };
  });

rmSync('dist', { recursive: true, force: true });
await (await import('esbuild')).build({
  entryPoints: [
    ...['main', 'worker'].map((file) => ({ in: `apps/cli/src/${file}.ts`, out: file })),
    ...libraries.flatMap(({ id, name, files }) =>
      files.map(([, file]) => ({
        in: `packages/${id}/src/${file}.ts`,
        out: `node_modules/${name}/${file}`,
      })),
    ),
  ],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  external: ['@theta/neural'],
  platform: 'node',
  format: 'esm',
  target: 'node20',
  banner: { js: '#!/usr/bin/env node' },
});

for (const { name, license, files } of libraries) {
  const exports = Object.fromEntries(files.map(([path, file]) => [path, `./${file}.js`]));
  const manifest = JSON.stringify({ name, license, type: 'module', exports });
  writeFileSync(`dist/node_modules/${name}/package.json`, manifest);
}
