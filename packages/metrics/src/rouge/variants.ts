import { checkChoice, OptionError, type Settings } from '@theta/core';
import { countGrams, type Grams, ngrams, skipBigrams } from '../grams.js';
import type { MetricOptions } from '../options.js';
import { type Text, warningsAbout } from '../reading/text.js';
import { bestBy, combine, type Overlap, type RougeScore, scoreOf } from './overlap.js';
import {
  bigramOverlap,
  gramOverlaps,
  lcsOverlap,
  perlWeightedOverlap,
  summaryLcsOverlap,
  unigramOverlap,
  weightedOverlap,
} from './overlaps.js';

/** One kind of ROUGE, in one mode. */
export interface Variant {
  /** Prepares the references, and then scores any number of candidates. */
  readonly against: (references: readonly Text[]) => (candidate: Text) => RougeScore;
  /** The grams that it counts, if a sentence's grams do not depend on its neighbours. */
  readonly grams?: Grams;
  /** It compares sentence with sentence. */
  readonly bySentence?: boolean;
  /** The exponent of ROUGE-W. */
  readonly weight?: number;
}

const NAME = /^rouge-(?:([1-9]\d{0,8})|(su?)(0|[1-9]\d{0,8})?|l|lsum|w)$/;
const EXAMPLES = ['1', '2', 'l', 'lsum', 'w', 's4', 'su4'];

/** Whether a name is `rouge-N`, `-l`, `-lsum`, `-w`, `-sK` or `-suK` (without K, any gap). */
export function isRouge(name: string): boolean {
  return NAME.test(name);
}

/** The variant of that name, if the mode has it. */
export function variantOf(name: string, options: MetricOptions): Variant {
  const { compat } = options;
  const match = NAME.exec(name);
  if (!match) {
    const known = EXAMPLES.map((kind) => `rouge-${kind}`);
    return variantOf(checkChoice('kind of ROUGE', name, known), options);
  }
  const [, n, skips, gap] = match;
  const by = bestBy(options);
  const counting =
    (grams: Grams): Variant['against'] =>
    (references) => {
      const counts = countGrams(grams, references);
      return (candidate) => scoreOf(combine(gramOverlaps(counts, candidate), by));
    };
  const pairing =
    (
      overlap: (ours: Text, theirs: Text, weight: number) => Overlap,
      weight = 1,
    ): Variant['against'] =>
    (references) =>
    (candidate) => {
      if (references.length === 1)
        return scoreOf(overlap(references[0], candidate, weight), weight);
      const overlaps = references.map((reference) => overlap(reference, candidate, weight));
      return scoreOf(combine(overlaps, by), weight);
    };

  if (n) {
    const grams = ngrams(Number(n));
    const quick = { 1: unigramOverlap, 2: bigramOverlap }[n];
    return { against: quick ? pairing(quick) : counting(grams), grams };
  }
  if (name === 'rouge-l') return { against: pairing(lcsOverlap) };
  if (name === 'rouge-lsum') return { against: pairing(summaryLcsOverlap), bySentence: true };
  if (compat === 'rouge-score') {
    throw new OptionError(`rouge-score has no ${name}.`, {
      cure: 'Use the default mode, or compatibility with rouge-1.5.5.',
    });
  }
  if (skips) {
    const unigrams = skips === 's' ? 'none' : compat ? 'all-but-last' : 'all';
    const grams = skipBigrams(Number(gap ?? Infinity), unigrams);
    // No `grams` in a compatibility mode, where too many skip-bigrams cross sentence ends to
    // ignore.
    return { against: counting(grams), grams: compat ? undefined : grams };
  }
  const { weight = 1.2 } = options;
  const overlap = compat ? perlWeightedOverlap : weightedOverlap;
  return { against: pairing(overlap, weight), bySentence: compat !== undefined, weight };
}

/** How the variants count, for a signature. */
export function countingSettings(variants: readonly Variant[], options: MetricOptions): Settings {
  const by = bestBy(options);
  const sentences = options.compat ? 'lines' : 'lines-or-marks';
  return {
    sentences: variants.some(({ bySentence }) => bySentence) ? sentences : undefined,
    weight: variants.find(({ weight }) => weight)?.weight,
    'multi-ref': by ? `best-${by}` : 'average',
  };
}

/** The warnings of every metric, and one for sentences that a compatibility mode does not see. */
export function rougeWarnings(
  candidate: Text,
  references: readonly Text[],
  needsLines: boolean,
): string[] {
  const warnings = warningsAbout(candidate, references);
  if (needsLines && (isRunTogether(candidate) || references.some(isRunTogether))) {
    warnings.push(
      'The compatibility mode ends sentences only at line breaks, and a text seems to have several on its one line. The default mode finds them.',
    );
  }
  return warnings;
}

function isRunTogether({ text, sentences }: Text): boolean {
  return sentences().ends.length === 1 && /[.!?](?<=[a-z ]{3}.) +\w/.test(text);
}
