import { checkChoice, checkNumber, OptionError, type Vectors } from '@theta/core';

/** A program whose numbers ROUGE can reproduce. */
export type Compat = 'rouge-1.5.5' | 'rouge-score';

/** How metrics read and compare texts. `createMetric` hands each the options that apply to it. */
export interface MetricOptions {
  /** Read text and count as this program does. Default: words of every script, by Unicode. */
  readonly compat?: Compat;
  /** Default false. */
  readonly stem?: boolean;
  /** Default false. */
  readonly removeStopwords?: boolean;
  /** Cut candidates and references to this many words. */
  readonly limitWords?: number;
  /** Cut candidates and references to this many bytes of UTF-8. */
  readonly limitBytes?: number;
  /** Pool the references, or take the closest. Default `average`; under `rouge-score`, `best`. */
  readonly multiRef?: 'average' | 'best';
  /** Which of ROUGE's three values is the score. Default `f`. */
  readonly measure?: 'f' | 'recall' | 'precision';
  /** `character` makes each character of an unspaced script a token. Default `word`. */
  readonly tokens?: 'word' | 'character';
  /** ROUGE-W's exponent, from 1 to 5. Default 1.2. */
  readonly weight?: number;
  /** Word vectors, for the metrics that match words by meaning. */
  readonly vectors?: Vectors;
  /** The similarity that makes a match. Default: the vectors' own for ROUGE-WE, 0.5 for PEAK. */
  readonly threshold?: number;
}

/** The options of the ROUGE-N, -L, -Lsum, -S and -SU scorers. */
export type RougeScorerOptions = Omit<MetricOptions, 'weight' | 'vectors' | 'threshold'>;

const LENGTH = ['limitWords', 'limitBytes'] as const;
const TERMS = ['compat', 'stem', 'removeStopwords', 'tokens', 'multiRef', ...LENGTH] as const;

/** The options that each kind of metric reads. */
export const READ_BY = {
  rouge: [...TERMS, 'measure'],
  rougeW: [...TERMS, 'measure', 'weight'],
  rougeWe: [...TERMS, 'measure', 'vectors', 'threshold'],
  jsEval: TERMS,
  autoSummEng: [...LENGTH, 'multiRef'],
  memog: LENGTH,
  descriptive: ['tokens'],
  peak: [...LENGTH, 'vectors', 'threshold'],
  any: [...TERMS, 'measure', 'weight', 'vectors', 'threshold'],
} as const satisfies Record<string, readonly (keyof MetricOptions)[]>;

/** Throws for a value out of range, and for an option that the mode does not have. */
export function checkOptions(options: MetricOptions): void {
  const { compat, limitWords, limitBytes, multiRef, measure, tokens, weight } = options;
  for (const name of ['stem', 'removeStopwords'] as const) {
    if (typeof (options[name] ?? false) === 'boolean') continue;
    throw new OptionError(`${name} must be true or false, not ${JSON.stringify(options[name])}.`);
  }
  if (compat !== undefined) checkChoice('compat', compat, ['rouge-1.5.5', 'rouge-score']);
  if (multiRef !== undefined) checkChoice('multiRef', multiRef, ['average', 'best']);
  if (measure !== undefined) checkChoice('measure', measure, ['f', 'recall', 'precision']);
  if (tokens !== undefined) checkChoice('kind of tokens', tokens, ['word', 'character']);
  if (weight !== undefined) checkNumber('weight', weight, { min: 1, max: 5 });
  if (limitWords !== undefined) checkNumber('limitWords', limitWords, { min: 1, integer: true });
  if (limitBytes !== undefined) checkNumber('limitBytes', limitBytes, { min: 1, integer: true });
  if (limitWords && limitBytes) {
    throw new OptionError('A word limit and a byte limit cannot be combined.', {
      cure: 'Set one.',
    });
  }
  const lacking = compat && lackingIn(compat, options);
  if (lacking) {
    throw new OptionError(`${compat} has no ${lacking}.`, {
      cure: 'Leave that option out, or use the default mode.',
    });
  }
}

function lackingIn(compat: Compat, options: MetricOptions): string | undefined {
  if (options.tokens === 'character') return 'character tokens';
  if (compat === 'rouge-1.5.5') return undefined;
  if (options.limitWords || options.limitBytes) return 'length limit';
  if (options.removeStopwords) return 'stop-word removal';
  return options.multiRef === 'average' ? 'average over references' : undefined;
}
