import { checkNames, checkNumber, OptionError, type Vectors } from '@theta/core';
import { splitSummary } from '@theta/text/light';
import { checkText } from '../bound.js';
import { checkOptions, READ_BY } from '../options.js';
import { cut, limitOf } from '../reading/cut.js';
import { propositionsOf } from './propositions.js';
import { type Comparer, wordOverlap } from './similarity.js';

/** How PEAK finds propositions and matches them with content units. */
export interface PeakOptions {
  /** Cut candidates and references to this many words. */
  readonly limitWords?: number;
  /** Cut candidates and references to this many bytes of UTF-8. */
  readonly limitBytes?: number;
  /** Word vectors for the default similarity. Without them only equal stems match. */
  readonly vectors?: Vectors;
  /** The similarity from which a unit counts as matched, above 0 and up to 1. Default 0.5. */
  readonly threshold?: number;
  /**
   * A unit earns nothing this far below the threshold, half its weight at it, and all of it this
   * far above. 0 is the original's all or nothing. Default 0.3, or as much as fits within 0 and 1.
   */
  readonly margin?: number;
  /** Finds a sentence's propositions. The default reads English only. */
  readonly extractor?: (sentence: string) => readonly string[];
  /** How fully a proposition expresses a unit's label, from 0 to 1. Default: by shared words. */
  readonly similarity?: (label: string, proposition: string) => number;
  /**
   * Replaces `similarity`, and sees all of a pyramid's labels at once.
   * @internal
   */
  readonly compareWith?: (labels: readonly string[], language: string) => Comparer;
}

/** PEAK's options, checked and with their defaults. */
export interface PeakSettings {
  readonly threshold: number;
  readonly margin: number;
  readonly extractor: (sentence: string) => readonly string[];
  readonly compareWith: (labels: readonly string[], language: string) => Comparer;
  /** Truncates a text to the length limit. */
  readonly truncate: (text: string) => string;
}

export function settingsOf(options: PeakOptions, own: readonly string[] = []): PeakSettings {
  checkNames(options, [
    ...READ_BY.peak,
    'margin',
    'extractor',
    'similarity',
    'compareWith',
    ...own,
  ]);
  for (const name of ['vectors', 'extractor', 'similarity'] as const) {
    if (options[name] === undefined || typeof options[name] === 'function') continue;
    throw new OptionError(`${name} must be a function.`);
  }
  const { vectors, similarity, limitWords, limitBytes } = options;
  checkOptions({ limitWords, limitBytes });
  const extractor = (sentence: string): readonly string[] => {
    const propositions = (options.extractor ?? propositionsOf)(sentence);
    if (Array.isArray(propositions)) return propositions.map(checkText);
    throw new OptionError('extractor must return an array of strings.');
  };
  const limit = limitOf({ limitWords, limitBytes });
  const truncate = (text: string): string =>
    limit ? cut(checkText(text).split('\n'), limit).join('\n') : checkText(text);
  const threshold = checkNumber('threshold', options.threshold ?? 0.5, { above: 0, max: 1 });
  // With a wider margin, no similarity would earn a unit's whole weight, or none of it.
  const room = Math.min(threshold, Number((1 - threshold).toFixed(12)));
  const margin = checkNumber('margin', options.margin ?? Math.min(0.3, room), {
    min: 0,
    max: room,
  });
  const compareWith: PeakSettings['compareWith'] = (labels, language) => {
    if (!similarity) return wordOverlap(labels, language, vectors);
    return (propositions) =>
      propositions.map((proposition) =>
        Float64Array.from(labels, (label) =>
          checkNumber('A similarity', similarity(label, proposition)),
        ),
      );
  };
  return {
    threshold,
    margin,
    extractor,
    compareWith: options.compareWith ?? compareWith,
    truncate,
  };
}

/**
 * A text's distinct sentences. Each line is split separately, so that an extract gives the same
 * sentences as its parts.
 * @internal
 */
export function sentencesOf(text: string, language: string): string[] {
  return [...new Set(text.split(/[\n\r]+/).flatMap((line) => splitSummary(line, language)))];
}
