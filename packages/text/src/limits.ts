import { LimitError } from '@theta/core';

/** The size limits of one topic. Below them, time and memory grow linearly with the input. */
export const limits = {
  /** Characters in a topic's documents, together. */
  characters: 32_000_000,
  sentences: 300_000,
  /** Lines in one document, without the blank ones. */
  lines: 3_000_000,
  /** Longer runs of letters are read as several tokens, and their sentences are not candidates. */
  tokenLength: 256,
} as const;

export function tooLarge(unit: 'characters' | 'sentences' | 'lines'): LimitError {
  const limit = limits[unit].toLocaleString('en');
  return new LimitError(`The documents are past the limit of ${limit} ${unit}.`, {
    cure: 'Summarize them in parts, then summarize the summaries.',
  });
}
