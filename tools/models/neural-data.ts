// The sets and seeded samples on which the neural scorers are fitted and measured.
import { type PreparedTopic, Random, type Topic } from '@theta/core';
import { prepare } from '@theta/text';
import { dataPath, loadTopics } from '../testing/locations.js';
import { type Example, loadExamples } from './answer-examples.js';

/** A topic of QAGS or SummEdits. */
export type JudgedTopic = PreparedTopic & { readonly genre: string };

const PER_DOMAIN = 30;

function load(name: string): (Topic & { genre: string })[] {
  return loadTopics(dataPath(`data/judged/${name}.jsonl`)) as (Topic & { genre: string })[];
}

export function qags(): JudgedTopic[] {
  return load('qags').map((topic) => ({ ...prepare(topic), genre: topic.genre }));
}

/** 30 summaries of each of SummEdits' eight domains, drawn with seed 1. */
export function summeditsSample(): JudgedTopic[] {
  const topics = load('summedits');
  const random = new Random(1);
  const drawn = new Set(
    [...new Set(topics.map(({ genre }) => genre))].flatMap((domain) => {
      const all = topics.flatMap(({ genre, summaries = [] }) =>
        genre === domain ? summaries : [],
      );
      return random.shuffle(all).slice(0, PER_DOMAIN);
    }),
  );
  return topics
    .map(({ summaries, ...topic }) => ({
      ...prepare({ ...topic, summaries: summaries?.filter((summary) => drawn.has(summary)) }),
      genre: topic.genre,
    }))
    .filter(({ summaries }) => summaries.length > 0);
}

/** 30 questions of a set's first fold to fit on, or 75 of its other folds to measure on. */
export function questionSample(set: string, use: 'fit' | 'measure'): Example[] {
  const examples = loadExamples(set).filter(({ fold }) => (fold === 0) === (use === 'fit'));
  return new Random(1).shuffle(examples).slice(0, use === 'fit' ? 30 : 75);
}
