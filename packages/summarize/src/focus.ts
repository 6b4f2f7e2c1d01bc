import { OptionError, type PreparedTopic, seesReferences } from '@theta/core';
import { ngramsOf } from '@theta/text/light';
import type { Method } from './method.js';
import type { SummarizeOptions } from './options.js';

/** Refuses a query or background that the method cannot use. A topic's own only gets a warning. */
export function checkFocus(
  topic: PreparedTopic,
  method: Method,
  options: SummarizeOptions,
): string[] {
  const { theta } = method;
  return (['query', 'background'] as const).flatMap((field) => {
    if (!topic[field]?.length || reads(method, field)) return [];
    const problem = `${theta.name} cannot use a ${field}.`;
    const cure = 'Choose a θ that can, such as default or importance.';
    if (options[field]?.length) throw new OptionError(problem, { cure });
    // A metric follows its references, which already answer the topic's query.
    return seesReferences(theta) ? [] : `${problem} ${cure}`;
  });
}

/** Warns of a query that matches no word of the documents or their titles, unless a model reads it. */
export function checkQuery(
  topic: PreparedTopic,
  method: Method,
  { relevance, embed }: SummarizeOptions,
): string[] {
  if (!topic.query || !reads(method, 'query') || relevance || embed) return [];
  const terms = ngramsOf(topic, 1);
  const [query, ...titles] = terms.encode([
    topic.query,
    ...topic.documents.map(({ title }) => title ?? ''),
  ]);
  if (query.some((id) => id < terms.size || titles.some((title) => title.includes(id)))) return [];
  return ['The query shares no word with the documents, so it may not steer the summary.'];
}

function reads({ theta, reranker }: Method, field: 'query' | 'background'): boolean {
  return [theta, reranker].some(
    (scorer) => scorer?.needs.includes(field) || scorer?.uses?.includes(field),
  );
}
