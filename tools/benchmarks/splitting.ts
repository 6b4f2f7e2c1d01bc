// How fast text is read, and how long the event loop waits meanwhile.
//   THETA_RELEASED=/a/built/checkout npx tsx tools/benchmarks/splitting.ts
// The targets: a DUC topic is read and split in at most 1.2 times the time of the release, and on a
// million words with a signal no stall lasts over a twentieth of the call.
import { dataPath } from '../testing/locations.js';
import { contend, figure } from './speed/harness.js';

interface Stall {
  readonly total: number;
  readonly longest: number;
}

const released = process.env.THETA_RELEASED;
if (released) {
  const { ours, theirs } = contend<{ ours: number; theirs: number }>('splitting.ts', [
    dataPath('data/duc2004.jsonl'),
    released,
  ]);
  console.log('| Work | Now | The release | Ratio |\n| --- | --- | --- | --- |');
  console.log(
    `| Read and split a DUC topic | ${figure(ours)} ms | ${figure(theirs)} ms | ${figure(ours / theirs)} |\n`,
  );
} else
  console.log('Set THETA_RELEASED to a built checkout of the release, to compare splitting.\n');

console.log(
  '| A million words, summarized | Call | Longest stall | Share |\n| --- | --- | --- | --- |',
);
for (const layout of ['documents', 'one text']) {
  const { total, longest } = contend<Stall>('stalls.ts', [
    dataPath('data/genres/uk-supreme-court.jsonl'),
    layout,
  ]);
  console.log(
    `| As ${layout} | ${figure(total)} ms | ${figure(longest)} ms | 1/${Math.floor(total / longest)} |`,
  );
}
