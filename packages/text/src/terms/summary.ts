import { type PreparedTopic, summaryLine } from '@theta/core';
import { splitSummary } from '../sentences/split.js';
import { oncePerTopic } from './memo.js';

/** A sentence of a summary, and the first sentence of the sources with the same text, if any. */
export interface SummarySentence {
  readonly text: string;
  readonly source: number | undefined;
}

/**
 * Cuts a summary as `splitSummary` does, but keeps a source's sentence whole and recognizes it,
 * also after the name of its speaker.
 */
export function readSummary(topic: PreparedTopic, summary: string): SummarySentence[] {
  const sentences = topic.sentences();
  const sources = oncePerTopic(topic, 'sentences by text', () => {
    const items = new Map<string, number>();
    for (let item = sentences.length - 1; item >= 0; item--) {
      items.set(sentences[item].text, item).set(summaryLine(sentences[item]), item);
    }
    return items;
  });
  const whole = summary.trim();
  return (sources.has(whole) ? [whole] : splitSummary(whole, topic.language)).map((text) => {
    const source = sources.get(text);
    return { text: source === undefined ? text : sentences[source].text, source };
  });
}
