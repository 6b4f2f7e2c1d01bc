// Times reading a DUC topic's files and splitting them into sentences, beside an earlier release.
// Both checkouts must be built. Usage: THETA_RELEASED=path/to/checkout npx tsx tools/benchmarks/reading.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../checks/shell.js';
import { dataPath, loadTopics, root } from '../testing/locations.js';
import { figure, median, wallTimes } from './speed/harness.js';

const ROUNDS = 15;
const released = process.env.THETA_RELEASED;
if (!released) throw new Error('Set THETA_RELEASED to a built checkout of the release.');
const checkouts = [root, released];

const entry = (checkout: string, name: string): string =>
  pathToFileURL(join(checkout, 'packages', name, 'dist/index.js')).href;

/** The source of a module whose default export reads and splits the files of a folder. */
const job = (checkout: string): string => `
  import { readDocuments } from '${entry(checkout, 'datasets')}';
  import { prepare } from '${entry(checkout, 'text')}';
  export const run = async (folder) => prepare({ documents: await readDocuments([folder]) }).sentences();`;

const plain = join(temporaryFolder('reading'), 'topic');
mkdirSync(plain);
for (const { id, text } of loadTopics(dataPath('data/duc2004.jsonl'))[0].documents ?? []) {
  writeFileSync(join(plain, `${id}.txt`), text);
}

const jobs = await Promise.all(
  checkouts.map((checkout) => import(`data:text/javascript,${encodeURIComponent(job(checkout))}`)),
);
console.log('| Ten articles, read and split | Now | Release | Ratio |\n|---|---|---|---|');
for (const [format, folder] of Object.entries({
  SGML: dataPath('samples/duc-sgml'),
  'Plain text': plain,
})) {
  const times: number[][] = [[], []];
  for (let round = 0; round < 4 * ROUNDS; round++) {
    for (const [i, { run }] of jobs.entries()) {
      const began = performance.now();
      await run(folder);
      times[i].push(performance.now() - began);
    }
  }
  const commands = checkouts.map((checkout) => [
    process.execPath,
    '--input-type=module',
    '--eval',
    `${job(checkout)} await run(${JSON.stringify(folder)});`,
  ]);
  const rows = { warm: times.map(median), 'whole process': wallTimes(root, ROUNDS, commands) };
  for (const [how, [now, before]] of Object.entries(rows)) {
    console.log(
      `| ${format}, ${how} | ${figure(now)} ms | ${figure(before)} ms | ${(now / before).toFixed(2)} |`,
    );
  }
}
