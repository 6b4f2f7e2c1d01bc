import { dataPath } from '../../testing/locations.js';
import { contend, figure, type Row } from './harness.js';

/** `compress` beside MiniSearch on 15 chunks, and how its time grows with the input. */
export function compress(): Row[] {
  const data = dataPath('data/questions/natural-questions.jsonl');
  const [ours, theirs, small, large] = contend<number[]>('compress.ts', [data]);
  const row = (work: string, time: number, peer: string, other: number): Row => ({
    work,
    ours: `${figure(time)} ms`,
    peer: `${peer} ${figure(other)} ms`,
    ratio: `${figure(time / other)} × its time`,
  });
  return [
    row('`compress`, 15 chunks', ours, 'MiniSearch', theirs),
    row('`compress`, 100,000 tokens', large, '10,000 tokens', small),
  ];
}
