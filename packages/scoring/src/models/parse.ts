import { InputError } from '@theta/core';
import { type Model, modelFormat } from './format.js';
import type { Regression } from './regression.js';
import {
  type Fields,
  flag,
  isFields,
  lengthOf,
  list,
  number,
  object,
  oneOf,
  optional,
  record,
  type Shape,
  shape,
  text,
} from './shapes.js';

/**
 * Checks that parsed JSON is a model that this version can apply. `place`, such as the file's name,
 * goes into the errors. Unknown fields are kept.
 */
export function parseModel(json: unknown, place?: string): Model {
  if (!isFields(json) || json.format !== modelFormat.format) {
    throw new InputError(`This is not a model: it lacks "format": "${modelFormat.format}".`, {
      place,
      cure: 'Give a model that `theta train` wrote.',
    });
  }
  if (typeof json.version === 'number' && json.version > modelFormat.version) {
    throw new InputError(
      `This model is in a newer format (${json.version}) than this Theta reads (${modelFormat.version}).`,
      { place, cure: 'Update Theta, or train the model again with this version.' },
    );
  }
  try {
    envelope(json, '');
    object(bodies[json.kind as Model['kind']])(json, '');
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    const cure = 'Restore the file, or train the model again.';
    throw new InputError(`This model is damaged: ${cause.problem}`, { place, cure });
  }
  return json as unknown as Model;
}

type FieldShapes = Record<string, Shape>;

const count = number({ min: 1, integer: true });

const setting = shape('a string, number or boolean', (value) => typeof value !== 'object');

const features = list(
  object({ name: text, signature: optional(text), options: optional(record(setting)) }),
);

const regressions: Record<Regression['kind'], (fields: Fields, width?: number) => FieldShapes> = {
  linear: (_, width) => ({ weights: list(number(), width), intercept: number() }),
  svr: ({ vectors }, width) => ({
    means: list(number(), width),
    scales: list(number({ above: 0 }), width),
    gamma: number({ above: 0 }),
    vectors: list(list(number(), width)),
    coefficients: list(number(), lengthOf(vectors)),
    intercept: number(),
  }),
};

const network = object(({ biases }) => ({
  biases: list(number()),
  weights: record(list(number(), lengthOf(biases))),
  outputs: list(number(), lengthOf(biases)),
  offset: number(),
  link: oneOf(['logistic', 'identity']),
}));

/** The fields of each kind of model. */
const bodies: Record<Model['kind'], (model: Fields) => FieldShapes> = {
  linear: (model) => ({ features, ...regressions.linear(model, lengthOf(model.features)) }),
  svr: (model) => ({ features, ...regressions.svr(model, lengthOf(model.features)) }),
  concepts: () => ({
    language: text,
    words: network,
    bigrams: network,
    wordWeight: number({ min: 0 }),
    lexicon: list(number({ min: 0, integer: true })),
  }),
  importance: () => ({
    alpha: number({ min: 0, max: 100 }),
    beta: number({ min: 0, max: 100 }),
    smoothing: number({ min: 1e-9, max: 1e9 }),
    focus: number({ min: 1, max: 1e9 }),
    knowledge: record(number({ above: 0 })),
  }),
  'rouge-approximation': (model) => ({
    features,
    regression: object((fields) => ({
      kind: oneOf(Object.keys(regressions)),
      ...regressions[fields.kind === 'svr' ? 'svr' : 'linear'](fields, lengthOf(model.features)),
    })),
    n: number({ min: 1, max: 10, integer: true }),
    threshold: number({ min: 0, max: 1 }),
    damping: number({ min: 0 }),
    referenceLength: number({ min: 1 }),
  }),
};

const figures = { agreement: record(number()), summaries: optional(number()) };

const envelope = object({
  version: count,
  name: text,
  target: text,
  preprocessing: object({
    stem: optional(flag),
    stopwords: optional(list(text)),
    tokens: optional(oneOf(['word', 'character'])),
  }),
  training: optional(text),
  validation: optional(
    object({
      topics: count,
      folds: count,
      metric: optional(text),
      ...figures,
      baselines: list(object({ name: text, ...figures })),
    }),
  ),
  kind: oneOf(Object.keys(bodies)),
});
