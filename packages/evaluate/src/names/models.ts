import { InputError, type Scorer, type Settings, ThetaError } from '@theta/core';
import type { Feature, Model, ModelFeature } from '@theta/scoring';
import { findScorer, offlineMetrics, type ScorerOptions, vectorsOf } from './catalogue.js';
import { checkScorerOptions, entryOf, makeScorer } from './create-scorer.js';

/**
 * A trained model as a scorer, with its features made by name. They keep the options that they were
 * trained with, except those that name vectors, a neural model or an address, which come from
 * `options`.
 */
export async function modelScorer(model: Model, options: ScorerOptions = {}): Promise<Scorer> {
  checkScorerOptions(options);
  const features: Feature[] = [];
  for (const feature of 'features' in model ? model.features : []) {
    features.push(await rebuild(feature, model, options));
  }
  return (await import('@theta/scoring')).fromModel(model, { features });
}

/** Makes a scorer to use as a model's feature, with the options needed to rebuild it. */
export async function makeFeature(name: string, options: ScorerOptions): Promise<Feature> {
  const scorer = await makeScorer(name, options);
  const { options: reads = [] } = await entryOf(name, options);
  const settings = reads.filter((option) => option !== 'vectors');
  const isOutside = options.catalogues?.some((catalogue) => Object.hasOwn(catalogue, scorer.name));
  // A feature that cannot be rebuilt from stored options is identified by its signature alone.
  if (isOutside || settings.some((option) => !storedOptions().includes(option))) return scorer;
  const stored = settings.map((option) => [option, options[option]]);
  const vectorsId = reads.includes('vectors') ? (await vectorsOf(options)).id : undefined;
  return { ...scorer, options: { ...(Object.fromEntries(stored) as Settings), vectorsId } };
}

/** The options that a model file may set. None of them leads to a file or an address. */
function storedOptions(): string[] {
  const names = Object.values(offlineMetrics).flatMap(({ options = [] }) => options);
  return [...new Set([...names, 'seed'])].filter((option) => option !== 'vectors');
}

async function rebuild(
  { name, options: stored = {} }: ModelFeature,
  model: Model,
  options: ScorerOptions,
): Promise<Feature> {
  const trained = Object.fromEntries(storedOptions().map((option) => [option, stored[option]]));
  try {
    return await makeFeature(name, { ...options, ...trained });
  } catch (cause) {
    if (!(cause instanceof ThetaError) || cause.place) throw cause;
    const unknown = !(await findScorer(name, options.catalogues));
    throw new InputError(`Its feature "${name}" cannot be made: ${cause.problem}`, {
      place: `model "${model.name}"`,
      cure: unknown
        ? 'If the feature is your own, add the --plugin (in code, the catalogue) that the model was trained with.'
        : cause.cure,
      cause,
    });
  }
}
