import { InputError, type Topic, type TopicInput } from '@theta/core';

/** Topics in a list, or as a stream. */
export type Topics<Item = Topic> = Iterable<Item> | AsyncIterable<Item>;

/**
 * The topics, each with an id (by default its number), and a sample to look at beforehand: all of
 * a list, or the first `size` of a stream. A stream that ends before that becomes a list.
 */
export async function openTopics(
  data: Topics<TopicInput>,
  size: number,
): Promise<{ topics: Topics; sample: Topic[] }> {
  if (typeof data !== 'object' || !(Symbol.iterator in data || Symbol.asyncIterator in data)) {
    throw new InputError('The data set must be a list or a stream of topics.', {
      cure: 'Read a file with readTopics of @theta/datasets.',
    });
  }
  let count = 0;
  // Bare strings for documents and references can stay: `prepare` takes them.
  const identify = (topic: TopicInput): Topic =>
    (++count && topic.id === undefined ? { ...topic, id: String(count) } : topic) as Topic;
  if (Array.isArray(data)) {
    const topics = data.map(identify);
    return { topics, sample: topics };
  }
  const rest = iteratorOf(data);
  const sample: Topic[] = [];
  const ahead: Promise<IteratorResult<TopicInput>>[] = [];
  while (sample.length < size) {
    ahead.push(Promise.resolve(rest.next()));
    // A read error is deferred until that topic is reached, unless it is the first topic.
    const next = await (sample.length > 0 ? ahead[sample.length].catch(() => {}) : ahead[0]);
    if (!next) break;
    if (next.done) return openTopics(sample, size);
    sample.push(next.value as Topic);
  }
  const iterator: AsyncIterator<Topic> = {
    async next() {
      const next = await (ahead.shift() ?? rest.next());
      return next.done ? next : { value: identify(next.value) };
    },
    return: async () => ((await rest.return?.()) as IteratorResult<Topic>) ?? { done: true },
  };
  return { topics: { [Symbol.asyncIterator]: () => iterator }, sample };
}

export function iteratorOf<Item>(items: Topics<Item>): AsyncIterator<Item> | Iterator<Item> {
  return Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
}
