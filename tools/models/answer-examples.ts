// The topics that the `answer` θ is trained and tested on. The question sets are all Wikipedia's
// paragraphs, so each is also recast in the other shapes that retrieved text takes.
import { type Document, fingerprint, type PreparedTopic, Random, type Topic } from '@theta/core';
import { ngramsOf } from '@theta/text/light';
import { dataPath, loadTopics } from '../testing/locations.js';

export const QUESTION_SETS = ['natural-questions', 'hotpotqa', 'xquad-en', 'xquad-multi'];
export const REQUEST_SETS = ['qmsum-query', 'squality-query', 'duc2006'];
export const FOLDS = 5;

/** A topic with a query, and what is known of its answer. */
export interface Example extends Topic {
  readonly set: string;
  /** Topics that share a source, in any language or shape, share a fold. */
  readonly fold: number;
  readonly query: string;
  readonly documents: readonly Document[];
  /** For each question in the query, its answers and the documents that bear them out. */
  readonly questions: readonly Question[];
}

interface Question {
  readonly answers: readonly string[];
  readonly evidence?: readonly string[];
  readonly evidenceDocuments?: readonly string[];
}

export function loadExamples(set: string): Example[] {
  const folder = QUESTION_SETS.includes(set) ? 'questions' : 'queries';
  return loadTopics(dataPath('data', folder, `${set}.jsonl`)).map((topic) => {
    const { article, answers, evidence, evidenceDocuments } = topic as Topic &
      Partial<Question> & { article?: string };
    const source = article ?? topic.id.replace(/-\d+$/, '');
    return {
      ...topic,
      set,
      fold: Number.parseInt(fingerprint(source), 16) % FOLDS,
      questions: answers ? [{ answers, evidence, evidenceDocuments }] : [],
    } as Example;
  });
}

/** Whether a text holds one of the answers, ignoring case and white space. */
export function holds(text: string, answers: readonly string[] = []): boolean {
  const plain = (words: string): string => words.toLowerCase().replace(/\s+/g, '');
  const within = plain(text);
  return answers.some((answer) => within.includes(plain(answer)));
}

/** Other shapes of every third example. Each is made within a fold, so that none leaks. */
export function variantsOf(examples: readonly Example[]): Example[] {
  const random = new Random(1);
  return examples.flatMap((example, i) => {
    const kin = examples.filter(
      (other) =>
        other !== example && other.fold === example.fold && other.language === example.language,
    );
    const any = (some: readonly Example[]): Example => some[random.int(some.length)] ?? example;
    const [{ text }] = example.documents;
    if (example.documents.length > 1) {
      if (i % 3 === 0) return untitled(example);
      return i % 3 === 1 ? [] : twoQuestions(example, any(kin));
    }
    const [same, others] = [true, false].map((isSame) =>
      kin.filter(({ documents }) => (documents[0].text === text) === isSame),
    );
    if (i % 6 === 0) return chunked(example, random);
    if (i % 6 === 1) return twoQuestions(example, any(same));
    if (i % 12 !== 2) return [];
    return amongOthers(
      example,
      Array.from({ length: 12 }, () => any(others)),
    );
  });
}

function untitled(example: Example): Example {
  const documents = example.documents.map(({ id, text }) => ({ id, text }));
  return { ...example, set: 'untitled', documents };
}

/** Cut at a fixed length, through sentences, and shuffled. All the chunks have one title. */
function chunked(example: Example & { article?: string }, random: Random): Example {
  const title = example.language === 'en' ? example.article?.replaceAll('_', ' ') : undefined;
  const texts = example.documents[0].text.match(/[\s\S]{1,450}\S{0,20}/g) ?? [];
  const documents = random.shuffle(texts.map((text, i) => ({ id: String(i), title, text })));
  return { ...example, set: 'chunked', documents };
}

function twoQuestions(first: Example, second: Example): Example {
  const { documents, questions } = renamed(second, 'b');
  const isShared = documents[0].text === first.documents[0].text;
  return {
    ...first,
    set: 'two questions',
    query: `${first.query} ${second.query}`,
    documents: isShared ? first.documents : distinct([...first.documents, ...documents]),
    questions: [...first.questions, ...questions],
  };
}

function amongOthers(example: Example, others: readonly Example[]): Example {
  const added = others.flatMap((other, i) => renamed(other, `${i}-`).documents);
  return {
    ...example,
    set: 'long',
    documents: distinct([...example.documents, ...added]),
    questions: [{ ...example.questions[0], evidenceDocuments: [example.documents[0].id] }],
  };
}

function renamed(example: Example, prefix: string): Example {
  return {
    ...example,
    documents: example.documents.map((document) => ({ ...document, id: prefix + document.id })),
    questions: example.questions.map((question) => ({
      ...question,
      evidenceDocuments: question.evidenceDocuments?.map((id) => prefix + id),
    })),
  };
}

function distinct(documents: readonly Document[]): Document[] {
  return documents.filter(({ text }, i) => documents.findIndex((one) => one.text === text) === i);
}

/** What the model should predict for each sentence, from 0 to 1. */
export function targetsOf(example: Example, topic: PreparedTopic): number[] {
  if (example.questions.length === 0) return sharedWithReferences(topic);
  const sentences = topic.sentences();
  const targets = sentences.map(() => 0);
  for (const { answers, evidence, evidenceDocuments } of example.questions) {
    const holders = [...sentences.keys()].filter((item) => {
      const { text, document } = sentences[item];
      const isSource = evidenceDocuments?.includes(topic.documents[document].id) ?? true;
      return isSource && holds(text, answers);
    });
    // An answer that stands in several sentences needs only one of them.
    for (const item of holders) targets[item] = Math.max(targets[item], holders.length ** -0.5);
    // The first step of a two-step question is needed too, though it does not hold the answer.
    sentences.forEach(({ text }, item) => {
      if (holds(text, evidence)) targets[item] = Math.max(targets[item], 0.4);
    });
  }
  return targets;
}

/** For a broad request: a sentence's bigrams that people's summaries also have, sharpened. */
function sharedWithReferences(topic: PreparedTopic): number[] {
  const bigrams = ngramsOf(topic, 2);
  const worth = new Float64Array(bigrams.size);
  for (const ids of bigrams.encode(topic.references.map(({ text }) => text))) {
    for (const id of new Set(ids)) {
      if (id < bigrams.size) worth[id] += 1 / Math.sqrt(bigrams.sentenceCounts[id]);
    }
  }
  const shared = bigrams.sentences.map(
    (ids) => [...new Set(ids)].reduce((sum, id) => sum + worth[id], 0) ** 1.5,
  );
  const total = shared.reduce((sum, value) => sum + value, 0) || 1;
  return shared.map((value) => Math.min(1, (3 * value) / total));
}
