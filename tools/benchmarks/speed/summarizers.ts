import { dataPath } from '../../testing/locations.js';
import { contend, figure, median, type Row } from './harness.js';

/** From raw text to a summary, on the 30 DUC topics, beside sumy. */
export function summarizers(): Row[] {
  const data = dataPath('data/duc2004.jsonl');
  const sumy = (method: string): number => contend<number>('summarize.py', [data, method]);
  const [lexrank, kl] = [sumy('lexrank'), sumy('kl')];
  const row = (theta: string, optimizer: string, peer: string, theirs: number): Row => {
    const ours = median(contend<number[]>('summarize.ts', [data, theta, optimizer]));
    return {
      work: `\`${theta}\` with \`${optimizer}\`, a DUC topic from raw text`,
      ours: `${figure(ours)} ms`,
      peer: `sumy's ${peer} ${figure(theirs)} ms`,
      ratio: `${figure(theirs / ours)} ×`,
    };
  };
  return [
    row('default', 'auto', 'LexRank', lexrank),
    row('lexrank', 'auto', 'LexRank', lexrank),
    row('kl-1', 'greedy-m', 'KL', kl),
  ];
}

/** Candidate summaries evaluated a second, on the same topics. */
export function search(): Row[] {
  return ['auto', 'annealing'].map((optimizer) => ({
    work: `\`js-1\` search by \`${optimizer}\``,
    ours: `${figure(median(contend('search.ts', [dataPath('data/duc2004.jsonl'), optimizer])))} evaluations/s`,
  }));
}
