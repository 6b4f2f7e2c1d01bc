import {
  type ContentUnit,
  checkNames,
  type Measurement,
  type PreparedTopic,
  type Scorer,
} from '@theta/core';
import { buildPyramid, peak, propositionsOf, sentencesOf } from '@theta/metrics/peak';
import { openSentenceModel, SENTENCE_MODEL } from '../embed.js';
import { findCheckpoint, MODEL_OPTIONS, type ModelOptions } from '../model/checkpoint.js';
import type { Model } from '../model/model.js';
import { modelScorer } from '../model/scorer.js';
import { contextualSimilarity } from './similarity.js';

/** The options of `peakNeural`. The default model is all-MiniLM-L6-v2. */
export interface PeakNeuralOptions extends ModelOptions {
  /** The similarity from which a unit counts as matched, above 0 and up to 1. Default 0.5. */
  readonly threshold?: number;
}

/** The names of `PeakNeuralOptions`. */
export const PEAK_OPTIONS = [...MODEL_OPTIONS, 'threshold'] as const;

/**
 * PEAK, the automatic pyramid, with contextual vectors in its similarity. The units are the topic's
 * pyramid, or else are built from its references. It reads English.
 */
export async function peakNeural(options: PeakNeuralOptions = {}): Promise<Scorer> {
  checkNames(options, PEAK_OPTIONS);
  // A bad threshold is refused before a download.
  peak({ threshold: options.threshold });
  const model = await openSentenceModel(await findCheckpoint(options, SENTENCE_MODEL));
  return peakNeuralWith(model, options.threshold);
}

export function peakNeuralWith(model: Model, threshold = 0.5): Scorer {
  const built = new WeakMap<PreparedTopic, ContentUnit[]>();
  async function unitsOf(
    topic: PreparedTopic,
    signal?: AbortSignal,
  ): Promise<readonly ContentUnit[]> {
    if (topic.pyramid.length > 0) return topic.pyramid;
    const known = built.get(topic);
    if (known) return known;
    const references = topic.references.map(({ text }) => text);
    const sentences = references.flatMap((text) => sentencesOf(text, topic.language));
    const labels = sentences.flatMap(propositionsOf);
    const compareWith = await contextualSimilarity(model, labels, sentences, signal);
    const units = buildPyramid(references, { threshold, compareWith });
    built.set(topic, units);
    return units;
  }

  return modelScorer(model, {
    name: 'peak-neural',
    needs: [],
    uses: ['pyramid', 'references'],
    languages: ['en'],
    settings: { threshold },
    batchSize: 64,
    async measure(requests, signal) {
      const measurements: Measurement[] = [];
      for (const topic of new Set(requests.map((request) => request.topic))) {
        const own = [...requests.entries()].filter(([, request]) => request.topic === topic);
        const pyramid = await unitsOf(topic, signal);
        const labels = pyramid.map(({ label }) => label);
        const sentences = own.flatMap(([, { text }]) => sentencesOf(text, topic.language));
        const compareWith = await contextualSimilarity(model, labels, sentences, signal);
        const bound = peak({ threshold, compareWith }).bind({ ...topic, pyramid });
        for (const [i, { text }] of own) measurements[i] = bound.measure?.(text) as Measurement;
      }
      return measurements;
    },
  });
}
