import { centred, dot, sum } from '../numbers.js';

/**
 * How badly one topic's evidence fits the logs of its words' importance, as a gradient. The logs
 * are natural, and a constant may be added to all of them.
 */
export type LossGradient = (logs: Float64Array) => Float64Array;

/** A summary as the ids of its words, with its judgment. */
export interface JudgedBag {
  readonly bag: readonly number[];
  readonly judgment: number;
}

/** The loss is minus the log-likelihood of the references' words under the importance distribution. */
export function referenceLoss(bag: readonly number[]): LossGradient {
  return (logs) => {
    const top = logs.reduce((a, b) => Math.max(a, b), -Infinity);
    const gradient = logs.map((log) => Math.exp(log - top));
    const scale = bag.length / gradient.reduce((a, b) => a + b, 0);
    for (let id = 0; id < gradient.length; id++) gradient[id] *= scale;
    for (const id of bag) gradient[id]--;
    return gradient;
  };
}

/** The loss is minus Pearson's r between θ_I and the judgments, times the number of summaries. */
export function judgmentLoss(judged: readonly JudgedBag[]): LossGradient {
  const summaries = judged.filter(({ bag }) => bag.length > 0);
  const entropies = summaries.map(({ bag }) => entropyOf(bag));
  const y = centred(summaries.map(({ judgment }) => judgment));
  return (logs) => {
    const gradient = new Float64Array(logs.length);
    const x = centred(
      summaries.map(({ bag }, i) => entropies[i] + sum(bag.map((id) => logs[id])) / bag.length),
    );
    const norm = Math.sqrt(dot(x, x) * dot(y, y));
    if (norm < 1e-12) return gradient;
    const slope = dot(x, y) / dot(x, x);
    summaries.forEach(({ bag }, i) => {
      const byScore = (summaries.length * (slope * x[i] - y[i])) / norm;
      for (const id of bag) gradient[id] += byScore / bag.length;
    });
    return gradient;
  };
}

function entropyOf(bag: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const id of bag) counts.set(id, (counts.get(id) ?? 0) + 1);
  return -sum([...counts.values()].map((n) => (n / bag.length) * Math.log(n / bag.length)));
}
