import { checkChoice, InputError, sign } from '@theta/core';
import { detectLanguage, type Language } from '@theta/text/light';
import { version } from '../../package.json';
import { checkOptions, type MetricOptions } from '../options.js';
import { readingSettings } from '../reading/modes.js';
import { type Reader, readersFor } from '../reading/reader.js';
import type { RougeScore } from './overlap.js';
import { countingSettings, rougeWarnings, type Variant, variantOf } from './variants.js';

const DEFAULT_METRICS = ['rouge-1', 'rouge-2', 'rouge-l', 'rouge-lsum'] as const;
type DefaultMetric = (typeof DEFAULT_METRICS)[number];

/** What `rouge` takes. `measure` only picks the best reference, since all three values come back. */
export interface RougeOptions<Name extends string = string>
  extends Omit<MetricOptions, 'vectors' | 'threshold'> {
  /** Such as `rouge-3`, `rouge-w` or `rouge-su4`. Default: ROUGE-1, -2, -L and -Lsum. */
  readonly metrics?: readonly Name[];
  /** A code such as `de`. Default: detected in the references. Compatibility modes are English. */
  readonly language?: string;
}

const OPTION_NAMES: readonly (keyof RougeOptions)[] = [
  ...(['metrics', 'language', 'compat', 'stem', 'removeStopwords', 'tokens'] as const),
  ...(['limitWords', 'limitBytes', 'multiRef', 'measure', 'weight'] as const),
];

/** A candidate's scores, with the settings behind them. */
export interface RougeResult<Name extends string = DefaultMetric> {
  readonly scores: Readonly<Record<Name, RougeScore>>;
  readonly signature: string;
  readonly warnings: readonly string[];
}

/** ROUGE (Lin, 2004) of a candidate against one reference or several. A line break ends a sentence. */
export function rouge<Name extends string = DefaultMetric>(
  candidate: string,
  references: string | readonly string[],
  options?: RougeOptions<Name>,
): RougeResult<Name> {
  return prepareRouge(references, options)(candidate);
}

/** Reads the references once, and returns a `rouge` for any number of candidates. */
export function prepareRouge<Name extends string = DefaultMetric>(
  references: string | readonly string[],
  options: RougeOptions<Name> = {},
): (candidate: string) => RougeResult<Name> {
  const { names, variants, bySentence, readerFor, signature } = planFor(options);
  const written = typeof references === 'string' ? [references] : references;
  if (!Array.isArray(written) || written.length === 0) {
    throw new InputError('There is no reference to compare with.', {
      cure: 'Give a string, or a list of strings.',
    });
  }
  const language = options.language ?? (options.compat ? 'en' : detectLanguage(written.join(' ')));
  const reader = readerFor(language);
  const texts = written.map((text) => reader.read(text, bySentence));
  const scorers = variants.map((variant) => variant.against(texts));
  return (text) => {
    const candidate = reader.read(text, bySentence);
    const scores = {} as Record<Name, RougeScore>;
    for (let i = 0; i < names.length; i++) scores[names[i] as Name] = scorers[i](candidate);
    const warnings = rougeWarnings(candidate, texts, bySentence && options.compat !== undefined);
    return { scores, signature: signature(reader.language), warnings };
  };
}

/** What follows from the options alone. */
interface Plan {
  readonly options: RougeOptions;
  readonly names: readonly string[];
  readonly variants: readonly Variant[];
  readonly bySentence: boolean;
  readonly readerFor: (language: string) => Reader;
  readonly signature: (language: Language) => string;
}

/**
 * The last plan is cached: making one takes as long as scoring a pair, and options rarely change.
 */
let lastPlan: Plan | undefined;

function planFor(given: RougeOptions): Plan {
  if (lastPlan && isSame(lastPlan.options, given)) return lastPlan;
  const options = { ...given };
  // A misspelt option would silently give other numbers than were asked for.
  for (const name of Object.keys(options)) checkChoice('option', name, OPTION_NAMES);
  checkOptions(options);
  const names = [options.metrics ?? DEFAULT_METRICS].flat();
  const variants = names.map((name) => variantOf(name, options));
  const counting = countingSettings(variants, options);
  let signed: { language: Language; signature: string } | undefined;
  lastPlan = {
    options: structuredClone(options),
    names,
    variants,
    bySentence: variants.some(({ bySentence }) => bySentence),
    readerFor: readersFor(options),
    signature(language) {
      if (signed?.language !== language) {
        const settings = { ...readingSettings(options, language), ...counting, version };
        signed = { language, signature: sign('rouge', settings) };
      }
      return signed.signature;
    },
  };
  return lastPlan;
}

/** Whether two sets of options, or two of their values, are equal. */
function isSame(known: unknown, given: unknown): boolean {
  if (known === given) return true;
  if (Array.isArray(known)) {
    return (
      Array.isArray(given) &&
      known.length === given.length &&
      known.every((name, i) => name === given[i])
    );
  }
  if (typeof known !== 'object' || typeof given !== 'object' || !known || !given) return false;
  const names = Object.keys(given);
  return (
    names.length === Object.keys(known).length &&
    names.every(
      (name) => name in known && isSame(Reflect.get(known, name), Reflect.get(given, name)),
    )
  );
}
