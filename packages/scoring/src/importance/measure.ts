import {
  checkNames,
  checkNumber,
  InputError,
  jensenShannon,
  type PreparedTopic,
  sign,
} from '@theta/core';
import { version } from '../../package.json';
import { shares, sum } from '../numbers.js';
import { inner } from '../sparse/dense.js';
import { queryRelevance } from '../statistics/sentence-space.js';
import { joined, sharedOnly, termsIn } from '../statistics/units.js';
import { chooseStrengths, type ImportanceOptions, logImportance } from './distribution.js';
import { chooseKnowledge, KNOWLEDGE_OPTIONS, surprises } from './knowledge.js';
import type { ImportanceReport, SummaryQuantities } from './report.js';
import { speller } from './spelling.js';

/** Options of `measureImportance`. */
export interface MeasureImportanceOptions extends ImportanceOptions {
  /** A summary to measure too. */
  readonly summary?: string;
  /** How many units to list. Default 20. */
  readonly top?: number;
}

/** The quantities of Peyrard's theory of importance (thesis, chapter 5) for a topic, in bits. */
export function measureImportance(
  topic: PreparedTopic,
  options: MeasureImportanceOptions = {},
): ImportanceReport {
  checkNames(options, [...KNOWLEDGE_OPTIONS, 'alpha', 'beta', 'summary', 'top']);
  const top = checkNumber('top', options.top ?? 20, { min: 0, integer: true });
  const strengths = chooseStrengths(options);
  const knowledge = chooseKnowledge(options);
  const { terms, known } = knowledge.of(topic);
  if (terms.size === 0) {
    throw new InputError('The documents hold no unit to measure.', {
      place: `topic "${topic.id}"`,
      cure: 'Give a text with some words that are not stop words.',
    });
  }
  const { logs, logC } = logImportance({ terms, known }, strengths);
  const sources = shares(terms.counts);
  const importance = logs.map((log) => 2 ** log);
  const spell = options.units ? (unit: string): string => unit : speller(topic);
  const units = [...logs.keys()].sort((a, b) => logs[b] - logs[a]).slice(0, top);
  const bag = joined(sharedOnly(terms, termsIn(topic, terms, options.summary ?? '')));

  const warnings: string[] = [];
  if (topic.query && !queryRelevance(topic)) {
    warnings.push('The query shares no word with the documents, so it changes nothing.');
  }
  if (options.summary !== undefined && bag.length === 0) {
    warnings.push('The summary shares no unit with the documents, so it is not measured.');
  }
  return {
    distinctUnits: terms.size,
    entropy: inner(sources, surprises(sources)),
    potentialInformation: inner(sources, surprises(known)),
    summarizability: 0 - inner(importance, logs),
    logC,
    summary: bag.length > 0 ? measureSummary(bag, sources, known, logs) : undefined,
    units: units.map((id) => ({
      unit: spell(terms.label(id)),
      count: terms.counts[id],
      sources: sources[id],
      background: known[id],
      importance: importance[id],
    })),
    warnings,
    signature: sign('importance', { ...strengths, ...knowledge.settings, version }),
  };
}

function measureSummary(
  bag: readonly number[],
  sources: Float64Array,
  known: Float64Array,
  logImportances: Float64Array,
): SummaryQuantities {
  const counts = new Int32Array(sources.length);
  for (const id of bag) counts[id]++;
  const mean = (of: (id: number) => number): number => sum(bag.map(of)) / bag.length;
  const redundancy = mean((id) => Math.log2(counts[id] / bag.length));
  const informativeness = mean((id) => -Math.log2(known[id]));
  return {
    redundancy,
    relevance: mean((id) => Math.log2(sources[id])),
    informativeness,
    importance: mean((id) => logImportances[id]) - redundancy,
    klBackground: informativeness + redundancy,
    jsBackground: jensenShannon(bag, known),
  };
}
