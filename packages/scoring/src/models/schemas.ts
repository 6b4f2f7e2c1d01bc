// The valibot schemas of a model file. Each message ends the sentence '"path" is not …'.
import type { NumberRange } from '@theta/core';
import * as v from 'valibot';
import type { Model } from './format.js';
import { type Tree, usedThresholds } from './trees.js';

type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The schema of all but the kind's own fields, then the schema of those. */
export function modelSchemas(model: Fields): v.GenericSchema[] {
  const bodies: Record<Model['kind'], () => v.ObjectEntries> = {
    linear: () => ({ features: features(), ...regression(model, lengthOf(model.features)) }),
    svr: () => bodies.linear(),
    concepts: () => ({
      language: text(),
      words: network(),
      bigrams: network(),
      wordWeight: number({ min: 0 }),
      lexicon: list(number({ min: 0, integer: true })),
    }),
    'expected-rouge': () => ({
      language: text(),
      lexicon: list(number({ integer: true })),
      sentences: namedTrees(),
      words: namedTrees(),
      bigrams: namedTrees(),
      wordWeight: number({ min: 0 }),
    }),
    importance: () => ({
      alpha: number({ min: 0, max: 100 }),
      beta: number({ min: 0, max: 100 }),
      smoothing: number({ min: 1e-9, max: 1e9 }),
      focus: number({ min: 1, max: 1e9 }),
      knowledge: record(number({ above: 0 })),
    }),
    'rouge-approximation': () => ({
      features: features(),
      regression: object((fields) => ({
        kind: oneOf(['linear', 'svr']),
        ...regression(fields, lengthOf(model.features)),
      })),
      n: number({ min: 1, max: 10, integer: true }),
      threshold: number({ min: 0, max: 1 }),
      damping: number({ min: 0 }),
      referenceLength: number({ min: 1 }),
    }),
  };
  return [envelope(Object.keys(bodies)), object(() => bodies[model.kind as Model['kind']]())];
}

function envelope(kinds: string[]): v.GenericSchema {
  const count = number({ min: 1, integer: true });
  const figures = { agreement: record(number()), summaries: v.optional(number()) };
  const validation = object(() => ({
    topics: count,
    folds: count,
    metric: v.optional(text()),
    ...figures,
    baselines: list(object(() => ({ name: text(), ...figures }))),
  }));
  return object(() => ({
    version: count,
    name: text(),
    target: text(),
    preprocessing: object(() => ({
      stem: v.optional(v.boolean('true or false')),
      stopwords: v.optional(list(text())),
      tokens: v.optional(oneOf(['word', 'character'])),
    })),
    training: v.optional(text()),
    validation: v.optional(validation),
    kind: oneOf(kinds),
  }));
}

function features(): v.GenericSchema {
  const setting = v.custom((value) => typeof value !== 'object', 'a string, number or boolean');
  const options = v.optional(record(setting));
  return list(object(() => ({ name: text(), signature: v.optional(text()), options })));
}

function regression({ kind, vectors }: Fields, width?: number): v.ObjectEntries {
  if (kind !== 'svr') return { weights: list(number(), width), intercept: number() };
  return {
    means: list(number(), width),
    scales: list(number({ above: 0 }), width),
    gamma: number({ above: 0 }),
    vectors: list(list(number(), width)),
    coefficients: list(number(), lengthOf(vectors)),
    intercept: number(),
  };
}

function network(): v.GenericSchema {
  return object(({ biases }) => ({
    biases: list(number()),
    weights: record(list(number(), lengthOf(biases))),
    outputs: list(number(), lengthOf(biases)),
    offset: number(),
    link: oneOf(['logistic', 'identity']),
  }));
}

/** The predictor keeps a leaf's number, and a threshold's rank with a spare bit, in one byte each. */
const [MOST_LEVELS, MOST_THRESHOLDS] = [8, 127];

function namedTrees(): v.GenericSchema {
  return object((fields) => {
    const feature = number({ min: 0, max: (lengthOf(fields.features) ?? 0) - 1, integer: true });
    const tree = object(({ features }) => ({
      features: v.pipe(
        v.array(feature, 'a list'),
        v.maxLength(MOST_LEVELS, `a list of at most ${MOST_LEVELS}`),
      ),
      thresholds: list(number(), lengthOf(features)),
      leaves: list(number({ min: -1e3, max: 1e3 }), 2 ** (lengthOf(features) ?? 0)),
    }));
    const few = `a list of trees with at most ${MOST_THRESHOLDS} thresholds for a feature`;
    return {
      features: v.pipe(v.array(text(), 'a list'), v.nonEmpty('a list of names')),
      link: oneOf(['logistic']),
      offset: number({ min: -1e3, max: 1e3 }),
      trees: v.pipe(
        list(tree),
        v.check(
          (trees) => usedThresholds(trees as Tree[]).every((own) => own.length <= MOST_THRESHOLDS),
          few,
        ),
      ),
    };
  });
}

function text(): v.GenericSchema {
  return v.string('a string');
}

/** Finite numbers. The default bounds keep sums of products finite too. */
function number(range: NumberRange = {}): v.GenericSchema {
  const { min = -1e100, above = -Infinity, max = 1e100, integer = false } = range;
  const fits = (value: number): boolean =>
    value >= min && value > above && value <= max && (!integer || Number.isInteger(value));
  return v.custom(
    (value) => typeof value === 'number' && fits(value),
    `a ${integer ? 'whole' : 'finite'} number in its range`,
  );
}

function oneOf(choices: string[]): v.GenericSchema {
  return v.picklist(choices, `one of ${choices.join(', ')}`);
}

function list(item: v.GenericSchema, length?: number): v.GenericSchema {
  if (length === undefined) return v.array(item, 'a list');
  return v.pipe(v.array(item, `a list of ${length}`), v.length(length, `a list of ${length}`));
}

/** An object whose fields' schemas may depend on the object itself. Valibot's own accepts arrays. */
function object(entries: (fields: Fields) => v.ObjectEntries): v.GenericSchema {
  return v.lazy((value) => (isFields(value) ? v.object(entries(value)) : v.never('an object')));
}

function record(entry: v.GenericSchema): v.GenericSchema {
  return object((fields) => Object.fromEntries(Object.keys(fields).map((key) => [key, entry])));
}

function lengthOf(value: unknown): number | undefined {
  return Array.isArray(value) ? value.length : undefined;
}
