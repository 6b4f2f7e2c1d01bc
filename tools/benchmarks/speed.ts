// Times Theta beside its peers, in one run, and writes the table of docs/speed.md.
// Usage: THETA_PYTHON=path/to/python npm run speed [-- PART...]. With parts named, it only prints.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { checkChoice } from '@theta/core';
import { root } from '../testing/locations.js';
import { bertscores } from './speed/bertscore.js';
import { bootstrap } from './speed/bootstrap.js';
import { compress } from './speed/compress.js';
import type { Row } from './speed/harness.js';
import { processes } from './speed/processes.js';
import { rouge } from './speed/rouge.js';
import { search, stalls, summarizers } from './speed/summarizers.js';
import { testSet } from './speed/test-set.js';

const parts: Record<string, () => Row[] | Promise<Row[]>> = {
  rouge,
  'test-set': testSet,
  summarizers,
  compress,
  stalls,
  bertscore: bertscores,
  search,
  bootstrap,
  processes,
};
const asked = process.argv.slice(2).map((name) => checkChoice('part', name, Object.keys(parts)));

const lines = ['| Work | Theta | Beside | Ratio |', '|---|---|---|---|'];
for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
  for (const { work, ours, peer = '', ratio = '' } of await parts[name]()) {
    lines.push(`| ${work} | ${ours} | ${peer} | ${ratio} |`);
    console.log(lines.at(-1));
  }
}

if (asked.length === 0) {
  const page = join(root, 'docs/speed.md');
  const machine = `Measured on ${cpus()[0].model.trim()}, with Node ${process.versions.node}.`;
  const table = `\n\n${lines.join('\n')}\n\n${machine}\n\n`;
  const between = /(?<=<!-- table -->)[\s\S]*(?=<!-- \/table -->)/;
  writeFileSync(page, readFileSync(page, 'utf8').replace(between, table));
}
