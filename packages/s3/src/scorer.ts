import { InputError, type Scorer, summaryLine } from '@theta/core';
import { fromModel, type Model } from '@theta/scoring';
import { tokenize } from '@theta/text/light';
import { publishedFeatures } from './features/published.js';
import { defaultFeatures } from './features/scorers.js';
import { onScale, scales, type Target } from './scale.js';

/** The features of each recipe. */
export const recipes = { default: defaultFeatures, published: publishedFeatures } as const;

/** `default` is this package's own; `published` is the released S3's six features under an SVR. */
export type Recipe = 'default' | 'published';

const NO_CANDIDATE = 'The candidate has no words to compare, so it gets the worst score.';
const NO_REFERENCE = 'A reference has no words to compare.';

/**
 * A trained model as a metric on its target's scale. `more` are features beyond the recipe's.
 * @internal
 */
export function scorerOf(
  model: Model,
  recipe: Recipe,
  target: Target,
  more: readonly Scorer[] = [],
): Scorer {
  const regression = fromModel(model, { features: [...recipes[recipe](), ...more] });
  const [worst] = scales[target];
  return {
    name: model.name,
    needs: ['references'],
    languages: ['en'],
    signature: regression.signature,
    bind(topic) {
      const references = topic.references.filter(({ text }) => hasWords(text));
      if (references.length === 0) {
        throw new InputError('There is no reference with words to compare with.', {
          place: `topic "${topic.id}"`,
          cure: 'Give one or more reference summaries.',
        });
      }
      const whole = references.length === topic.references.length;
      const warnings = whole ? [] : [NO_REFERENCE];
      const bound = regression.bind(whole ? topic : { ...topic, references });
      const score = (text: string): number => {
        if (typeof text !== 'string') throw new InputError('The candidate must be a string.');
        return hasWords(text) ? onScale(bound.score(text), target) : worst;
      };
      const worded: boolean[] = [];
      const isWorded = (item: number): boolean =>
        (worded[item] ??= hasWords(summaryLine(topic.sentences()[item])));
      return {
        score,
        measure: (text) => ({
          score: score(text),
          warnings: hasWords(text) ? warnings : [NO_CANDIDATE, ...warnings],
        }),
        evaluate: (selection) =>
          selection.some(isWorded) ? onScale(bound.evaluate(selection), target) : worst,
      };
    },
  };
}

function hasWords(text: string): boolean {
  return /[a-z]/.test(text) || tokenize(text).length > 0;
}
