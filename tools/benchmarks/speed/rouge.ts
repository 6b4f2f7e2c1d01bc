import { dataPath } from '../../testing/locations.js';
import { contend, figure, median, type Row } from './harness.js';

/** What a contender prints: its pairs a second in each pass, and its mean F over the three. */
interface Timing {
  readonly rates: number[];
  readonly meanF: number;
}

/** ROUGE-1, -2 and -Lsum, stemmed, on the REALSumm pairs. Each pass starts with nothing remembered. */
export function rouge(): Row[] {
  const data = dataPath('data/realsumm.jsonl');
  const python = contend<Timing>('rouge.py', [data, 'rouge_score', '1']);
  const rust = contend<Timing>('rouge.py', [data, 'rouge_score_rs', '11']);
  const peers = [median(python.rates), median(rust.rates)];
  return ['rouge-score', 'rouge-1.5.5', 'default'].map((mode) => {
    const { rates, meanF } = contend<Timing>('rouge.ts', [data, mode, '31']);
    if (
      mode === 'rouge-score' &&
      [python, rust].some((peer) => Math.abs(meanF - peer.meanF) > 1e-9)
    ) {
      throw new Error("The scores differ from the peers'.");
    }
    return {
      work: `\`rouge()\`, ${mode} mode`,
      ours: `${figure(median(rates))} pairs/s`,
      peer: `rouge-score ${figure(peers[0])}, rouge-score-rs ${figure(peers[1])}`,
      ratio: peers.map((peer) => `${figure(median(rates) / peer)} ×`).join(', '),
    };
  });
}
