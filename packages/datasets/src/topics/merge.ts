import { type Document, InputError, type Summary, type Topic } from '@theta/core';
import { quote } from '../files/errors.js';
import type { ReadOptions } from '../options.js';
import { addTo } from './groups.js';
import { averageRaters } from './judgments.js';
import { warnOfNearNames } from './near-names.js';
import { placed } from './place.js';

/** How a row with one system's summary is assigned to a topic. */
export interface Grouping {
  /** Rows without an id belong together when their documents and references are the same. */
  readonly hasId: boolean;
  /** A system's second summary of a topic starts another topic, and is no error. */
  readonly mayRepeat: boolean;
}

interface Group {
  readonly first: Topic;
  readonly place: string;
  /** Keyed by text, since each row repeats them. */
  readonly documents: Map<string, Document>;
  readonly references: Map<string, Document>;
  /** By system: one for each rater. */
  readonly summaries: Map<string, Summary[]>;
}

/** Gathers rows that each hold one system's summary, in any order, into topics. */
export class Merger {
  readonly #groups = new Map<string, Group>();
  readonly #warned = new Set<string>();

  constructor(private readonly options: ReadOptions) {}

  add(row: Topic, place: string, { hasId, mayRepeat }: Grouping): void {
    const [summary] = row.summaries ?? [];
    const own = hasId ? row.id : JSON.stringify([row.documents, row.references]);
    let key = own;
    for (let n = 2; mayRepeat && !fits(row, this.#groups.get(key)); n++) key = `${own} (${n})`;
    const group = this.#groups.get(key) ?? {
      first: { ...row, id: hasId ? key : String(this.#groups.size + 1) },
      place,
      documents: new Map(),
      references: new Map(),
      summaries: new Map(),
    };
    this.#groups.set(key, group);
    const topic = `Topic ${quote(group.first.id)}`;

    const [earlier] = group.summaries.get(summary.system) ?? [];
    if (earlier && (earlier.text !== summary.text || !(earlier.judgments ?? summary.judgments))) {
      const cure = 'Keep one row for each topic and system, and give each topic an "id".';
      throw new InputError(`${topic} already has a summary by ${quote(summary.system)}.`, {
        place,
        cure,
      });
    }
    if (earlier)
      this.#warnOnce(place, 'Rows that repeat a summary count as its raters, and are averaged.');
    addTo(group.summaries, summary.system, summary);

    for (const list of ['documents', 'references'] as const) {
      const items = row[list] ?? [];
      if (
        group[list].size > 0 &&
        items.length > 0 &&
        !items.some(({ text }) => group[list].has(text))
      ) {
        this.#warnOnce(place, `Rows of one topic have different ${list}. The topic gets them all.`);
      }
      for (const item of items) if (!group[list].has(item.text)) group[list].set(item.text, item);
    }
  }

  /** The topics of the file of that name. */
  *topics(name: string): Generator<Topic> {
    const groups = [...this.#groups.values()];
    warnOfNearNames(
      'topic',
      groups.map(({ first }) => first.id),
      name,
      this.options,
    );
    warnOfNearNames(
      'system',
      groups.flatMap(({ summaries }) => [...summaries.keys()]),
      name,
      this.options,
    );
    for (const { first, place, documents, references, summaries } of groups) {
      const lists = {
        documents: withDistinctIds([...documents.values()]),
        references: withDistinctIds([...references.values()]),
        summaries: Array.from(summaries.values(), averaged),
      };
      const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
      yield placed({ ...first, ...Object.fromEntries(filled) }, place);
    }
  }

  #warnOnce(place: string, message: string): void {
    if (!this.#warned.has(message)) this.options.onWarning?.(`${place}: ${message}`);
    this.#warned.add(message);
  }
}

/** Whether a row can join a group: its system is new there, and its source is the group's. */
function fits({ summaries = [], documents = [] }: Topic, group?: Group): boolean {
  if (!group) return true;
  return (
    !group.summaries.has(summaries[0].system) &&
    documents.every(({ text }) => group.documents.has(text))
  );
}

function withDistinctIds(items: readonly Document[]): readonly Document[] {
  if (new Set(items.map(({ id }) => id)).size === items.length) return items;
  return items.map((item, i) => ({ ...item, id: String(i + 1) }));
}

function averaged(rated: readonly Summary[]): Summary {
  if (rated.length === 1) return rated[0];
  const means = averageRaters(rated.map(({ judgments = {} }) => Object.entries(judgments)));
  return { ...rated[0], judgments: Object.fromEntries(means) };
}
