import {
  checkNumber,
  fingerprint,
  OptionError,
  type PreparedTopic,
  type Settings,
} from '@theta/core';
import type { Terms } from '@theta/text/light';
import { greatest, least, shares, sum } from '../numbers.js';
import { queryRelevance } from '../statistics/sentence-space.js';
import { backgroundCounts, chooseUnits, type UnitOptions } from '../statistics/units.js';

/** Where the reader's knowledge K comes from: a table, and the topic's background and query. */
export interface KnowledgeOptions extends UnitOptions {
  /**
   * K itself: how many times better the reader knows each word than one that is not listed. Counts
   * from a corpus serve. If the numbers add up to 1, an unlisted word gets half the smallest.
   */
  readonly knowledge?: Readonly<Record<string, number>>;
  /** A count that every unit has beyond those in the background. Default 1. */
  readonly smoothing?: number;
  /** How many times less known a unit can become for standing near the query. Default 100. */
  readonly focus?: number;
}

/** The names of those options. */
export const KNOWLEDGE_OPTIONS = ['n', 'units', 'knowledge', 'smoothing', 'focus'] as const;

/** A topic's units, with P_K for each. It adds up to less than 1 if the background has others. */
export interface Knowledge {
  readonly terms: Terms;
  readonly known: Float64Array;
}

/** The knowledge that the options ask for. It is uniform without a table, background or query. */
export function chooseKnowledge(options: KnowledgeOptions): {
  readonly settings: Settings;
  readonly of: (topic: PreparedTopic) => Knowledge;
} {
  const units = chooseUnits(options);
  const smoothing = checkNumber('smoothing', options.smoothing ?? 1, { min: 1e-9, max: 1e9 });
  const focus = checkNumber('focus', options.focus ?? 100, { min: 1, max: 1e9 });
  const table = readTable(options.knowledge ?? {});
  const knowledge = options.knowledge && fingerprint(JSON.stringify(options.knowledge));
  return {
    settings: { ...units.settings, smoothing, focus, knowledge },
    of(topic) {
      const terms = units.of(topic);
      const [interest, listed] = [interestIn(topic, terms), table(terms)];
      const strengths = backgroundCounts(topic, terms).map(
        (count, id) =>
          ((listed.get(id) ?? 1) * (count + smoothing)) / (1 + (focus - 1) * (interest[id] ?? 0)),
      );
      return { terms, known: shares(strengths).subarray(0, terms.size) };
    },
  };
}

/** Checks a table of words, and gives their weights by term id. Forms of one word add up. */
function readTable(table: Readonly<Record<string, number>>): (terms: Terms) => Map<number, number> {
  if (typeof table !== 'object' || Array.isArray(table)) {
    throw new OptionError('knowledge must be an object with a number for each word.');
  }
  const words = Object.keys(table);
  const weights = words.map((word) =>
    checkNumber(`The knowledge of "${word}"`, table[word], { above: 0, max: 1e100 }),
  );
  const unlisted = Math.abs(sum(weights) - 1) < 1e-3 ? least(weights, 1) / 2 : 1;
  return (terms) => {
    const byId = new Map<number, number>();
    terms.encode(words).forEach(([id, ...more], i) => {
      if (id < terms.size && more.length === 0) {
        byId.set(id, (byId.get(id) ?? 0) + weights[i] / unlisted);
      }
    });
    return byId;
  };
}

/** From 0 to 1 for each unit: how well, on average, the sentences that hold it match the query. */
export function interestIn(topic: PreparedTopic, terms: Terms): Float64Array {
  const interest = new Float64Array(terms.size);
  const relevance = queryRelevance(topic);
  if (!relevance) return interest;
  const best = greatest(relevance);
  terms.sentences.forEach((ids, item) => {
    for (const id of ids) interest[id] += relevance[item] / best / terms.counts[id];
  });
  return interest;
}

/** −log₂ of each probability. */
export function surprises(probabilities: Float64Array): Float64Array {
  return probabilities.map((probability) => -Math.log2(probability));
}
