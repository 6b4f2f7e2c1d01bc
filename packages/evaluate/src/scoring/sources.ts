// What a column's name stands for: a judgment, a column of outside scores, or a scorer.
import { checkChoice, OptionError, type Scorer, sign, type Topic } from '@theta/core';
import { getLanguage } from '@theta/text/light';
import { findScorer, type ScorerOptions } from '../names/catalogue.js';
import { makeScorer } from '../names/create-scorer.js';
import type { Column, OutsideScores } from '../table/columns.js';
import type { SelectionOptions } from './options.js';

/** Where a column's values come from. Exactly one of `scorer`, `judgment` and `outside` is set. */
export interface Source {
  readonly name: string;
  readonly scorer?: Scorer;
  readonly judgment?: string;
  readonly outside?: string;
}

/** How names become columns. */
export interface SourceOptions extends ScorerOptions {
  /** Scores computed elsewhere. Their columns can be named like scorers. */
  readonly scores?: OutsideScores;
  /** The columns in which less is better, such as a loss. A divergence need not be named. */
  readonly lowerIsBetter?: readonly string[];
  readonly onWarning?: (message: string) => void;
}

/** The names of the judgments that any of the topics' summaries has. */
export function judgmentsIn(topics: readonly Pick<Topic, 'summaries'>[]): string[] {
  const summaries = topics.flatMap((topic) => topic.summaries ?? []);
  return [...new Set(summaries.flatMap(({ judgments = {} }) => Object.keys(judgments)))];
}

/**
 * A bare name means the data's own values if there are any, and otherwise a scorer. The prefixes
 * `scores:`, `judgment:` and `scorer:` choose.
 */
export async function sourceOf(
  name: string,
  judgments: readonly string[],
  options: SourceOptions & SelectionOptions,
): Promise<Source> {
  if (options.judged?.includes(name)) return { name, judgment: name };
  const outside = options.scores?.columns ?? [];
  const isOwn = [...outside, ...judgments].includes(name);
  const [, prefix, bare] = (!isOwn && /^(scores|judgment|scorer):(.*)$/s.exec(name)) || [];
  if (prefix === 'scores') return { name, outside: checkChoice('column', bare, outside) };
  if (prefix === 'judgment') return { name, judgment: bare };
  if (!isOwn) return { name, scorer: await makeScorer(name, options, [...judgments, ...outside]) };

  const isOutside = outside.includes(name);
  const others = [
    isOutside && judgments.includes(name) && `"judgment:${name}" for the data set's judgment`,
    (await findScorer(name, options.catalogues)) && `"scorer:${name}" for the scorer`,
  ].filter(Boolean);
  if (others.length > 0) {
    const meaning = isOutside ? 'the column of outside scores' : "the data set's judgment";
    const silent = `"${isOutside ? 'scores' : 'judgment'}:${name}" says so without this warning`;
    options.onWarning?.(`"${name}" means ${meaning} (${silent}). Write ${others.join(', or ')}.`);
  }
  return isOutside ? { name, outside: name } : { name, judgment: name };
}

/**
 * Throws unless there is a column, the names are distinct, and `lowerIsBetter` names only columns.
 */
export function checkColumnNames(names: readonly string[], options: SourceOptions): void {
  if (names.length === 0) throw new OptionError('Name at least one scorer.');
  const twice = names.find((name, i) => names.indexOf(name) !== i);
  if (twice !== undefined) {
    throw new OptionError(`Two columns are named "${twice}".`, { cure: 'Give each its own name.' });
  }
  for (const name of options.lowerIsBetter ?? []) checkChoice('lower-is-better name', name, names);
}

/** A source's column. A scorer's signature is extended with the data's languages and stemmers. */
export function columnOf(
  { name, scorer, judgment, outside }: Source,
  languages: readonly string[],
  { humanSummaries, lowerIsBetter = [] }: SourceOptions & SelectionOptions,
): Column {
  const stemmers = [...new Set(languages.map((code) => getLanguage(code).stemmer))].join(',');
  const own = scorer
    ? (scorer.signature ?? scorer.name).replace('stemmer:by-language', `stemmer:${stemmers}`)
    : (judgment ?? name);
  const language = scorer && languages.length > 0 ? languages.join(',') : undefined;
  return {
    name,
    signature: outside ?? sign(own, { language, humans: humanSummaries }),
    lowerIsBetter: scorer?.divergence === true || lowerIsBetter.includes(name),
    descriptive: scorer?.descriptive && !lowerIsBetter.includes(name),
  };
}
