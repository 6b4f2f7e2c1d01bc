// What the default θ is trained on: the data sets, and altered copies for inputs that they lack.
import { type Document, isPrepared, Random, type TopicInput } from '@theta/core';
import { fitExpectedRouge, labelTopic, type WeightedTopic, withoutLanguage } from '@theta/learn';
import { type Model, modelFormat } from '@theta/scoring';
import { prepare } from '@theta/text';
import { DATA_SETS, load, type SourcedTopic } from './default-data.js';

type Example = TopicInput & { readonly source: string };

/** A topic to train on. A copy has the source and the genre of its original. */
export interface TrainingTopic extends WeightedTopic {
  readonly source: string;
  readonly genre: string;
}

/** The trees see a sample of the rows, so more of one set than this adds little. */
const [MOST_TOPICS, MOST_CHARACTERS] = [500, 6_000_000];
const WORD_WEIGHT = 0.12;

export function trainDefault(topics: readonly TrainingTopic[]): Model {
  const body = fitExpectedRouge(topics, { wordWeight: WORD_WEIGHT });
  return { ...modelFormat, name: 'default', target: 'rouge-2', preprocessing: {}, ...body };
}

export function trainingTopics(): TrainingTopic[] {
  const sets = DATA_SETS.filter(({ weight }) => weight > 0).map((set) => ({
    ...set,
    topics: limited(load(set)),
  }));
  const named = (name: string): SourcedTopic[] =>
    sets.find((set) => set.name === name)?.topics ?? [];
  const english = sets.filter(({ topics }) => topics[0].language === 'en');
  return [
    ...sets.flatMap(({ topics, genre, weight }) => label(topics, genre, weight)),
    ...english.flatMap(({ topics, genre, weight }) =>
      label(evenly(topics, 16).map(inAnotherLanguage), genre, weight / 8),
    ),
    ...label(named('duc2004').map(heapOf), 'news', 0.3),
    ...label(named('fewsum').map(heapOf), 'reviews', 0.2),
    ...label(named('qmsum-query').flatMap(excerptOf), 'meetings', 0.4),
    ...label([...named('summeval'), ...named('realsumm')].map(inParagraphs), 'news', 0.5),
    ...label([...named('duc2004'), ...named('duc2007-update')].flatMap(articlesOf), 'news', 0.6),
    ...label(
      [...named('duc2004'), ...named('duc2007-update')].flatMap(smallClustersOf),
      'news',
      0.8,
    ),
    ...label(tacTopics(), 'news', 0.5),
    ...['natural-questions', 'hotpotqa', 'xquad-multi'].flatMap((name) =>
      label(
        evenly(load({ folder: 'questions', name }), 150).flatMap(withAnswerAsReference),
        'questions',
        0.2,
      ),
    ),
  ];
}

function limited(topics: readonly SourcedTopic[]): SourcedTopic[] {
  const texts = topics.flatMap(({ documents = [] }) => documents.map(({ text }) => text.length));
  const characters = texts.reduce((sum, length) => sum + length);
  return evenly(
    topics,
    Math.min(MOST_TOPICS, Math.ceil((topics.length * MOST_CHARACTERS) / characters)),
  );
}

function label(topics: readonly Example[], genre: string, weight: number): TrainingTopic[] {
  return topics.map((topic) => ({
    ...labelTopic(isPrepared(topic) ? topic : prepare(topic)),
    source: topic.source,
    genre,
    weight: weight / topics.length,
  }));
}

function evenly<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.max(1, items.length / count);
  return Array.from(
    { length: Math.min(count, items.length) },
    (_, i) => items[Math.floor(i * stride)],
  );
}

/**
 * An English topic without the lexicon and the features that need English, as other languages are
 * read. Every other one also goes without stems and stop words, as an unregistered language does.
 */
function inAnotherLanguage(topic: SourcedTopic, i: number): Example {
  if (i % 2 === 1) return { ...topic, language: 'und' };
  return { ...withoutLanguage(prepare(topic)), source: topic.source };
}

/**
 * A topic's sentences in no order, as one document or as one each. Collections of reviews are like
 * that, and the model must learn that position then means nothing.
 */
function heapOf(topic: SourcedTopic, i: number): Example {
  const random = new Random(i);
  const texts = prepare(topic)
    .sentences()
    .map(({ text }) => text);
  const sentences = random.shuffle(texts).slice(0, 60 + random.int(140));
  return { ...topic, documents: i % 2 === 0 ? [sentences.join('\n\n')] : sentences };
}

/** An article that came as one long line, laid out as news is: a sentence or two to a paragraph. */
function inParagraphs(topic: SourcedTopic): Example {
  const random = new Random(topic.source.length);
  const text = prepare(topic)
    .sentences()
    .map(({ text }) => text + (random.int(3) ? '\n\n' : ' '))
    .join('');
  return { ...topic, documents: [text] };
}

/** Some of a cluster's articles, each alone. The single articles in the data have only two publishers. */
function articlesOf({ documents = [], references, source }: SourcedTopic): Example[] {
  return evenly(documents, 4).map(({ text }) => ({
    source,
    language: 'en',
    references,
    documents: [text],
  }));
}

/** The openings of a few of a cluster's articles. Without these, a few short texts look like a thread of mail. */
function smallClustersOf(
  { documents = [], references, source }: SourcedTopic,
  i: number,
): Example[] {
  const random = new Random(i);
  const openingOf = ({ text }: Document): string => {
    const sentences = prepare({ language: 'en', documents: [text] }).sentences();
    const kept = sentences.slice(0, 5 + random.int(10));
    return kept.map((one) => one.text + (random.int(2) ? '\n\n' : ' ')).join('');
  };
  return [2, 3, 4, 5].map((count) => ({
    source,
    language: 'en',
    references,
    documents: random
      .shuffle([...documents])
      .slice(0, count)
      .map(openingOf),
  }));
}

/** The turns of a meeting that answer a query, with the answer as their summary: a short dialogue. */
function excerptOf({ evidence = [], ...topic }: SourcedTopic & { evidence?: string[] }): Example[] {
  return evidence.length < 3
    ? []
    : [{ ...topic, query: undefined, documents: [evidence.join('\n\n')] }];
}

/** TAC comes without sources, so systems' summaries stand in for them: many short texts on one thing. */
function tacTopics(): Example[] {
  const topics = ['tac2008', 'tac2009'].flatMap((name) => load({ folder: '.', name }));
  return topics.map(({ references = [], summaries = [], source }, i) => {
    const human = new Set(references.flatMap(({ text }) => text.split('\n')));
    const own = summaries.filter(({ text }) => !text.split('\n').some((line) => human.has(line)));
    const random = new Random(i);
    const documents = random.shuffle(own).slice(0, 12 + random.int(20));
    return { source, language: 'en', references, documents: documents.map(({ text }) => text) };
  });
}

/** A question whose reference is the sentence that answers it. It teaches how short queries work. */
function withAnswerAsReference(topic: SourcedTopic & { answers?: string[] }): SourcedTopic[] {
  const answering = prepare(topic)
    .sentences()
    .filter(({ text }) => topic.answers?.some((answer) => text.includes(answer)));
  if (answering.length === 0 || answering.length > 2) return [];
  const text = answering.map((sentence) => sentence.text).join('\n');
  return [{ ...topic, references: [{ id: 'answer', text }] }];
}
