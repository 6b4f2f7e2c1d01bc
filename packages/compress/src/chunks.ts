import { InputError } from '@theta/core';
import type { Excerpt } from './parts/join.js';
import type { Chunk, KeptChunk } from './types.js';

/** The chunks as objects. Throws if one is no chunk. */
export function checkChunks<Metadata>(
  input: string | Chunk<Metadata> | readonly (string | Chunk<Metadata>)[],
): Chunk<Metadata>[] {
  const list: readonly (string | Chunk<Metadata>)[] = Array.isArray(input) ? input : [input];
  return list.map((chunk, i) => {
    if (typeof chunk === 'string') return { text: chunk };
    if (typeof chunk?.text === 'string' && typeof (chunk.title ?? '') === 'string') return chunk;
    throw new InputError('This is not a chunk.', {
      place: `chunks[${i}]`,
      cure:
        'pageContent' in Object(chunk)
          ? "For LangChain's documents, use ThetaCompressor of @theta/compress/langchain."
          : 'Give a string, or an object whose "text" and any "title" are strings.',
    });
  });
}

export function keptChunk<Metadata>(
  { id, title, metadata, score }: Chunk<Metadata>,
  index: number,
  { text, spans }: Excerpt,
): KeptChunk<Metadata> {
  return {
    id: id ?? String(index + 1),
    index,
    ...(title && { title }),
    text,
    spans,
    ...(metadata !== undefined && { metadata }),
    ...(score !== undefined && { score }),
  };
}

/** A chunk under its title, unless its first line is that title already. */
export function renderTitled({ title, text }: KeptChunk): string {
  if (!title) return text;
  const [line] = text.slice(0, title.length + 10).split('\n');
  return line.replace(/^#+/, '').trim() === title ? text : `${title}\n${text}`;
}
