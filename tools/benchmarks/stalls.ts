// How long the event loop waits while a million words are summarized with a signal.
//   npx tsx tools/benchmarks/stalls.ts
// The target: no stall lasts over a twentieth of the call.
import { dataPath } from '../testing/locations.js';
import { contend, figure } from './speed/harness.js';

interface Stall {
  readonly total: number;
  readonly longest: number;
}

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
