import {
  fingerprint,
  type PreparedTopic,
  type Preprocessing,
  type Scorer,
  sign,
} from '@theta/core';
import { oncePerTopic } from '@theta/text/light';
import { version } from '../../package.json';
import { expectedRougeScorer } from '../expected-rouge/scorer.js';
import { importanceOptions } from '../importance/model.js';
import { importance } from '../thetas/importance.js';
import { conceptsScorer } from './concepts/scorer.js';
import { type Feature, findFeature } from './features.js';
import type { Model, ModelFeature } from './format.js';
import { regressionScorer } from './regression-scorer.js';
import { approximateRouge } from './rouge-approximation.js';
import { prefetchTrainingCounts, withTrainingCounts } from './subtlex.js';

/** The options of `fromModel`. */
export interface ModelOptions {
  /** The model's features that are not in `thetas`: metrics and your own scorers, in any order. */
  readonly features?: readonly Feature[];
}

/** A trained model as a scorer. Check one that was read from a file with `parseModel` first. */
export function fromModel(model: Model, { features = [] }: ModelOptions = {}): Scorer {
  const { name, preprocessing, training, validation, target, ...learned } = model;
  const scorer = scorerOf(model, (feature) => findFeature(feature, features, name));
  const weights = fingerprint(JSON.stringify([learned, settingsOf(preprocessing)]));
  const read = (topic: PreparedTopic): PreparedTopic =>
    withTrainingCounts(model, readWith(preprocessing, topic));
  const measureBatch: Scorer['measureBatch'] = async (requests, options) => {
    await prefetchTrainingCounts(model);
    const reread = requests.map((request) => ({ ...request, topic: read(request.topic) }));
    return (await scorer.measureBatch?.(reread, options)) ?? [];
  };
  return {
    ...scorer,
    name,
    signature: sign(name, { model: model.kind, target, weights, version }),
    async prefetch(topic, options) {
      await prefetchTrainingCounts(model);
      await scorer.prefetch?.(read(topic), options);
    },
    bind: (topic) => scorer.bind(read(topic)),
    measureBatch: scorer.measureBatch && measureBatch,
  };
}

function scorerOf(model: Model, find: (feature: ModelFeature) => Scorer): Scorer {
  switch (model.kind) {
    case 'linear':
    case 'svr':
      return regressionScorer(model, model.features.map(find));
    case 'expected-rouge':
      return expectedRougeScorer(model);
    case 'concepts':
      return conceptsScorer(model);
    case 'importance':
      return importance(importanceOptions(model));
    case 'rouge-approximation':
      return approximateRouge(regressionScorer(model.regression, model.features.map(find)), model);
  }
}

/** The same sentences, turned into terms as they were in training. */
function readWith(preprocessing: Preprocessing, topic: PreparedTopic): PreparedTopic {
  const settings = settingsOf(preprocessing);
  if (settings === settingsOf(topic.preprocessing)) return topic;
  // Text work is remembered by `sentences`, so other settings need a function of their own.
  const sentences = oncePerTopic(topic, `read with ${settings}`, () => () => topic.sentences());
  return { ...topic, preprocessing, sentences };
}

function settingsOf({ stem = true, stopwords, tokens = 'word' }: Preprocessing): string {
  return JSON.stringify([stem, stopwords, tokens]);
}
