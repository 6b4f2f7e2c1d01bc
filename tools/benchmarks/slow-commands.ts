// `theta correlate` on 12,000 rows, and the rouge-lsum bound of 10,000 words, as whole processes.
// With THETA_RELEASED, a built checkout of an earlier release runs beside them, for at most 25 s each.
// Usage: npx tsx tools/benchmarks/slow-commands.ts
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@theta/core';
import { temporaryFolder } from '../checks/shell.js';
import { dataPath, loadTopics, root } from '../testing/locations.js';

const LIMIT = 25;
const cwd = temporaryFolder('commands');
const random = new Random(1);
const rows = Array.from({ length: 12_000 }, (_, row) => {
  const quality = random.next();
  const scores = [Math.round(4 * quality), quality + random.next(), quality + 2 * random.next()];
  return [Math.floor(row / 24), row % 24, ...scores].join();
});
writeFileSync(join(cwd, 'scores.csv'), ['topic,system,human,a,b', ...rows].join('\n'));

const [nearest] = loadTopics(dataPath('data/genres/uk-supreme-court.jsonl'))
  .map((topic) => ({ topic, words: topic.documents?.[0].text.split(/\s+/).length ?? 0 }))
  .sort((a, b) => Math.abs(a.words - 10_000) - Math.abs(b.words - 10_000));
writeFileSync(join(cwd, 'judgment.jsonl'), JSON.stringify(nearest.topic));

/** The seconds that a command takes, or infinity past the limit. */
function seconds(checkout: string, command: string): number {
  const args = [join(checkout, 'apps/cli/bin/theta.js'), ...command.split(' ')];
  const began = performance.now();
  const { status, signal, stderr } = spawnSync(process.execPath, args, {
    cwd,
    timeout: 1000 * LIMIT,
    killSignal: 'SIGKILL',
  });
  if (signal) return Infinity;
  if (status !== 0) throw new Error(String(stderr));
  return (performance.now() - began) / 1000;
}

const show = (time: number): string =>
  time === Infinity ? `over ${LIMIT} s` : `${time.toFixed(1)} s`;
const released = process.env.THETA_RELEASED;
console.log('| Command | This checkout | The release |\n| --- | --- | --- |');
for (const command of [
  'correlate --scores scores.csv --scorer a,b --judgment human',
  'upper-bound --dataset judgment.jsonl --metric rouge-lsum --words 500',
]) {
  const times = [show(seconds(root, command)), released ? show(seconds(released, command)) : '–'];
  console.log(`| \`theta ${command}\` | ${times.join(' | ')} |`);
}
