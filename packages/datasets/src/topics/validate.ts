import { InputError, type Topic } from '@theta/core';
import * as v from 'valibot';
import { quote } from '../files/errors.js';
import { describe, type Fields } from './fields.js';
import { normalizeTopic } from './normalize.js';

// Each schema's message describes the expected value.
const string = v.string('a string');
const name = v.pipe(v.string('a name in quotes'), v.nonEmpty('a name in quotes'));
const count = number('a whole number above 0', (value) => Number.isInteger(value) && value > 0);
const UNITS = ['words', 'sentences', 'chars', 'ratio'];
const ONE_UNIT = 'exactly one of words, sentences, chars and ratio';

const budget = v.pipe(
  object('an object such as {"words": 100}', {
    words: v.optional(count),
    sentences: v.optional(count),
    chars: v.optional(count),
    ratio: v.optional(number('a number above 0 and up to 1', (value) => value > 0 && value <= 1)),
  }),
  v.check((given) => UNITS.filter((unit) => unit in given).length === 1, ONE_UNIT),
);

const texts = list(
  object('a string or an object with "text"', {
    id: name,
    text: string,
    title: v.optional(string),
  }),
);

const unit = object('an object with "label" and "weight"', {
  id: name,
  label: string,
  weight: number('a number, 0 or more', (value) => value >= 0),
});

const summary = object('an object with "system" and "text"', {
  system: name,
  text: string,
  human: v.optional(v.boolean('true or false')),
  units: list(name),
  judgments: v.optional(
    v.pipe(
      notList('an object of numbers'),
      v.record(string, number('a number'), 'an object of numbers'),
    ),
  ),
});

const topic = v.object({
  id: name,
  language: v.optional(string),
  budget: v.optional(budget),
  query: v.optional(string),
  documents: texts,
  background: texts,
  references: texts,
  pyramid: list(unit),
  summaries: list(summary),
});

/**
 * A record in the data set format, checked and in its normal form. Unknown fields stay as they are,
 * and so do a document's `blocks`, `language` and `metadata`, which older sets may use otherwise.
 */
export function validateTopic(record: Fields, place: string): Topic {
  // valibot's own output would lose unknown fields or their order.
  const normal = normalizeTopic(record);
  const [issue] = v.safeParse(topic, normal, { abortEarly: true }).issues ?? [];
  if (!issue) return normal as unknown as Topic;
  const steps = (issue.path ?? []).map(({ key }, i, all) => {
    if (typeof key === 'number') return `[${key}]`;
    return all[i - 1]?.key === 'judgments' ? `[${quote(String(key))}]` : `.${key}`;
  });
  const path = steps.join('').slice(1);
  const { input, message: wanted } = issue;
  if (wanted === ONE_UNIT) throw new InputError(`${path} must have ${wanted}.`, { place });
  if (input == null)
    throw new InputError(`${path} is missing.`, { place, cure: `Give ${wanted}.` });
  throw new InputError(`${path} must be ${wanted}, not ${describe(input)}.`, { place });
}

function number(wanted: string, test = (_value: number): boolean => true): v.GenericSchema {
  return v.custom((value) => Number.isFinite(value) && test(value as number), wanted);
}

function list(item: v.GenericSchema): v.GenericSchema {
  return v.optional(v.array(item, 'a list'));
}

function object(wanted: string, entries: v.ObjectEntries): v.GenericSchema<unknown, Fields> {
  return v.pipe(notList(wanted), v.object(entries, wanted));
}

/** valibot accepts an array as an object, so reject it first. */
function notList(wanted: string): v.GenericSchema<Fields> {
  return v.custom((value) => !Array.isArray(value), wanted);
}
