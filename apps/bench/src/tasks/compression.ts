import { compress } from '@theta/compress';
import { InputError, LimitError, type PreparedTopic } from '@theta/core';
import { summarizeTopic } from '@theta/summarize';
import { type Skipped, skipIfRefused, type TaskContext } from './context.js';
import type { ScorerSpec } from './specs.js';

/** A way to cut a topic's documents, and the answers to look for in what is left. */
export interface CompressionInput {
  /** A θ to summarize with, or one of the two methods that need none. */
  readonly scorer: ScorerSpec | { readonly method: 'compress' | 'truncate' };
  /** The shares of the documents' words to keep. */
  readonly ratios: readonly number[];
  readonly answers: readonly string[];
}

/** For each ratio, 1 if an answer is still in the text, ignoring case and white space; else 0. */
export function answersKept(
  { scorer, ratios, answers }: CompressionInput,
  context: TaskContext,
): Promise<number[] | Skipped> {
  const { topic } = context;
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, '');
  async function cut(ratio: number): Promise<string> {
    if ('method' in scorer) {
      if (scorer.method === 'truncate') return truncate(topic, ratio);
      const { documents, query, language } = topic;
      return (await compress(documents, { query, language, budget: { ratio } })).text;
    }
    const theta = await context.scorer(scorer);
    const search = theta.measureBatch ? { rerank: theta } : { theta };
    // A copy of a prepared topic shares its cached sentences and terms.
    return (await summarizeTopic({ ...topic, budget: { ratio } }, search)).text;
  }
  async function work(): Promise<number[]> {
    const kept: number[] = [];
    for (const ratio of ratios) {
      const text = plain(await cut(ratio));
      kept.push(Number(answers.some((answer) => text.includes(plain(answer)))));
    }
    return kept;
  }
  return skipIfRefused(work, 'plugin' in scorer ? LimitError : InputError);
}

/** The start of the documents, by characters, so that it works in any script. */
function truncate({ documents }: PreparedTopic, ratio: number): string {
  const whole = documents.map(({ text }) => text).join('\n');
  return whole.slice(0, Math.round(ratio * whole.length));
}
