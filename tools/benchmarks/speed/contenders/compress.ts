// Prints the milliseconds of a call of `compress` and of MiniSearch, for ../compress.ts. Argument: data set.
import { compress } from '@theta/compress';
import { prepare } from '@theta/text/light';
import MiniSearch from 'minisearch';
import { loadTopics } from '../../../testing/locations.js';

const ROUNDS = 11;
/** English has about four characters to a token. */
const CHARS_PER_TOKEN = 4;

const examples = loadTopics(process.argv[2]).map(({ documents = [], query = '' }) => ({
  documents,
  query,
}));
const questions = examples.slice(0, 200).map((example) => ({
  ...example,
  // MiniSearch is handed the sentences, which `compress` has to find.
  sentences: prepare(example)
    .sentences()
    .map(({ text, document }, id) => ({ id, text, title: example.documents[document].title })),
}));

/** The median milliseconds of each job. They take turns, so that a busy machine slows all alike. */
async function medians(jobs: (() => unknown)[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, job] of jobs.entries()) {
      const began = performance.now();
      await job();
      times[i].push(performance.now() - began);
    }
  }
  return times.map((own) => own.sort((a, b) => a - b)[ROUNDS >> 1]);
}

function chunksOf(tokens: number): { title?: string; text: string }[] {
  const distinct = new Map(
    examples.flatMap(({ documents }) => documents.map((one) => [one.text, one])),
  );
  let room = tokens * CHARS_PER_TOKEN;
  return [...distinct.values()].filter(({ text }) => {
    room -= text.length;
    return room >= 0;
  });
}

const budget = { ratio: 0.1 };
const [ours, theirs] = await medians([
  async () => {
    for (const { documents, query } of questions) await compress(documents, { query, budget });
  },
  () => {
    for (const { sentences, query } of questions) {
      const index = new MiniSearch({ fields: ['title', 'text'] });
      index.addAll(sentences);
      index.search(query);
    }
  },
]);
const queries = examples.slice(0, 10).map(({ query }) => query);
const [small, large] = await medians(
  [10_000, 100_000].map(chunksOf).map((chunks) => async () => {
    for (const query of queries) await compress(chunks, { query, budget });
  }),
);

const perCall = [
  ours / questions.length,
  theirs / questions.length,
  small / queries.length,
  large / queries.length,
];
console.log(JSON.stringify(perCall));
