import { keysOf, type NgramLexicon } from '@theta/scoring';
import type { Terms } from '@theta/text/light';
import { sum } from '../numbers.js';
import type { LabelledTopic } from './labels.js';

/** A training topic, with its part of the data and what it counts for. */
export interface Example extends LabelledTopic {
  /** Topics that share a source share a part. */
  readonly part: number;
  readonly weight: number;
}

/** A lexicon lists the commonest n-grams that enough topics hold. */
const [MOST_ENTRIES, LEAST_TOPICS] = [12_000, 8];
/** For each n-gram and part: the topics that hold it, and the sums of its share, its peers' and its cue. */
const SUMS = 4;

/**
 * The lexicon of all the examples, and for each part the lexicon of the other parts. A topic is
 * trained on with the latter, so its own references never reach its features.
 */
export function learnLexicons(
  examples: readonly Example[],
  parts: number,
): { whole: NgramLexicon; without: NgramLexicon[] } {
  const keys = examples.map(({ analysis }) => keysOf(analysis.ngrams));
  const listed = commonKeys(examples, keys);
  const places = new Map(listed.map((key, place) => [key, place]));
  const sums = Array.from({ length: parts }, () => new Float64Array(SUMS * listed.length));
  examples.forEach((example, i) => {
    (['words', 'bigrams'] as const).forEach((kind, n) => {
      const terms = example.analysis.ngrams[kind];
      const peers = peerShares(terms, example[kind]);
      const cues = cuesOf(terms, example.sentences);
      const own = sums[example.part];
      keys[i][n].forEach((key, id) => {
        const place = places.get(key);
        if (place === undefined) return;
        own[SUMS * place]++;
        own[SUMS * place + 1] += example[kind][id];
        own[SUMS * place + 2] += peers(id);
        own[SUMS * place + 3] += cues[id];
      });
    });
  });
  const lexiconOf = (chosen: readonly Float64Array[]): NgramLexicon =>
    listed.flatMap((key, place) => {
      const [topics, share, expected, cue] = [0, 1, 2, 3].map((j) =>
        sum(chosen.map((own) => own[SUMS * place + j])),
      );
      const features = [
        2 * Math.log2(1 + (topics * parts) / chosen.length),
        4 * Math.log2(1 + (20 * share) / (topics + 4)),
        6 * Math.log((share + 1) / (expected + 1)),
        (16 * cue) / (topics + 12),
      ];
      return [key - (listed[place - 1] ?? 0), ...features.map((value) => Math.round(value) + 0)];
    });
  return {
    whole: lexiconOf(sums),
    without: sums.map((left) => lexiconOf(sums.filter((own) => own !== left))),
  };
}

/** In rising order. */
function commonKeys(examples: readonly Example[], keys: readonly Int32Array[][]): number[] {
  const all = new Int32Array(sum(keys.flat().map(({ length }) => length)));
  let end = 0;
  for (const own of keys.flat()) {
    all.set(own, end);
    end += own.length;
  }
  // Most keys are rare, and sorting finds the others far faster than a map of all would.
  all.sort();
  const weights = new Map<number, number>();
  for (let i = LEAST_TOPICS - 1; i < end; i++) {
    if (all[i] === all[i - LEAST_TOPICS + 1]) weights.set(all[i], 0);
  }
  examples.forEach(({ weight }, i) => {
    for (const own of keys[i]) {
      for (const key of own) {
        const total = weights.get(key);
        if (total !== undefined) weights.set(key, total + Math.sqrt(weight));
      }
    }
  });
  const commonest = [...weights].sort((a, b) => b[1] - a[1]).slice(0, MOST_ENTRIES);
  return commonest.map(([key]) => key).sort((a, b) => a - b);
}

/** The mean share of the topic's n-grams that are about as frequent as a given one. */
function peerShares({ counts }: Terms, shares: Float32Array): (id: number) => number {
  const octave = (id: number): number => Math.min(6, 31 - Math.clz32(counts[id]));
  const [totals, sizes] = [new Float64Array(7), new Float64Array(7)];
  shares.forEach((share, id) => {
    totals[octave(id)] += share;
    sizes[octave(id)]++;
  });
  return (id) => totals[octave(id)] / sizes[octave(id)];
}

/** How dense each n-gram's sentences are, in standard deviations from the topic's mean. */
function cuesOf({ sentences, counts, size }: Terms, densities: Float32Array): Float32Array {
  const lengths = sentences.map(({ length }) => length);
  const average = (values: Float32Array): number =>
    sum(lengths.map((length, item) => length * values[item])) / (sum(lengths) || 1);
  const mean = average(densities);
  const deviation = Math.sqrt(average(densities.map((own) => (own - mean) ** 2))) || 1;
  const cues = new Float32Array(size);
  sentences.forEach((ids, item) => {
    for (const id of ids) cues[id] += (densities[item] - mean) / deviation / counts[id];
  });
  return cues;
}
