import { InputError } from '@theta/core';
import { quote } from '../files/errors.js';
import { keyOf } from '../tables/table.js';
import { describe, type Fields, isFields } from './fields.js';
import type { JudgmentReader } from './judgments.js';
import { mayRepeatSystems } from './layouts.js';
import type { Grouping } from './merge.js';
import type { Roles } from './roles.js';
import { eachText, isSentences, isTokenized, oneText, type Separator } from './texts.js';

/** A record in the data set format. With a `grouping`, it holds one system's summary of a topic. */
export interface Shaped {
  readonly fields: Fields;
  readonly grouping?: Grouping;
}

/** Where a record stands in its file. */
export interface RowContext {
  readonly place: string;
  /** From 1. It is the id of a record that has none. */
  readonly number: number;
  readonly judgments: JudgmentReader;
}

/** Under these field names, a list is the parts of one text. */
const ONE_TEXT = /^(article|text|highlights|summary|abstract)$|(text|sentences|sents|tokens)$/;
/** Under these, a list is always several texts. SciTLDR has its references under `target`. */
const SEVERAL_TEXTS = /s$|^target$/;

/** The topic that a flat record's fields make, given the role of each. */
export function fromRoles(record: Fields, roles: Roles, context: RowContext): Shaped {
  const { place } = context;
  // Fields that `take` does not consume are passed through unchanged.
  const rest = new Map(Object.entries(record));
  const take = (name: string | undefined): unknown => {
    if (name === undefined) return undefined;
    rest.delete(name);
    return record[name] === '' ? undefined : (record[name] ?? undefined);
  };
  const need = (name: string): unknown => {
    const value = take(name);
    if (value !== undefined) return value;
    throw new InputError(`${quote(name)} is empty.`, {
      place,
      cure: 'Fill it in, or remove the row.',
    });
  };
  const texts = (names: readonly string[], separator: Separator, isSplit: boolean): unknown[] =>
    names.flatMap((name) => textsIn(keyOf(name), take(name), separator, isSplit));

  const hasId = roles.id.length > 0;
  const fields: Fields = {
    id: hasId ? need(roles.id[0]) : context.number,
    language: take(roles.language[0]),
    query: take(roles.query[0]),
    budget: take('budget'),
  };
  const documents = texts(roles.document, '\n\n', true);
  if (documents.length === 1 && typeof documents[0] === 'string') {
    documents[0] = { id: '1', title: take(roles.title[0]), text: documents[0] };
  }
  // A list of single sentences is usually several references. It is one reference only if the
  // candidate or document is also a list.
  const others = roles.candidate.length > 0 ? roles.candidate : roles.document;
  const references = texts(
    roles.reference,
    '\n',
    others.some((name) => !SEVERAL_TEXTS.test(keyOf(name)) && Array.isArray(record[name])),
  );
  const summaries: Fields[] = roles.candidate.map((name) => {
    const value = take(name) ?? '';
    const isSeveral = Array.isArray(value) && /s$/i.test(name) && !ONE_TEXT.test(keyOf(name));
    const text = isSeveral ? value : oneText(value, '\n');
    if (typeof text === 'string') return { system: name, text };
    const cure = Array.isArray(text)
      ? 'Give each summary a record or a field of its own.'
      : `Name the field inside it, as in --candidate-column ${name}.text.`;
    throw new InputError(`${quote(name)} must be text, not ${describe(text)}.`, { place, cure });
  });
  for (const [name, list] of Object.entries({ documents, references, summaries })) {
    if (list.length > 0) fields[name] = list;
  }
  if (summaries.length !== 1) return { fields: withOthers(fields, [...rest]) };

  const [summary] = summaries;
  if (roles.system.length > 0) summary.system = need(roles.system[0]);
  const given = isFields(record.judgments) ? record.judgments : {};
  const rated = [...rest].filter(
    ([name, value]) =>
      !Object.hasOwn(given, name) && (name !== 'human' || typeof value !== 'boolean'),
  );
  const judgments = context.judgments.read(rated, place);
  if (judgments.size > 0) {
    summary.judgments = Object.fromEntries(judgments);
    rest.delete('judgments');
  }
  if (roles.system.length === 0) return { fields: withOthers(fields, [...rest]) };
  // On a row that names a system, the remaining fields belong to the summary.
  const isJudgment = ([name, value]: [string, unknown]): boolean =>
    typeof value === 'number' || (name === 'human' && judgments.has(name));
  fields.summaries = [
    withOthers(
      summary,
      [...rest].filter((field) => !isJudgment(field)),
    ),
  ];
  return { fields, grouping: { hasId, mayRepeat: mayRepeatSystems(record) } };
}

/** The texts in a field. `isSplit` says that a list of single sentences is one text. */
function textsIn(key: string, value: unknown, separator: Separator, isSplit: boolean): unknown[] {
  const isOne =
    Array.isArray(value) &&
    (ONE_TEXT.test(key) ||
      (isTokenized(value) && !key.endsWith('s')) ||
      (isSplit && isSentences(value) && !SEVERAL_TEXTS.test(key)));
  return (
    eachText(isOne ? oneText(value, separator) : value, separator)
      // Multi-News puts this between its articles.
      .flatMap((text) => (typeof text === 'string' ? text.split('|||||') : [text]))
      .filter((text) => (typeof text === 'string' ? /\S/.test(text) : text != null))
  );
}

function withOthers(own: Fields, others: readonly [string, unknown][]): Fields {
  return { ...own, ...Object.fromEntries(others.filter(([name]) => !Object.hasOwn(own, name))) };
}
