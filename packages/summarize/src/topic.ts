import {
  type Budget,
  InputError,
  isPrepared,
  type PreparedTopic,
  type TopicInput,
} from '@theta/core';
import { type CustomBudget, countWords, prepare } from '@theta/text/light';
import { budgetOf, DEFAULT_BUDGET, type SummarizeOptions } from './options.js';

/** The characters that are summarized when reading is aborted. */
const OPENING = 50_000;

/** The topic as the options describe it. A prepared topic is kept, unless an option changes it. */
export function topicOf(
  input: TopicInput,
  options: SummarizeOptions,
  headings?: boolean,
): PreparedTopic {
  const { query, background, language, stem, stopwords, tokens, sentencePerLine } = options;
  const reading = { language, stem, stopwords, tokens, sentencePerLine };
  const changes = [budgetOf(options), query, background, ...Object.values(reading)];
  const focus = { query: query ?? input.query, background: background ?? input.background };
  const topic = !isPrepared(input)
    ? prepare({ ...input, ...focus }, { ...reading, headings })
    : changes.some((change) => change !== undefined)
      ? prepare({ ...input, ...focus }, reading)
      : input;
  if (topic.documents.length === 0) {
    throw new InputError('There are no documents to summarize.', {
      place: input.id && `topic "${input.id}"`,
      cure: 'Give at least one in "documents".',
    });
  }
  // A θ reads the budget from the topic: some weigh a sentence by its length.
  const budget = budgetOf(options) ?? topic.budget ?? DEFAULT_BUDGET;
  return budget === topic.budget
    ? topic
    : { ...topic, budget: 'cost' in budget ? inWords(budget, topic) : budget };
}

/** About how many words a budget in the caller's own unit holds. */
function inWords({ limit, cost }: CustomBudget, { documents }: PreparedTopic): Budget {
  const sample = documents
    .slice(0, 10)
    .map(({ text }) => text.slice(0, 500))
    .join(' ');
  const words = countWords(sample) && Math.round((limit * countWords(sample)) / cost(sample));
  return Number.isSafeInteger(words) && words > 0 ? { words } : DEFAULT_BUDGET;
}

/** The topic with only the first pages of its documents. */
export function openingOf(topic: PreparedTopic): TopicInput {
  let left = OPENING;
  const documents = topic.documents.map((document) => {
    const text = document.text.slice(0, left);
    left -= text.length;
    const { blocks } = document;
    return {
      ...document,
      text,
      blocks: Array.isArray(blocks)
        ? blocks.filter((block) => block?.end <= text.length)
        : undefined,
    };
  });
  const { sentences: _, ...fields } = topic;
  return {
    ...fields,
    documents: documents.slice(0, documents.findLastIndex(({ text }) => text !== '') + 1),
  };
}
