import {
  type BoundScorer,
  type ContentUnit,
  fingerprint,
  InputError,
  type PreparedTopic,
  type Scorer,
  sign,
  summaryLine,
} from '@theta/core';
import { tokenize } from '@theta/text/light';
import { version } from '../../package.json';
import { checkPrepared } from '../bound.js';
import { checkLimit } from '../limits.js';
import { EMPTY_CANDIDATE } from '../reading/text.js';
import { Matching, type Row, rowOf } from './matching.js';
import { pyramidOf } from './pyramid.js';
import { type PeakOptions, type PeakSettings, sentencesOf, settingsOf } from './settings.js';

/** Tolerance: similarities are sums of fractions, so a full match may fall just short of 1. */
const ROUNDING = 1e-9;
const NO_UNITS = 'There is no content unit to match, so every summary scores 0.';

/**
 * PEAK, the automatic pyramid (Yang, Passonneau and de Melo, 2016): a summary's propositions are
 * matched one to one with content units, and the score is the matched weight over the total. The
 * units are the topic's pyramid, or else are built from its references.
 *
 * The original's extractor (ClausIE) and similarity (ADW) are replaced by quick ones, and a unit
 * near the threshold earns part of its weight, so the scores are not the original's.
 */
export function peak(options: PeakOptions = {}): Scorer {
  const settings = settingsOf(options);
  const { vectors, extractor, similarity } = options;
  const language = extractor ? (similarity ? undefined : vectors?.language) : 'en';
  return {
    name: 'peak',
    needs: [],
    uses: ['pyramid', 'references'],
    languages: language ? [language] : undefined,
    signature: sign('peak', {
      threshold: settings.threshold,
      margin: settings.margin,
      extractor: extractor && fingerprint(String(extractor)),
      similarity: similarity && fingerprint(String(similarity)),
      vectors: vectors && !similarity ? (vectors.id ?? 'custom') : undefined,
      'limit-words': options.limitWords,
      'limit-bytes': options.limitBytes,
      version,
    }),
    bind: (topic) => bind(checkPrepared(topic), settings),
  };
}

/** The pyramid that `peak` builds from these references when a topic has none. */
export function buildPyramid(
  references: string | readonly string[],
  options: PeakOptions & { /** Default `en`. */ readonly language?: string } = {},
): ContentUnit[] {
  const settings = settingsOf(options, ['language']);
  return pyramidOf([references].flat(), options.language ?? 'en', settings);
}

function unitsOf(topic: PreparedTopic, settings: PeakSettings): readonly ContentUnit[] {
  checkLimit('units', topic.pyramid.length);
  if (topic.pyramid.length > 0) return topic.pyramid;
  if (topic.references.length === 0) {
    throw new InputError('peak needs a "pyramid" or "references", and this topic has neither.', {
      place: `topic "${topic.id}"`,
      cure: 'Add either, or choose a scorer that works without.',
    });
  }
  const references = topic.references.map(({ text }) => text);
  return pyramidOf(references, topic.language, settings);
}

function bind(topic: PreparedTopic, settings: PeakSettings): BoundScorer {
  const { threshold, margin, extractor, truncate } = settings;
  const { language } = topic;
  const units = unitsOf(topic, settings);
  const total = units.reduce((sum, { weight }) => sum + weight, 0);
  const labels = units.map(({ label }) => label);
  const compare = settings.compareWith(labels, language);
  const matching = new Matching(units.length);

  const credit = (similarity: number): number => {
    if (similarity >= threshold + margin - ROUNDING) return 1;
    return similarity <= threshold - margin ? 0 : 0.5 + (similarity - threshold) / (2 * margin);
  };
  /** A sentence's part of the matrix: what each of its propositions would earn from each unit. */
  const rowsOf = (sentence: string): Row[] =>
    compare(extractor(sentence), sentence)
      .map((row) => rowOf(row.map((similarity, unit) => units[unit].weight * credit(similarity))))
      .filter(({ columns }) => columns.length > 0);
  const match = (sentences: Iterable<readonly Row[]>): number => {
    matching.clear();
    for (const rows of sentences) for (const row of rows) matching.add(row);
    return total > 0 ? Math.min(1, matching.total / total) : 0;
  };
  const score = (text: string): number => match(sentencesOf(truncate(text), language).map(rowsOf));

  // Equal sentences share their rows, so that a selection counts them once, as a text does.
  const byText = new Map<string, Row[]>();
  const byItem: Row[][][] = [];
  const partsOf = (item: number): Row[][] =>
    (byItem[item] ??= sentencesOf(summaryLine(topic.sentences()[item]), language).map(
      (sentence) => {
        const rows = byText.get(sentence) ?? rowsOf(sentence);
        byText.set(sentence, rows);
        return rows;
      },
    ));

  return {
    score,
    measure: (text) => ({
      score: score(text),
      units: units
        .filter(
          ({ weight }, unit) =>
            matching.owners[unit] && matching.earned[unit] >= weight / 2 - ROUNDING,
        )
        .map(({ id }) => id),
      warnings: [
        ...(tokenize(text).length > 0 ? [] : [EMPTY_CANDIDATE]),
        ...(total > 0 ? [] : [NO_UNITS]),
      ],
    }),
    evaluate(selection) {
      const sentences = new Set<Row[]>();
      for (const item of selection) for (const rows of partsOf(item)) sentences.add(rows);
      return match(sentences);
    },
    submodular: true,
  };
}
