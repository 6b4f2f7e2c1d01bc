import { basename, resolve } from 'node:path';
import { InputError, type PreparedTopic, Random, type Summary, type Topic } from '@theta/core';
import { readTopics } from '@theta/datasets';
import { identicalSystems } from '@theta/evaluate';
import { warn } from '@theta/kit/terminal';
import { foldsBySource, judgmentNames } from '@theta/learn';
import { countWords, prepare } from '@theta/text/light';
import type { DatasetFacts } from '../../results.js';
import { hashOf } from '../../tasks/hash.js';
import type { HashedTopic } from '../../tasks/task.js';
import { meanOf, present } from './series.js';

/** A topic of a run: the content that tasks carry, and the same with every field filled in. */
export interface RunTopic extends HashedTopic, PreparedTopic {
  /** The words in its documents. */
  readonly size: number;
  /**
   * The summaries that studies use: no human ones, and only one of each group of identical systems.
   */
  readonly counted: readonly Summary[];
  /** Equal for topics that share a document, which are not independent. */
  readonly group: number;
}

/** A data set in memory. */
export interface Dataset {
  readonly facts: DatasetFacts;
  readonly topics: readonly RunTopic[];
  /** The judgment that the thesis's claims are tested on, if there is one of content. */
  readonly contentJudgment?: string;
}

/** The judgments of content, which the thesis is about, the most fitting first. */
const CONTENT = ['pyramid', 'relevance', 'responsiveness'];
/** The judgments of whether a summary is true to its sources. */
export const FAITHFULNESS: RegExp = /^(?:faithful|factual|consisten)/i;
const READABILITY = /^(?:coheren|fluen|grammatical|clarity|focus|non-redundan|readab)/i;

/** Reads data sets, each under a name that is safe in a file's name, and with at most `most` topics. */
export async function readDatasets(paths: readonly string[], most = Infinity): Promise<Dataset[]> {
  const datasets: Dataset[] = [];
  for (const path of new Set(paths)) {
    const topics: Topic[] = [];
    for await (const topic of readTopics(path, { onWarning: warn })) topics.push(topic);
    const file = path === '-' ? 'stdin' : basename(resolve(path)).replace(/\.\w+(\.gz)?$/, '');
    const stem = file.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 80) || 'data';
    const isTaken = (name: string): boolean =>
      datasets.some((other) => other.facts.name.toLowerCase() === name.toLowerCase());
    let name = stem;
    for (let n = 2; isTaken(name); n++) name = `${stem}-${n}`;
    checkIds(topics, path);
    datasets.push(datasetOf(name, topics, most));
  }
  return datasets;
}

/** A seeded sample, in the items' order. A larger sample holds every smaller one. */
export function drawSample<Item>(items: readonly Item[], size: number): Item[] {
  const drawn = new Set(new Random().shuffle([...items]).slice(0, size));
  return items.filter((item) => drawn.has(item));
}

function datasetOf(name: string, read: readonly Topic[], most: number): Dataset {
  const words = usualLength(read);
  const all = read.map((topic) => ({ ...topic, budget: topic.budget ?? { words } }));
  const identical = identicalSystems(all);
  const copies = new Set(identical.flatMap((systems) => systems.slice(1)));
  const topics = toRunTopics(drawSample(all, most), copies);
  const bySystems = topics.map(({ counted }) => counted);
  const varying = judgmentNames(topics).filter((name) =>
    bySystems.some((own) => new Set(present(own.map((one) => one.judgments?.[name]))).size > 1),
  );
  const isContent = (name: string): boolean => !FAITHFULNESS.test(name) && !READABILITY.test(name);
  const content = [...CONTENT.filter((one) => varying.includes(one)), ...varying.filter(isContent)];
  const provenances = read.map((topic) => (topic as { provenance?: unknown }).provenance);
  const provenance = [...new Set(provenances.filter((text) => typeof text === 'string'))];
  const facts: DatasetFacts = {
    name,
    hash: hashOf(all.map((topic) => hashOf(JSON.stringify(topic))).join()),
    topics: topics.length,
    drawnFrom: topics.length < all.length ? all.length : undefined,
    systems: new Set(bySystems.flat().map(({ system }) => system)).size,
    identical: identical.length > 0 ? identical : undefined,
    judgments: [...new Set([...content, ...varying])],
    words,
    hasBudget: read[0].budget !== undefined,
    provenance: provenance.slice(0, 5).join(' ') || undefined,
  };
  return { facts, topics, contentJudgment: content[0] };
}

function toRunTopics(topics: readonly Topic[], copies: ReadonlySet<string>): RunTopic[] {
  const folds =
    topics.length < 2 ? [] : foldsBySource(topics, (t) => t, { folds: 'leave-one-out' });
  const groups = new Map(folds.flatMap(({ test }, group) => test.map((topic) => [topic, group])));
  return topics.map((content) => {
    const prepared = prepare(content);
    const size = prepared.documents.reduce((sum, { text }) => sum + countWords(text), 0);
    const hash = hashOf(JSON.stringify(content));
    const counted = prepared.summaries.filter(({ human, system }) => !human && !copies.has(system));
    return { ...prepared, content, hash, size, counted, group: groups.get(content) ?? 0 };
  });
}

/** The first topic's budget, else the mean length of the systems' summaries or the references. */
function usualLength(topics: readonly Topic[]): number {
  const lengthOf = (texts: readonly { readonly text: string }[]): number | undefined =>
    meanOf(texts.map(({ text }) => countWords(text)));
  const mean =
    lengthOf(topics.flatMap(({ summaries = [] }) => summaries)) ??
    lengthOf(topics.flatMap(({ references = [] }) => references));
  return topics[0].budget?.words ?? Math.max(30, 10 * Math.round((mean ?? 100) / 10));
}

function checkIds(topics: readonly Topic[], place: string): void {
  const seen = new Set<string>();
  const twice = topics.find(({ id }) => seen.has(id) || !seen.add(id));
  if (!twice) return;
  const cure = 'Give each topic an id of its own.';
  throw new InputError(`The topic "${twice.id}" is there twice.`, { place, cure });
}

/** The mean length of the topics' references, in words. */
export function referenceLength(topics: readonly RunTopic[]): number {
  const lengths = topics.flatMap(({ references }) =>
    references.map(({ text }) => countWords(text)),
  );
  return Math.max(1, Math.round(meanOf(lengths) ?? 1));
}
