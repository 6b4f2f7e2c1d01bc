import { type Fields, isFields } from './fields.js';
import { untag } from './texts.js';

const OPTIONAL = [
  'language',
  'budget',
  'query',
  'documents',
  'background',
  'references',
  'pyramid',
  'summaries',
];

/**
 * A copy of a record in the normal form: bare strings become `{ id, text }`, numeric ids become
 * strings, and `null` is absent. A required field that is missing is there as `undefined`.
 */
export function normalizeTopic(record: Fields): Fields {
  const topic = copy(record, OPTIONAL);
  topic.id = toName(topic.id);
  if (isFields(topic.budget))
    topic.budget = copy(topic.budget, ['words', 'sentences', 'chars', 'ratio']);
  for (const field of ['documents', 'background', 'references']) {
    if (typeof topic[field] === 'string') topic[field] = [topic[field]];
    update(topic, field, (item, i) => {
      const text = withId(item, i, ['title']);
      if (isFields(text)) text.text = field === 'references' ? untagged(text.text) : text.text;
      return text;
    });
  }
  update(topic, 'pyramid', (item, i) => {
    const unit = withId(item, i, []);
    return isFields(unit) ? { ...unit, label: unit.label, weight: unit.weight } : unit;
  });
  update(topic, 'summaries', (item) => (isFields(item) ? normalizeSummary(item) : item));
  return topic;
}

function normalizeSummary(item: Fields): Fields {
  const summary = copy(item, ['human', 'units', 'judgments']);
  summary.system = toName(summary.system);
  summary.text = untagged(summary.text);
  update(summary, 'units', toName);
  const { judgments } = summary;
  if (isFields(judgments)) summary.judgments = copy(judgments, Object.keys(judgments));
  return summary;
}

/** A copy, without those of the `optional` fields that have no value. */
function copy(fields: Fields, optional: readonly string[]): Fields {
  const own = { ...fields };
  for (const name of optional) if (own[name] == null && name in own) delete own[name];
  return own;
}

function update(fields: Fields, name: string, change: (item: unknown, i: number) => unknown): void {
  const list = fields[name];
  if (Array.isArray(list)) fields[name] = list.map(change);
}

function withId(item: unknown, i: number, optional: readonly string[]): unknown {
  if (typeof item === 'string') return { id: String(i + 1), text: item };
  if (!isFields(item)) return item;
  const own = copy(item, optional);
  own.id = toName(own.id ?? i + 1);
  return own;
}

/** Converts a numeric id to a string, unless it is too large to have been parsed exactly. */
function toName(value: unknown): unknown {
  return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER
    ? String(value)
    : value;
}

function untagged(text: unknown): unknown {
  return typeof text === 'string' ? untag(text) : text;
}
