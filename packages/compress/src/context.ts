import type { PreparedTopic } from '@theta/core';
import { prepare } from '@theta/text/light';
import type { Meter } from './meter.js';
import type { Part } from './parts/part.js';
import { partsOf } from './parts/split.js';
import type { Chunk, CommonOptions } from './types.js';

/** Chunks, cut into parts. The θ does not see pinned ones, so only their frames are parts. */
export interface Context {
  readonly topic: PreparedTopic;
  readonly parts: readonly Part[];
  /** The place of each chunk's frame in `parts`. */
  readonly frames: readonly number[];
}

export function contextOf(chunks: readonly Chunk[], { query, language }: CommonOptions): Context {
  const documents = chunks.map(({ title, text, blocks, pinned }) =>
    pinned ? { text: '' } : { title, text, blocks },
  );
  const topic = prepare({ documents, query: query?.trim() || undefined }, { language });
  const parts = partsOf(topic);
  const frames = [...parts.keys()].filter((place) => parts[place].role === 'frame');
  return { topic, parts, frames };
}

/** About what each part costs. `frameOf` gives the text that comes with any part of a chunk. */
export function estimatesOf(
  { topic, parts }: Context,
  meter: Meter,
  frameOf: (chunk: number) => string,
): number[] {
  return parts.map(({ role, chunk, start, end }) => {
    if (meter.unit === 'sentences') return Number(role === 'content');
    const { text } = topic.documents[chunk];
    return meter.estimate(role === 'frame' ? frameOf(chunk) : text.slice(start, end));
  });
}
