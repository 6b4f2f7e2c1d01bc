// The data sets that the default θ learns from and is tested on.
import type { Topic } from '@theta/core';
import { dataPath, loadTopics } from '../testing/locations.js';

/** A topic of a data set, and the name that it shares with the other topics on its documents. */
export interface SourcedTopic extends Topic {
  readonly source: string;
}

export interface DataSet {
  readonly name: string;
  readonly folder: string;
  readonly genre: string;
  /** What it counts for in training. 0 where its licence allows only measuring. */
  readonly weight: number;
}

const set = (path: string, genre: string, weight: number): DataSet => {
  const [name, folder = '.'] = path.split('/').reverse();
  return { name, folder, genre, weight };
};

export const DATA_SETS: readonly DataSet[] = [
  set('duc2004', 'news', 1.3),
  set('queries/duc2006', 'news', 1.2),
  set('queries/duc2007-update', 'news', 1),
  set('realsumm', 'news', 0.5),
  set('summeval', 'news', 0.7),
  set('genres/news-writers', 'news', 0),
  set('genres/cstnews', 'news', 0),
  set('genres/qmsum', 'meetings', 1),
  set('queries/qmsum-query', 'meetings', 1),
  set('genres/dialogsum', 'meetings', 0),
  set('genres/scisummnet', 'papers', 1.2),
  set('genres/scitldr', 'papers', 0.7),
  set('genres/squality', 'stories', 0.8),
  set('queries/squality-query', 'stories', 0.8),
  set('genres/convosumm-email', 'e-mail', 1),
  set('genres/fewsum', 'reviews', 0.8),
  set('genres/klexikon', 'encyclopedia', 0.6),
  set('genres/uk-supreme-court', 'judgments', 0),
];

/** The single articles come without a budget. Their references have about this many words. */
const ARTICLE_BUDGET = { words: 60 };

export function load({ folder, name }: Pick<DataSet, 'folder' | 'name'>): SourcedTopic[] {
  return loadTopics(dataPath('data', folder, `${name}.jsonl`)).map((topic) => ({
    budget: ARTICLE_BUDGET,
    ...topic,
    source: sourceOf(name, topic),
  }));
}

function sourceOf(name: string, topic: Topic & { article?: string }): string {
  // Three articles are in both, one of them lower-cased.
  if (name === 'realsumm' || name === 'summeval') {
    return (topic.documents?.[0].text ?? '').toLowerCase().replace(/\W/g, '').slice(0, 30);
  }
  return topic.article ?? (/^(?:squality|duc2007)/.test(name) ? topic.id.split('-')[0] : topic.id);
}
