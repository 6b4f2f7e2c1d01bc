import { InputError, type Scorer, type Settings } from '@theta/core';
import { thetas } from '../catalogue.js';
import type { ModelFeature } from './format.js';

/** A scorer as a model's input, with the options that would make it again from its name. */
export interface Feature extends Scorer {
  readonly options?: Settings;
}

/** The scorer that a model was trained with: one of those handed in, else one of `thetas`. */
export function findFeature(
  wanted: ModelFeature,
  given: readonly Feature[],
  model: string,
): Scorer {
  const namesakes = given.filter(({ name }) => name === wanted.name);
  const match = namesakes.find((feature) => isSame(feature, wanted));
  if (match) return match;
  if (namesakes.length === 0 && Object.hasOwn(thetas, wanted.name)) {
    const made = thetas[wanted.name].value(wanted.options);
    if (isSame({ ...made, options: wanted.options }, wanted)) return made;
  }
  const found = namesakes.map((feature) => `"${recipe(feature)}"`).join(' or ');
  throw new InputError(
    `It was trained with the feature "${recipe(wanted)}", ${found ? `not ${found}` : 'which is not built in'}.`,
    { place: `model "${model}"`, cure: 'Hand that scorer in as one of the features.' },
  );
}

/** Equal options are enough, since a later version may sign the same scorer differently. */
function isSame(feature: ModelFeature, wanted: ModelFeature): boolean {
  if (recipe(feature) === recipe(wanted)) return true;
  const [given, stored] = [feature, wanted].map(({ options }) => options && spell(options));
  return stored !== undefined && given === stored;
}

function spell(options: Settings): string {
  return JSON.stringify(options, Object.keys(options).sort());
}

function recipe({ name, signature = name }: ModelFeature): string {
  return signature.replace(/\|version:[^|)]*/g, '');
}
