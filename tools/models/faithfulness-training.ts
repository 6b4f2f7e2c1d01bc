// Fits the weights of faithfulness's doubts to SummEdits' labels and SummEval's consistency ratings.
import type { Topic } from '@theta/core';
import { prepare, tokenize } from '@theta/text/light';
import { checkSummary } from '../../packages/metrics/src/faithfulness/check.js';
import type { Doubt } from '../../packages/metrics/src/faithfulness/checks/finding.js';
import { sourcesOf } from '../../packages/metrics/src/faithfulness/sources.js';
import { dataPath, loadTopics } from '../testing/locations.js';

/** Where each weight starts, and is drawn back to. The data holds too few of some doubts to fit them. */
const PRIOR: Readonly<Record<Doubt, number>> = {
  absentNumber: 1,
  replacedNumber: 0.8,
  distantNumber: 0.1,
  absentName: 1,
  replacedName: 0.8,
  addedNegation: 1.2,
  unmatchedNegation: 0.6,
  droppedNegation: 1,
  opposite: 0.8,
  qualifier: 0.1,
  absentWords: 0.8,
  absentTerm: 0.3,
  noEvidence: 2.5,
  swappedRoles: 1,
  novelBigrams: 0.2,
  newPairs: 0.1,
  unlinkedPairs: 0.2,
  brokenCopy: 1,
  splice: 0.1,
};
export const DOUBTS = Object.keys(PRIOR) as Doubt[];
/** How hard a weight is drawn to its prior, and the share of a large prior that it keeps. */
const [PULL, FLOOR] = [0.005, 0.75];
/** SummEval's systems that make errors. Within each, the score must rank summaries of one style. */
const ERRING = ['M8', 'M10', 'M11', 'M20'];
const STEPS = 200;

/** A judged summary: each sentence's amount of each doubt, and a judgment from 0 to 1. */
export interface Example {
  readonly domain: string;
  readonly system: string;
  readonly sentences: readonly Float64Array[];
  readonly target: number;
}

export function examplesOf(
  topics: readonly (Topic & { genre?: string })[],
  targetOf: (judgments: Record<string, number>) => number,
): Example[] {
  return topics.flatMap((raw) => {
    const topic = prepare(raw);
    return topic.summaries.map(({ system, text, judgments = {} }) => ({
      system,
      domain: raw.genre ?? 'summeval',
      target: targetOf(judgments),
      sentences: checkSummary(text, sourcesOf(topic)).map(({ findings }) => {
        const amounts = new Float64Array(DOUBTS.length);
        for (const { doubt, amount = 1 } of findings) amounts[DOUBTS.indexOf(doubt)] += amount;
        return amounts;
      }),
    }));
  });
}

/** The two training sets, without the articles that QAGS also has. */
export function trainingExamples(): { edits: Example[]; ratings: Example[] } {
  const load = (name: string): Topic[] => loadTopics(dataPath(`data/${name}.jsonl`));
  const wordsOf = ({ documents = [] }: Topic): Set<string> => new Set(tokenize(documents[0].text));
  const reserved = load('judged/qags').map(wordsOf);
  const isFree = (topic: Topic): boolean => {
    const own = [...wordsOf(topic)];
    return !reserved.some(
      (words) =>
        own.filter((word) => words.has(word)).length > 0.7 * Math.max(own.length, words.size),
    );
  };
  return {
    edits: examplesOf(load('judged/summedits'), ({ faithful }) => faithful),
    ratings: examplesOf(
      load('summeval').filter(isFree),
      ({ consistency }) => (consistency - 1) / 4,
    ),
  };
}

/** A summary's score, as the metric gives it. `slope` receives its derivatives by the weights. */
export function predict(
  weights: Float64Array,
  { sentences }: Example,
  slope?: Float64Array,
): number {
  let mean = 0;
  slope?.fill(0);
  for (const amounts of sentences) {
    let cost = 0;
    for (let k = 0; k < weights.length; k++) cost += weights[k] * amounts[k];
    const share = Math.exp(-cost) / sentences.length;
    mean += share;
    for (let k = 0; slope && k < weights.length; k++) slope[k] -= share * amounts[k];
  }
  return mean;
}

/** The weights, that give the highest mean Pearson's r over the sets (by Adam). */
export function fit(edits: readonly Example[], ratings: readonly Example[]): Float64Array {
  const bySystem = ERRING.map((name) => ratings.filter(({ system }) => system === name));
  const sets = [edits, edits, ratings, ...bySystem];
  const prior = Float64Array.from(Object.values(PRIOR));
  const weights = prior.slice();
  const [momentum, variance] = [0, 1].map(() => new Float64Array(weights.length));
  for (let step = 1; step <= STEPS; step++) {
    const gradients = sets.map((set) => gradientOfPearson(weights, set));
    for (let k = 0; k < weights.length; k++) {
      const gain = gradients.reduce((sum, gradient) => sum + gradient[k], 0) / sets.length;
      const gradient = gain - (PULL * (weights[k] - prior[k])) / (prior[k] + 0.1);
      momentum[k] += 0.1 * (gradient - momentum[k]);
      variance[k] += (gradient ** 2 - variance[k]) / Math.min(step, 100);
      const rate = 0.03 * (1 - step / STEPS);
      weights[k] = Math.max(
        prior[k] >= 0.3 ? FLOOR * prior[k] : 0,
        weights[k] + (rate * momentum[k]) / Math.sqrt(variance[k] + 1e-12),
      );
    }
  }
  return weights;
}

function gradientOfPearson(weights: Float64Array, examples: readonly Example[]): Float64Array {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((a, b) => a + b) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (a: number[], b: number[]): number =>
    a.reduce((sum, value, i) => sum + value * b[i], 0);
  const x = centred(examples.map((example) => predict(weights, example)));
  const y = centred(examples.map(({ target }) => target));
  const [xx, xy, yy] = [dot(x, x), dot(x, y), dot(y, y)];
  const [gradient, slope] = [0, 1].map(() => new Float64Array(weights.length));
  for (const [i, example] of examples.entries()) {
    predict(weights, example, slope);
    const factor = (y[i] - (xy / xx) * x[i]) / Math.sqrt(xx * yy);
    for (let k = 0; k < slope.length; k++) gradient[k] += factor * slope[k];
  }
  return gradient;
}
