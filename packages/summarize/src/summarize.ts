import {
  type BoundScorer,
  bindScorer,
  checkNeeds,
  isContent,
  type PreparedTopic,
  type Selection,
  summaryLine,
  type TextInput,
  type TopicInput,
} from '@theta/core';
import {
  blocksOf,
  type Constraints,
  constraintSteps,
  countWords,
  cutToFit,
  ngramSteps,
  readingOf,
  runAsync,
  runSync,
  type Steps,
} from '@theta/text/light';
import { contributions, rank } from './explain.js';
import { checkFocus, checkQuery } from './focus.js';
import { type Method, methodOf } from './method.js';
import { budgetOf, checkKinds, DEFAULT_BUDGET, type SummarizeOptions } from './options.js';
import { rerank } from './rerank.js';
import type { SummaryResult } from './result.js';
import { mustFill, search, withoutFiller } from './search.js';
import { signatureOf } from './signature.js';
import { openingOf, topicOf } from './topic.js';

/** Up to this many characters are read in one go, which takes a few hundredths of a second. */
const SHORT_TEXT = 200_000;

const WARNINGS = {
  noContent: 'There is no running text, so the summary is made of table rows, headings or code.',
  cut: 'The sentences are too long for the budget, so they were cut into clauses.',
  unread: 'Reading was aborted, so this is a summary of only the first pages.',
  signal: 'The search was interrupted; this is its best summary so far.',
  timeLimit: 'The time limit stopped the search; this is its best summary so far.',
  evaluations: 'The limit on evaluations stopped the search; this is its best summary so far.',
};

/** Chooses the sentences of one or several documents that best sum them up within a budget. */
export function summarize(
  documents: TextInput | readonly TextInput[],
  options: SummarizeOptions = {},
): Promise<SummaryResult> {
  return summarizeTopic({ documents: [documents].flat() }, options);
}

/**
 * Summarizes a topic of a data set. The options override its budget, query and background. To
 * make many summaries of one topic, hand in what `prepare` made of it: they share its text work.
 */
export function summarizeTopic(
  input: TopicInput,
  options: SummarizeOptions = {},
): Promise<SummaryResult> {
  return bestExtract(input, options, false);
}

/** What `summarizeTopic` does. A search for a `bound` takes no sentence that lowers θ. */
export async function bestExtract(
  input: TopicInput,
  options: SummarizeOptions,
  bound: boolean,
): Promise<SummaryResult> {
  checkKinds(options);
  const method = methodOf(options);
  const given = topicOf(input, options, options.fragments && !bound);
  const warnings = checkFocus(given, method, options);
  if (method.reranker) checkNeeds(method.reranker, given);
  const isShort = given.documents.reduce((sum, { text }) => sum + text.length, 0) <= SHORT_TEXT;
  const run: Runner = isShort ? runSync : runAsync;
  const signal = isShort ? undefined : options.signal;
  const ready = await setUp(given, method, { ...options, signal }, run).catch((error) => {
    if (!signal?.aborted) throw error;
  });
  if (!ready) return summarizeOpening(given, options, bound);

  const { topic, objective } = ready;
  const filler = options.fragments ? [] : objective.filler;
  const constraints = withoutFiller(topic, ready.constraints, filler);
  warnings.push(...checkQuery(topic, method, options));
  if (!blocksOf(topic).some((blocks) => blocks.some(isContent))) warnings.push(WARNINGS.noContent);
  if (topic !== given) warnings.push(WARNINGS.cut);
  const inOrder = (selection: Selection): Selection => objective.order?.(selection) ?? selection;
  const textOf = (selection: Selection): string =>
    inOrder(selection)
      .map((item) => summaryLine(topic.sentences()[item]))
      .join('\n');
  const fill = !bound && (!method.theta.stopsEarly || mustFill(topic, constraints));
  const searched = await search(
    topic,
    { ...constraints, objective, fill },
    method.optimizer,
    options,
    textOf,
  );
  const found = method.reranker
    ? await rerank(topic, searched, method.reranker, options, textOf)
    : searched.found;
  const { stopped } = found;
  if (stopped) warnings.push(WARNINGS[stopped]);
  const text = textOf(found.selection);
  return {
    text,
    score: found.value,
    words: countWords(text),
    sentencesRead: topic.sentences().length,
    signature: signatureOf(topic, method, found, options),
    sentences: await run(contributions(topic, objective, inOrder(found.selection))),
    language: topic.language,
    proved: found.proved,
    ...(stopped && { stopped }),
    evaluations: found.evaluations,
    trace: found.trace,
    warnings,
    ...(options.ranking && { ranking: await run(rank(topic, objective)) }),
  };
}

type Runner = <Result>(steps: Steps<Result>, signal?: AbortSignal) => Result | Promise<Result>;

/** Reads the documents, finds which sentences are on offer, and binds θ. */
async function setUp(
  given: PreparedTopic,
  { theta }: Method,
  options: SummarizeOptions,
  run: Runner,
): Promise<{ topic: PreparedTopic; constraints: Constraints; objective: BoundScorer }> {
  const { signal } = options;
  const budget = budgetOf(options) ?? given.budget ?? DEFAULT_BUDGET;
  checkNeeds(theta, given);
  await run(readingOf(given), signal);
  const topic = await run(cutToFit(given, budget), signal);
  const constraints = await run(constraintSteps(topic, { ...options, budget }), signal);
  // Most θs count words, and could not pause if they had to count them while they bind.
  if (run === runAsync) await run(ngramSteps(topic, 1), signal);
  return { topic, constraints, objective: await bindScorer(theta, topic, { signal }) };
}

/** An abort gives the best summary so far. While a long text is read, that is one of its opening. */
async function summarizeOpening(
  topic: PreparedTopic,
  options: SummarizeOptions,
  bound: boolean,
): Promise<SummaryResult> {
  const opening = openingOf(topic);
  const count = topicOf(opening, options, options.fragments && !bound).sentences().length;
  const within = (items?: Selection): Selection | undefined =>
    items?.filter((item) => item < count);
  const { pinned, banned, start } = options;
  const result = await bestExtract(
    opening,
    { ...options, pinned: within(pinned), banned: within(banned), start: within(start) },
    bound,
  );
  return {
    ...result,
    proved: false,
    stopped: 'signal',
    warnings: [...result.warnings, WARNINGS.unread],
  };
}
