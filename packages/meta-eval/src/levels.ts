import type { Kernel, Weighted } from './coefficients/kernel.js';
import { ones } from './moments.js';
import { byTopic, type Points } from './points.js';
import { mergeTies } from './ties.js';

/**
 * What is correlated: each topic's summaries, with the results averaged (`summary`); the systems'
 * means over topics (`system`); or all summaries at once (`global`).
 */
export type Level = 'summary' | 'system' | 'global';

/** How often each system and topic counts. Resampling changes these and never the points. */
export interface Sample {
  readonly systems: Int32Array;
  readonly topics: Int32Array;
  /**
   * For a permutation test, whose points come in pairs. The second point of a pair counts if
   * exactly one of its system and its topic is swapped; otherwise the first does.
   */
  readonly swaps?: { readonly systems: Uint8Array; readonly topics: Uint8Array };
}

/** A coefficient at a level, for each of several samples; NaN where it is undefined. */
export type Statistic = (samples: readonly Sample[]) => Float64Array;

/** The sample in which everything counts once. */
export function wholeSample({ systems, topics }: Points): Sample {
  return { systems: ones(systems), topics: ones(topics) };
}

/** For each level, the statistic of the points' first two lists of values. */
export const levels: Readonly<Record<Level, (points: Points, kernel: Kernel) => Statistic>> = {
  summary: summaryLevel,
  system: systemLevel,
  global: globalLevel,
};

/** Writes how often each point of topic `t` counts within its topic. */
function weighTopic(
  weights: Int32Array,
  { system, starts }: Points,
  t: number,
  { systems, swaps }: Sample,
): void {
  const start = starts[t];
  for (let i = 0; i < weights.length; i++) weights[i] = systems[system[start + i]];
  if (!swaps) return;
  const swapped = swaps.topics[t];
  for (let i = 0; i < weights.length; i += 2) {
    weights[i + (1 ^ swapped ^ swaps.systems[system[start + i]])] = 0;
  }
}

/** Runs all samples on one topic before the next, which keeps its points in the CPU cache. */
function summaryLevel(points: Points, kernel: Kernel): Statistic {
  const [x, y] = points.values.map((list) => byTopic(points, list));
  const coefficients = x.map((_, t) => kernel(x[t], y[t]));
  return (samples) => {
    const sums = new Float64Array(samples.length);
    const counts = new Float64Array(samples.length);
    // Samples with equal system weights give a topic the same value, so it is computed once.
    const keys = samples.map(({ systems, swaps }) => `${systems} ${swaps?.systems}`);
    const alike = new Map(keys.map((key, s) => [key, s]));
    const slots = Int32Array.from(keys, (key) => 2 * (alike.get(key) ?? 0));
    const values = new Float64Array(2 * samples.length);
    const topicOfValue = new Int32Array(2 * samples.length).fill(-1);
    const addTopic = (coefficient: Weighted, t: number): void => {
      const weights = new Int32Array(x[t].length);
      for (let s = 0; s < samples.length; s++) {
        const sample = samples[s];
        const times = sample.topics[t];
        if (times === 0) continue;
        const slot = slots[s] + (sample.swaps ? sample.swaps.topics[t] : 0);
        if (topicOfValue[slot] !== t) {
          weighTopic(weights, points, t, sample);
          values[slot] = coefficient(weights);
          topicOfValue[slot] = t;
        }
        if (Number.isNaN(values[slot])) continue;
        sums[s] += times * values[slot];
        counts[s] += times;
      }
    };
    coefficients.forEach(addTopic);
    return sums.map((sum, s) => sum / counts[s]);
  };
}

/** 1 if the sample keeps this point, else 0. */
function kept({ swaps }: Sample, point: number, system: number, topic: number): number {
  return swaps ? 1 ^ (point & 1) ^ swaps.systems[system] ^ swaps.topics[topic] : 1;
}

function systemLevel({ systems, system, topic, values }: Points, kernel: Kernel): Statistic {
  const [x, y] = values;
  const ofSample = (sample: Sample): number => {
    const [counts, sumsX, sumsY] = [0, 1, 2].map(() => new Float64Array(systems));
    for (let i = 0; i < x.length; i++) {
      const weight = sample.topics[topic[i]] * kept(sample, i, system[i], topic[i]);
      counts[system[i]] += weight;
      sumsX[system[i]] += weight * x[i];
      sumsY[system[i]] += weight * y[i];
    }
    const means = (sums: Float64Array): Float64Array =>
      mergeTies(sums.map((sum, s) => sum / (counts[s] || 1)));
    const weights = sample.systems.map((weight, s) => (counts[s] > 0 ? weight : 0));
    return kernel(means(sumsX), means(sumsY))(weights);
  };
  return (samples) => Float64Array.from(samples, ofSample);
}

function globalLevel({ system, topic, values: [x, y] }: Points, kernel: Kernel): Statistic {
  const coefficient = kernel(x, y);
  const weights = new Int32Array(x.length);
  const ofSample = (sample: Sample): number => {
    const { systems, topics } = sample;
    for (let i = 0; i < weights.length; i++) {
      weights[i] = systems[system[i]] * topics[topic[i]] * kept(sample, i, system[i], topic[i]);
    }
    return coefficient(weights);
  };
  return (samples) => Float64Array.from(samples, ofSample);
}
