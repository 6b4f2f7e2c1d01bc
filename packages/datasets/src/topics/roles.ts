import type { Columns } from '../options.js';
import { findColumn, keyOf } from '../tables/table.js';
import { addTo } from './groups.js';

/** Which of a flat record's fields hold each part of a topic. */
export type Roles = Record<keyof Columns | 'language', string[]>;

/**
 * The names that public data sets use, the likeliest first. `summary` is a reference beside an
 * article or a prediction, and a candidate beside another reference or a system.
 */
const NAMES: Record<keyof Roles, string[]> = {
  id: words('topicid id docid documentid articleid exampleid instanceid uid guid topic hash bbcid'),
  system: words('system systemid systemname model modelid modelname summarizerid'),
  title: words('title headline'),
  query: words('query'),
  language: words('language'),
  candidate: words(
    'prediction predictions predictedsummary pred candidate candidates hypothesis hyp ' +
      'generatedsummary generated generatedtext systemsummary decoded systemoutput ' +
      'modelsummary modeloutput',
  ),
  reference: words(
    'reference references referencesummary ref refs highlights goldsummary gold groundtruth ' +
      'humansummaries target tgt summary abstract tldr refsumm writersummary',
  ),
  document: words(
    'document documents article dialogue report sourcetext text source src content body input ' +
      'transcript doc articletext documenttext',
  ),
};
const KNOWN = new Set([...Object.values(NAMES).flat(), 'output', 'description', 'claim']);

let last: { key: string; roles: Roles } | undefined;

/** Gives each role the fields that `columns` names for it, else those of its likeliest name. */
export function findRoles(fields: readonly string[], columns: Columns = {}): Roles {
  // Cache the last result, since nearly all of a file's records have the same fields.
  const key = JSON.stringify([fields, columns]);
  if (last?.key !== key) last = { key, roles: assignRoles(fields, columns) };
  return last.roles;
}

function assignRoles(fields: readonly string[], columns: Columns): Roles {
  const roles = {} as Roles;
  for (const [role, names] of Object.entries(columns)) {
    if (names !== undefined)
      roles[role as keyof Columns] = [names]
        .flat()
        .flatMap((name) => findColumn(name, fields) ?? []);
  }
  const named = new Set(Object.values(roles).flat());
  const free = new Map<string, string[]>();
  for (const field of fields) if (!named.has(field)) addTo(free, baseOf(field), field);
  const guess = (keys: readonly string[]): string[] => {
    const key = keys.find((one) => free.has(one)) ?? 'none of them';
    const found = free.get(key) ?? [];
    free.delete(key);
    return found;
  };
  for (const role of ['system', 'title', 'query', 'language', 'candidate'] as const) {
    roles[role] ??= guess(NAMES[role]);
  }
  // With a system field, `topic` is the id. Without one it may be a subject, such as "sport".
  roles.id ??= guess(roles.system.length > 0 ? ['topic', ...NAMES.id] : NAMES.id);
  if (roles.candidate.length === 0 && roles.system.length > 0) {
    roles.candidate = guess(['summary', 'output', 'text']);
  }
  // Sets of faithfulness labels have a `doc` or a `claim`, and no reference.
  if (roles.candidate.length === 0 && free.has('label')) {
    roles.candidate = guess(free.has('doc') ? ['claim', 'summary'] : ['claim']);
  }
  roles.reference ??= guess(NAMES.reference);
  if (roles.candidate.length === 0)
    roles.candidate = guess(['summary', 'output', 'summarysentences']);
  // A patent's `description` is its text, but beside a candidate it is more likely a note.
  roles.document ??= guess([
    ...NAMES.document,
    ...(roles.candidate.length > 0 ? [] : ['description']),
  ]);
  return roles;
}

/** How much these names look like a data set's header: 0 unless one of them holds text. */
export function rateHeader(names: readonly string[], columns: Columns = {}): number {
  const asked = new Set(namedColumns(columns).map(keyOf));
  const known = names.filter(
    (name) => name.length < 200 && (asked.has(keyOf(name)) || KNOWN.has(baseOf(name))),
  );
  return known.length > 0 && holdsText(findRoles(known, columns)) ? known.length : 0;
}

/** Whether any field is a document, a reference or a candidate. */
export function holdsText({ document, reference, candidate }: Roles): boolean {
  return document.length + reference.length + candidate.length > 0;
}

/** Every column that the user named. */
export function namedColumns(columns: Columns = {}): string[] {
  return Object.values(columns).flatMap((names) => names ?? []);
}

/** The advice for when no field is recognized. */
export const NAME_COLUMNS: string =
  'Call the columns "document", "reference" and "prediction", or name yours ' +
  '(--document-column, --reference-column, --candidate-column).';

/** A field's normalized name without a trailing number: `Reference 2` gives `reference`. */
function baseOf(field: string): string {
  return keyOf(field).replace(/(?<=\D)\d{1,3}$/, '');
}

function words(list: string): string[] {
  return list.split(' ');
}
