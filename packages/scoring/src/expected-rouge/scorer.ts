import type { BoundScorer, PreparedTopic, Scorer } from '@theta/core';
import { runAsync, runSync, type Steps } from '@theta/text/light';
import { budgetInWords, densityOf } from './budget.js';
import { coverageScorer, worthOf } from './coverage.js';
import { analyzeTopic } from './features/analysis.js';
import { type ExpectedRougeBody, predictShares } from './model.js';
import { namesOf } from './readability/names.js';
import { readingOrder } from './readability/order.js';
import { fillerOf, smallTalkOf } from './readability/small-talk.js';
import { type RelevanceOptions, relevanceOf } from './relevance.js';
import { applyRules } from './rules/apply.js';
import { weighNgrams } from './weights.js';

/** What `prefetch` worked out for a topic. */
interface Prefetched {
  readonly topic: PreparedTopic;
  readonly relevance: ArrayLike<number> | undefined;
  readonly bound: BoundScorer;
}

/** The expected weight of the words and bigrams that a summary covers, less what reads badly. */
export function expectedRougeScorer(
  model: ExpectedRougeBody,
  options: RelevanceOptions = {},
): Scorer {
  // By `sentences`, which copies of a topic share.
  const prefetched = new WeakMap<object, Prefetched>();
  const lastFor = (topic: PreparedTopic): Partial<Prefetched> => {
    const last = prefetched.get(topic.sentences);
    if (!last || last.topic.query !== topic.query) return {};
    const isSame = last.topic.budget === topic.budget && last.topic.background === topic.background;
    return isSame ? last : { relevance: last.relevance };
  };
  return {
    name: model.kind,
    needs: ['documents'],
    uses: ['query', 'background'],
    stopsEarly: true,
    // It does the work of `bind` too, since with a signal a long text must not block the event loop.
    async prefetch(topic, { signal }: { readonly signal?: AbortSignal } = {}) {
      const last = lastFor(topic);
      const relevance = last.relevance ?? (await relevanceOf(topic, options));
      const steps = bindSteps(model, topic, relevance);
      const bound = last.bound ?? (signal ? await runAsync(steps, signal) : runSync(steps));
      prefetched.set(topic.sentences, { topic, relevance, bound });
    },
    bind(topic) {
      const { bound, relevance } = lastFor(topic);
      return bound ?? runSync(bindSteps(model, topic, relevance));
    },
  };
}

function* bindSteps(
  model: ExpectedRougeBody,
  topic: PreparedTopic,
  relevance: ArrayLike<number> | undefined,
): Steps<BoundScorer> {
  const analysis = yield* analyzeTopic(topic);
  const { ngrams, lengths } = analysis;
  const budget = budgetInWords(topic, lengths);
  const prediction = yield* predictShares(model, analysis, budget, relevance);
  yield;
  const kinds = weighNgrams(ngrams, prediction, model.wordWeight);
  const worth = worthOf(kinds);
  yield;
  const density = densityOf(kinds, worth, lengths, budget);
  const names = namesOf(analysis);
  const smallTalk = yield* smallTalkOf(analysis);
  const adjustments = yield* applyRules({ ...analysis, names, smallTalk, worth, density, budget });
  const bound = yield* coverageScorer(topic, kinds, adjustments, lengths);
  return {
    ...bound,
    filler: fillerOf(analysis, smallTalk),
    order: (selection) => readingOrder(topic, selection, prediction.scores, names),
  };
}
