import type { Embed, PreparedTopic, Relevance } from '@theta/core';
import { summaryLine } from '@theta/core';
import { ngramsOf } from '@theta/text/light';
import { greatest, sum } from '../numbers.js';

/** Models that know better than word overlap which sentences bear on a query. */
export interface RelevanceOptions {
  readonly relevance?: Relevance;
  /** Used without `relevance`: a sentence is as relevant as it is near the query. */
  readonly embed?: Embed;
}

/** Each sentence's relevance to the topic's query, from 0 to 1, if there are a query and a model. */
export async function relevanceOf(
  topic: PreparedTopic,
  { relevance, embed }: RelevanceOptions,
): Promise<ArrayLike<number> | undefined> {
  const { query, documents } = topic;
  if (!query || !(relevance ?? embed)) return undefined;
  const texts = topic.sentences().map((sentence) => {
    const { title } = documents[sentence.document];
    return title ? `${title}: ${summaryLine(sentence)}` : summaryLine(sentence);
  });
  if (!embed || relevance) return relevance?.(query, texts);
  const [asked, ...vectors] = await embed([query, ...texts]);
  return vectors.map((vector) => 1 / (1 + Math.exp(-SHARPNESS * (cosine(asked, vector) - 0.5))));
}

/** Logits for each unit of cosine. */
const SHARPNESS = 20;
/** What a logit of relevance counts for beside one of the sentence's own score. */
const WEIGHT = 0.15;
/** What it also counts for in the n-grams' shares, if the sources lack all of the query's words. */
const UNMATCHED_WEIGHT = 1;

/** The sentences' scores, lowered as far as each is less relevant than the most relevant. */
export function blendRelevance(scores: Float64Array, relevance: ArrayLike<number>): Float64Array {
  const factors = factorsOf(relevance, WEIGHT);
  return scores.map((score, item) => score * factors[item]);
}

/**
 * The n-grams' shares, each lowered as far as its most relevant sentence is less relevant than the
 * best. The trees follow a query by its words, so this counts as far as the sources lack those.
 */
export function focusShares(
  shares: Float64Array,
  sentences: readonly ArrayLike<number>[],
  topic: PreparedTopic,
  relevance?: ArrayLike<number>,
): Float64Array {
  if (!relevance) return shares;
  const terms = ngramsOf(topic, 1);
  const [asked] = terms.encode([topic.query ?? '']);
  const unmatched = 1 - asked.filter((id) => id < terms.size).length / (asked.length || 1);
  const factors = factorsOf(relevance, UNMATCHED_WEIGHT * unmatched ** 2);
  const focused = new Float64Array(shares.length);
  sentences.forEach((ids, item) => {
    for (const id of Array.from(ids))
      focused[id] = Math.max(focused[id], shares[id] * factors[item]);
  });
  return focused;
}

function factorsOf(relevance: ArrayLike<number>, weight: number): number[] {
  const logits = Array.from(relevance, logit);
  const best = greatest(logits, -Infinity);
  return logits.map((own) => Math.exp(weight * (own - best)));
}

function logit(p: number): number {
  return Math.log((p + 1e-6) / (1 - p + 1e-6));
}

function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const dot = (x: ArrayLike<number>, y: ArrayLike<number>): number =>
    sum(Array.from(x, (value, i) => value * y[i]));
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}
