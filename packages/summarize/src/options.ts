import {
  type Budget,
  checkNames,
  checkNumber,
  type Embed,
  type Optimizer,
  OptionError,
  type Relevance,
  type ScoreCache,
  type Scorer,
  type SearchOptions,
  type TextInput,
  type Vectors,
} from '@theta/core';
import type { ConstraintOptions, CustomBudget, PrepareOptions } from '@theta/text/light';

/** How to summarize. With no budget, the topic's applies, or else 100 words. */
export interface SummarizeOptions
  extends Budget,
    Omit<PrepareOptions, 'headings'>,
    Omit<ConstraintOptions, 'budget'>,
    SearchOptions {
  /** With `cost`: the most that the summary may cost. */
  readonly budget?: number;
  /** What a text costs, such as its tokens for a language model. An `id` names it in the signature. */
  readonly cost?: ((text: string) => number) & { readonly id?: string };
  /** A name from the catalogue of `@theta/scoring`, or any scorer. Default `default`. */
  readonly theta?: string | Scorer;
  /** A name from the catalogue of `@theta/optimizers`, or any optimizer. Default `auto`. */
  readonly optimizer?: string | Optimizer;
  /** A name or a scorer, such as a slow model, that picks the best of many good summaries. */
  readonly rerank?: string | Scorer;
  /** How many summaries it picks from. Default 32. */
  readonly population?: number;
  /** Keeps the reranker's scores between calls. */
  readonly cache?: ScoreCache;
  /** The seconds to wait for one of the reranker's batches. Default 600. */
  readonly timeout?: number;
  /** What the summary should be about. */
  readonly query?: string;
  /** What the reader already knows. */
  readonly background?: readonly TextInput[];
  /** Word vectors, for a θ that is given by name and reads them. */
  readonly vectors?: Vectors;
  /** A model's sentence vectors, for the θ `embedding`. */
  readonly embed?: Embed;
  /** A model's relevance of each sentence to the query, for the θ `default`. */
  readonly relevance?: Relevance;
  /** Also return every sentence with its own score and rank. */
  readonly ranking?: boolean;
}

export const DEFAULT_BUDGET: Budget = { words: 100 };
export const DEFAULT_POPULATION = 32;

const OPTIONS = {
  number: [
    'words',
    'sentences',
    'chars',
    'ratio',
    'budget',
    'minWords',
    'seed',
    'evaluations',
    'timeLimit',
    'population',
    'timeout',
  ],
  string: ['query', 'language', 'tokens'],
  boolean: ['ranking', 'sentencePerLine', 'stem', 'fragments'],
  list: ['background', 'stopwords', 'pinned', 'banned', 'start'],
  function: ['cost', 'onProgress', 'embed', 'relevance'],
  other: ['theta', 'rerank', 'cache', 'optimizer', 'solver', 'vectors', 'signal'],
} satisfies Record<string, (keyof SummarizeOptions)[]>;

/** Checks the options' names and types, since plain JavaScript can hand in anything. */
export function checkKinds(options: SummarizeOptions): void {
  checkNames(options, Object.values(OPTIONS).flat());
  for (const kind of ['number', 'string', 'boolean', 'list', 'function'] as const) {
    for (const name of OPTIONS[kind]) {
      const given = Array.isArray(options[name]) ? 'list' : typeof options[name];
      if (given === kind || given === 'undefined') continue;
      throw new OptionError(`${name} must be a ${kind}, and this is of type ${given}.`);
    }
  }
  if (options.population !== undefined)
    checkNumber('population', options.population, { min: 2, max: 10_000, integer: true });
}

/** The one budget that the options give, if any. */
export function budgetOf(options: SummarizeOptions): Budget | CustomBudget | undefined {
  const { words, sentences, chars, ratio, budget, cost } = options;
  const given = Object.entries({ words, sentences, chars, ratio, budget }).filter(
    ([, amount]) => amount !== undefined,
  );
  if (given.length > 1) {
    throw new OptionError(`${given.map(([name]) => name).join(' and ')} are each a budget.`, {
      cure: 'Give only one.',
    });
  }
  if (budget === undefined && cost === undefined) {
    return given.length > 0 ? Object.fromEntries(given) : undefined;
  }
  if (typeof budget === 'number' && typeof cost === 'function') return { limit: budget, cost };
  throw new OptionError('"budget" is a number, and goes with a "cost" function.', {
    cure: 'Write { budget: 500, cost: countTokens }, or use words, sentences, chars or ratio.',
  });
}
