// The time and peak memory of the built `theta evaluate` on line-aligned files. It needs GNU time.
// With THETA_RELEASED, a built checkout of an earlier release is measured too.
// Usage: npx tsx tools/benchmarks/million-pairs.ts [PAIRS]
import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../checks/shell.js';
import { examplePath, loadTopics, root } from '../testing/locations.js';

const count = Number(process.argv[2] ?? 1_000_000);
const folder = temporaryFolder('pairs');
const files = ['candidates.txt', 'references.txt'].map((name) => join(folder, name));
const pairs = loadTopics(examplePath).flatMap(({ references = [], summaries = [] }) =>
  summaries.map(({ text }) => [text, references[0].text].map((it) => it.replaceAll('\n', ' '))),
);

for (let first = 0; first < count; first += 10_000) {
  const numbers = Array.from({ length: Math.min(10_000, count - first) }, (_, i) => first + i);
  files.forEach((file, side) => {
    // A number ends each line, so that no two are alike.
    appendFileSync(file, numbers.map((i) => `${pairs[i % pairs.length][side]} ${i}\n`).join(''));
  });
}

const evaluate = ['evaluate', '--stem', '--candidates', files[0], '--references', files[1]];
const checkouts = { 'This checkout': root, 'The release': process.env.THETA_RELEASED };
console.log('| Checkout | Seconds | CPU seconds | Peak kB |\n| --- | --- | --- | --- |');
for (const [name, checkout] of Object.entries(checkouts)) {
  if (!checkout) continue;
  const theta = [process.execPath, join(checkout, 'apps/cli/bin/theta.js')];
  const format = `| ${name} | %e | %U | %M |`;
  const { status, stderr } = spawnSync('/usr/bin/time', ['-f', format, ...theta, ...evaluate], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  console.log(stderr.trimEnd().split('\n').at(-1));
}
