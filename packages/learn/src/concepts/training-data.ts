import { type PreparedTopic, Random } from '@theta/core';
import { type Concepts, conceptFeatureNames, conceptsOf, featuresOf } from '@theta/scoring';
import { referenceShares } from '../expected-rouge/labels.js';
import type { ConceptRows } from './rows.js';

/** A topic's words or bigrams, with the share of its references that hold each. */
export interface LabelledConcepts {
  readonly concepts: Concepts;
  readonly shares: Float32Array;
}

/** What the concept learners need of a topic: its labelled words, then its labelled bigrams. */
export interface TrainingData {
  readonly topic: PreparedTopic;
  readonly labelled: readonly LabelledConcepts[];
}

export function labelConcepts(topic: PreparedTopic): TrainingData {
  const labelled = conceptsOf(topic).map((concepts) => ({
    concepts,
    shares: referenceShares(topic, concepts.terms),
  }));
  return { topic, labelled };
}

/** Most concepts occur once and are in no reference; about this many stand for them all. */
const PLAIN_ROWS = 300;

/** The concepts as rows to train on. */
export function rowsOf({ concepts, shares }: LabelledConcepts, seed?: number): ConceptRows {
  const random = new Random(seed);
  const isPlain = (id: number): boolean => shares[id] === 0 && concepts.terms.counts[id] === 1;
  const all = [...shares.keys()];
  const stride = Math.ceil(all.filter(isPlain).length / PLAIN_ROWS);
  const kept = all.filter((id) => !isPlain(id) || random.int(stride) === 0);
  const names = conceptFeatureNames(concepts);
  const features = new Float32Array(kept.length * names.length);
  kept.forEach((id, row) => {
    features.set(featuresOf(concepts, id), row * names.length);
  });
  return {
    names,
    features,
    targets: Float32Array.from(kept, (id) => shares[id]),
    weights: Float32Array.from(kept, (id) => (isPlain(id) ? stride : 1)),
  };
}
