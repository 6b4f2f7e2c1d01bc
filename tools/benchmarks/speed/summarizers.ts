import { dataPath } from '../../testing/locations.js';
import { contend, figure, median, type Row } from './harness.js';

/** From raw text to a summary, on the 30 DUC topics, beside sumy. They run three times in turns. */
export function summarizers(): Row[] {
  const data = dataPath('data/duc2004.jsonl');
  const rounds = [1, 2, 3].map(() => [
    median(contend<number[]>('summarize.ts', [data, 'default', 'auto'])),
    contend<number>('summarize.py', [data]),
  ]);
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  return [
    {
      work: '`default`, a DUC topic from raw text',
      ours: `${figure(ours)} ms`,
      peer: `sumy's LexRank ${figure(theirs)} ms`,
      ratio: `${figure(theirs / ours)} ×`,
    },
  ];
}

/** Candidate summaries evaluated a second, on the same topics. */
export function search(): Row[] {
  return ['auto', 'annealing'].map((optimizer) => ({
    work: `\`js-1\` search by \`${optimizer}\``,
    ours: `${figure(median(contend('search.ts', [dataPath('data/duc2004.jsonl'), optimizer])))} evaluations/s`,
  }));
}

/** How long the event loop waits while a million words are summarized with a signal. */
export function stalls(): Row[] {
  const data = dataPath('data/genres/uk-supreme-court.jsonl');
  return ['documents', 'one text'].map((layout) => {
    const { total, longest } = contend<{ total: number; longest: number }>('stalls.ts', [
      data,
      layout,
    ]);
    return {
      work: `The event loop's longest stall, on a million words as ${layout}`,
      ours: `${figure(longest)} ms`,
      peer: `the call ${figure(total)} ms`,
      ratio: `1/${Math.floor(total / longest)}`,
    };
  });
}
