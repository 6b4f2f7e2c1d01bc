import { fingerprint, type PreparedTopic, type SearchResult, sign } from '@theta/core';
import { version } from '../package.json';
import type { Method } from './method.js';
import { budgetOf, DEFAULT_POPULATION, type SummarizeOptions } from './options.js';

/** The settings and version that would make the same summary again. */
export function signatureOf(
  topic: PreparedTopic,
  { theta, reranker }: Method,
  found: SearchResult,
  options: SummarizeOptions,
): string {
  const budget = budgetOf(options) ?? topic.budget ?? {};
  const { stem, tokens, stopwords, sentencePerLine, fragments, minWords, pinned, banned } = options;
  const digest = (parts?: readonly unknown[]): string | undefined =>
    parts?.length ? fingerprint(JSON.stringify(parts)) : undefined;
  return sign('summarize', {
    theta: theta.signature ?? theta.name,
    optimizer: found.signature,
    rerank: reranker && (reranker.signature ?? reranker.name),
    population: reranker && (options.population ?? DEFAULT_POPULATION),
    ...('cost' in budget ? { cost: budget.limit, counter: options.cost?.id } : budget),
    language: topic.language,
    query: digest(topic.query ? [topic.query] : []),
    background: digest(topic.background.map(({ text }) => text)),
    stem,
    tokens,
    stopwords: stopwords && (digest(stopwords) ?? 'none'),
    sentencePerLine,
    fragments,
    minWords,
    pinned: pinned?.join(),
    banned: banned?.join(),
    version,
  });
}
