import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { batchScorer, InputError, type Optimizer, type Scorer } from '@theta/core';
import type { ScorerCatalogue } from '@theta/evaluate';
import { loadModel } from './models.js';
import { checkedOptimizer } from './plugin-optimizer.js';

/** What users' modules export. A scorer that needs references or a pyramid is a metric. */
export interface Plugins {
  readonly scorers: ReadonlyMap<string, Scorer>;
  readonly optimizers: ReadonlyMap<string, Optimizer>;
}

/** Lets a plugin anywhere on the disk import the app's own `@theta` packages. */
const RESOLVE_HOOK = `export async function resolve(name, context, next) {
  try {
    return await next(name, context);
  } catch (error) {
    if (!name.startsWith('@theta/')) throw error;
    return next(name, { ...context, parentURL: ${JSON.stringify(import.meta.url)} });
  }
}`;
let hooked = false;

/**
 * Loads modules that export scorers, alone or in lists and under any name, and `optimizers`, an
 * object of optimizers by name. A model file stands for a module that exports its scorer.
 */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugins> {
  const scorers = new Map<string, Scorer>();
  const optimizers = new Map<string, Optimizer>();
  // Modules come first, since a model's features may be theirs.
  for (const file of new Set([...files.filter((it) => !isModelFile(it)), ...files])) {
    const exported: Record<string, unknown> = isModelFile(file)
      ? { model: await loadModel(file, { catalogues: [catalogueOf(scorers)] }) }
      : await load(file);
    const own = Object.values(exported).flat().filter(isScorer);
    const searches = Object.entries(exported.optimizers ?? {}).filter(
      ([, value]) => typeof value === 'function',
    );
    if (own.length + searches.length === 0) {
      throw new InputError('The plugin exports no scorer and no optimizer.', {
        place: file,
        cure: 'Export a scorer ({ name, needs } with bind or measureBatch), or "optimizers", an object of functions.',
      });
    }
    for (const scorer of own) {
      if ((scorers.get(scorer.name) ?? scorer) !== scorer) {
        const cure = 'Give each a name of its own; for a model, with "theta train --name".';
        throw new InputError(`Two scorers are named "${scorer.name}".`, { place: file, cure });
      }
      scorer.bind ??= batchScorer(scorer as Required<Scorer>).bind;
      scorers.set(scorer.name, scorer);
    }
    for (const [name, optimizer] of searches) {
      if (optimizers.has(name)) {
        const cure = 'Give each a name of its own.';
        throw new InputError(`Two optimizers are named "${name}".`, { place: file, cure });
      }
      optimizers.set(name, checkedOptimizer(name, optimizer as Optimizer));
    }
  }
  return { scorers, optimizers };
}

export function isModelFile(file: string): boolean {
  return /\.json$/i.test(file);
}

/** Plugins' scorers as a catalogue for `@theta/evaluate`. */
export function catalogueOf(scorers: Plugins['scorers']): ScorerCatalogue {
  return Object.fromEntries(
    [...scorers].map(([name, scorer]) => [name, { about: 'A scorer', value: () => scorer }]),
  );
}

async function load(file: string): Promise<Record<string, unknown>> {
  if (!existsSync(file)) {
    throw new InputError('There is no such plugin.', { place: file, cure: 'Check the path.' });
  }
  if (!hooked) register(`data:text/javascript,${encodeURIComponent(RESOLVE_HOOK)}`);
  hooked = true;
  try {
    return await import(pathToFileURL(file).href);
  } catch (cause) {
    throw new InputError(
      `The plugin failed to load: ${cause instanceof Error ? cause.message : cause}`,
      {
        place: file,
        cause,
      },
    );
  }
}

function isScorer(value: unknown): value is Scorer {
  const { name, needs, bind, measureBatch } = (value ?? {}) as Partial<Scorer>;
  const scores = typeof (bind ?? measureBatch) === 'function';
  return typeof name === 'string' && Array.isArray(needs) && scores;
}
