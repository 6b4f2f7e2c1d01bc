import { checkChoice, checkNames, fingerprint, type Scorer, sign } from '@theta/core';
import type { Model } from '@theta/scoring';
import { detectLanguage, prepare } from '@theta/text/light';
import { version } from '../package.json';
import defaultModels from './generated/default.json';
import publishedModels from './generated/published.json';
import type { Target } from './scale.js';
import { type Recipe, scorerOf } from './scorer.js';

/** The options of `s3`. */
export interface S3Options {
  /** Default `default`. */
  readonly recipe?: Recipe;
}

/** The options of `s3Metric`. */
export interface S3MetricOptions extends S3Options {
  /** Default `pyramid`. */
  readonly target?: Target;
}

/** The predicted human scores of a summary. */
export interface S3Result {
  /** The modified pyramid score, from 0 to 1: how much of the references' content it holds. */
  readonly pyramid: number;
  /** Overall responsiveness, from 1 to 5: content and readability together. */
  readonly responsiveness: number;
  readonly signature: string;
  readonly warnings: readonly string[];
}

const models = { default: defaultModels, published: publishedModels };
const made = new Map<string, Scorer>();

/**
 * The last bound scorer, since consecutive calls often share references. Its word table grows, so
 * it is replaced after `MOST_USES` calls.
 */
let latest: { key: string; uses: number; predict: (candidate: string) => S3Result } | undefined;
const MOST_USES = 1000;

/**
 * S3 (Peyrard, Botschen and Gurevych, 2017) as a scorer: a regression, trained on people's
 * judgments, from a summary's likeness to English references. Bind it once to score many summaries.
 */
export function s3Metric(options: S3MetricOptions = {}): Scorer {
  checkNames(options, ['target', 'recipe']);
  const { target = 'pyramid', recipe = 'default' } = options;
  checkChoice('target', target, ['pyramid', 'responsiveness']);
  checkChoice('recipe', recipe, ['default', 'published']);
  const key = `${recipe} ${target}`;
  const scorer = made.get(key) ?? scorerOf(models[recipe][target] as Model, recipe, target);
  made.set(key, scorer);
  return scorer;
}

/** Predicts an English summary's pyramid and responsiveness scores from one reference or more. */
export function s3(
  candidate: string,
  references: string | readonly string[],
  options: S3Options = {},
): S3Result {
  checkNames(options, ['recipe']);
  const { recipe = 'default' } = options;
  const texts = typeof references === 'string' ? [references] : references;
  const key = JSON.stringify([recipe, texts]);
  if (latest?.key !== key || ++latest.uses > MOST_USES) {
    latest = { key, uses: 0, predict: predictorOf(texts, recipe) };
  }
  return latest.predict(candidate);
}

function predictorOf(
  references: readonly string[],
  recipe: Recipe,
): (candidate: string) => S3Result {
  const topic = prepare({ references, language: 'en' });
  const scorers = [s3Metric({ recipe }), s3Metric({ recipe, target: 'responsiveness' })];
  const [pyramid, responsiveness] = scorers.map((scorer) => scorer.bind(topic));
  const weights = fingerprint(scorers.map(({ signature }) => signature).join());
  const signature = sign('s3', { recipe, weights, references: references.length, version });
  const language = detectLanguage(topic.references.map(({ text }) => text).join(' '));
  const foreign = `S3 is trained on English, and the references seem to be in "${language}".`;
  return (candidate) => {
    const { score = 0, warnings = [] } = pyramid.measure?.(candidate) ?? {};
    return {
      pyramid: score,
      responsiveness: responsiveness.score(candidate),
      signature,
      warnings: language === 'en' ? [...warnings] : [...warnings, foreign],
    };
  };
}
