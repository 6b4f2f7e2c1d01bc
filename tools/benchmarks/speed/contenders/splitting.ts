// The milliseconds in which this checkout and a release parse and split one topic of a data set.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepare } from '@theta/text/light';

const [file, checkout] = process.argv.slice(2);
const release = await import(pathToFileURL(join(checkout, 'packages/text/dist/index.js')).href);
const lines = readFileSync(file, 'utf8').trim().split('\n');

function time(read: typeof prepare): number {
  const began = performance.now();
  for (const line of lines) read({ documents: JSON.parse(line).documents }).sentences();
  return (performance.now() - began) / lines.length;
}

const rounds = Array.from({ length: 15 }, () => [time(prepare), time(release.prepare)]);
const [ours, theirs] = [0, 1].map((i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[7]);
console.log(JSON.stringify({ ours, theirs }));
