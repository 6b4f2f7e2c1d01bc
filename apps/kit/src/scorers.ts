// Turns the flags that name files (plugins, models, vectors, a rubric) into the library's options.
import { existsSync } from 'node:fs';
import { OptionError, type Scorer, type Vectors } from '@theta/core';
import { readText, readVectors } from '@theta/datasets';
import {
  createScorer,
  type NamedJudgeOptions,
  type Rubric,
  type ScorerCatalogue,
  type ScorerOptions,
  scorerOptionNames,
} from '@theta/evaluate';
import type { MetricOptions } from '@theta/metrics';
import type { Recipe } from '@theta/s3';
import { loadModel } from './models.js';
import { neuralMetrics } from './neural.js';
import { catalogueOf, isModelFile, loadPlugins } from './plugins.js';

/** The flags that scorers read. */
export interface ScorerFlags
  extends Omit<MetricOptions, 'vectors'>,
    Omit<NamedJudgeOptions, 'rubric'> {
  readonly plugin?: readonly string[];
  /** A GloVe or word2vec text file. Default: the English vectors. */
  readonly vectors?: string;
  /** A ready rubric's name, a file, or the criterion itself. */
  readonly rubric?: string;
  readonly recipe?: Recipe;
  readonly seed?: number;
}

/** The scorer of that name: a plugin's, a model file, a metric or a θ. */
export async function resolveScorer(name: string, flags: ScorerFlags = {}): Promise<Scorer> {
  return createScorer(name, await scorerOptions([name], flags));
}

/** The options under which `@theta/evaluate` can make these scorers, which may be model files. */
export async function scorerOptions(
  names: readonly string[],
  flags: ScorerFlags,
): Promise<ScorerOptions> {
  const catalogues = [catalogueOf((await loadPlugins(flags.plugin)).scorers), neuralMetrics];
  const known = ['seed', ...scorerOptionNames(catalogues)];
  const options: ScorerOptions = {
    ...Object.fromEntries(Object.entries(flags).filter(([flag]) => known.includes(flag))),
    vectors: flags.vectors === undefined ? undefined : await loadVectors(flags.vectors),
    rubric: flags.rubric === undefined ? undefined : await loadRubric(flags.rubric),
    catalogues,
  };
  // A model's features are made without this catalogue, so no model can name another file.
  const terms = names.flatMap((name) => (existsSync(name) ? name : name.split(/[+*]/)));
  const files = terms.filter(
    (name) => isModelFile(name) || (/[/\\]/.test(name) && existsSync(name)),
  );
  const models: ScorerCatalogue = Object.fromEntries(
    files.map((file) => [
      file,
      { about: 'A model', value: () => loadModel(file, options), options: ['vectors'] },
    ]),
  );
  return { ...options, catalogues: [...catalogues, models] };
}

const vectorFiles = new Map<string, Promise<Vectors>>();

function loadVectors(file: string): Promise<Vectors> {
  const vectors = vectorFiles.get(file) ?? readVectors(file);
  vectorFiles.set(file, vectors);
  return vectors;
}

async function loadRubric(given: string): Promise<string | Rubric> {
  if (/^[a-z]+$/i.test(given)) return given;
  if (/\s/.test(given) && !existsSync(given)) return { criterion: given };
  const text = await readText(given);
  try {
    return /\.json$/i.test(given) ? JSON.parse(text) : { criterion: text };
  } catch (cause) {
    const cure = 'Write { "criterion": "…", "scale": [1, 5] }, or name a plain text file.';
    throw new OptionError('This rubric is not JSON.', { place: given, cure, cause });
  }
}
