import type { PreparedTopic, TopicInput } from '@theta/core';
import { type SentenceSpan, type SplitOptions, splitWith } from './sentences/split.js';
import { type PrepareOptions, prepareWith } from './topic.js';
import { byWink } from './wink.js';

export * from './light.js';
export { type TaggedWord, tag } from './wink.js';

/** Cuts a document into sentences. Bullets and datelines are left out. */
export function splitSentences(text: string, options: SplitOptions = {}): SentenceSpan[] {
  return splitWith(byWink, text, options);
}

/** Makes a topic ready for scorers. Its documents are split when first needed. */
export function prepare(topic: TopicInput, options: PrepareOptions = {}): PreparedTopic {
  return prepareWith(byWink, topic, options);
}
