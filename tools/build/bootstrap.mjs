// Installs the workspace and runs the turbo tasks that are named, with only node and npm at hand.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './pnpm.mjs';

const tasks = process.argv.slice(2).join(' ');
// The command alone needs neither the tools of the checks nor the runtime of neural models.
const filter = tasks.includes('--filter=@theta/cli')
  ? '--filter=theta --filter=@theta/cli... --filter=!@theta/neural --config.dedupePeerDependents=false'
  : '';

if (!existsSync(join(root, '.turbo'))) console.error('Installing and building for the first time…');
// Without being asked, pnpm may replace a node_modules that npm or another store has made.
pnpm(`install --frozen-lockfile --config.confirmModulesPurge=false ${filter}`, { quiet: true });
pnpm(`exec turbo run ${tasks} --output-logs=errors-only --no-update-notifier`, { quiet: true });
